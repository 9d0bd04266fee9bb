// Puts what a conversation has not yet been told into one text, within the host's limit.
import type { Invocation } from '../text/hint.js';
import { grouped, shortened } from '../text/wording.js';
import type { Memory } from './memory.js';

export interface Item {
  /** What makes it the same thing the next time. */
  key: string;
  /** Stands once, above the items that share it. */
  heading?: string;
  text: string;
}

export interface Topic {
  intro: string;
  items: Item[];
  memory: Memory;
  /** The arguments of the command that shows all of it. */
  command: string;
}

/** Room for the closing line, "3 more: run …", in which the command may start with a long path. */
const POINTER_BYTES = 500;
/** Even at three bytes each, so many characters leave room for other items within every host's limit. */
export const MOST_CHARACTERS = { item: 1500, line: 300 };

/** Empty when there is nothing new. What does not fit is counted, and is told the next time that it comes up. */
export function briefing(topics: readonly Topic[], limit: number, invocation: Invocation): string {
  let text = '';
  for (const topic of topics) {
    const part = topicText(topic, limit - Buffer.byteLength(text), invocation);
    if (part) text += `${part}\n\n`;
  }
  return text.trimEnd();
}

function topicText({ intro, items, memory, command }: Topic, room: number, invocation: Invocation): string {
  const pointer = (left: number): string => `\n${grouped(left)} more: run \`${invocation()} ${command}\`.`;
  const untold = items.filter(({ key }) => !memory.knows(key));
  const reserved = Buffer.byteLength(intro + command) + POINTER_BYTES;
  if (reserved > room) return '';
  let [body, above, left] = ['', '', 0];
  for (const { key, heading = '', text } of untold) {
    const lines = [
      heading === above ? '' : shortened(heading, MOST_CHARACTERS.line),
      shortened(text, MOST_CHARACTERS.item),
    ];
    const longer = [body, ...lines.filter(Boolean)].join('\n');
    if (left > 0 || reserved + Buffer.byteLength(longer) > room) left += 1;
    else if (memory.remember(key)) [body, above] = [longer, heading];
  }
  return body || left > 0 ? intro + body + (left > 0 ? pointer(left) : '') : '';
}
