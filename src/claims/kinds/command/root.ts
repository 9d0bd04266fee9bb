// Whether a text says that a command is run from the root. A wrong yes blocks a good command, so any sign of another
// place makes it a no.
import { cuePattern, says, splitAt, without } from '../../../language/cues.js';
import { bareSentences } from '../../../language/sentences.js';
import type { Document } from '../../../markdown/document.js';
import { type Passage, passageAt } from '../../../markdown/passages.js';

/** How far around a command its own passage is read. */
const REACH = 1000;

export function isPlacedAtRoot(document: Document, offset: number): boolean {
  const passage = passageAt(document, offset);
  if (!passage) return false;
  const at = offset - passage.start;
  const source = passage.node.type === 'code' ? document.text.slice(passage.start, passage.end) : passage.prose;
  const [before, after] = [source.slice(Math.max(0, at - REACH), at), source.slice(at, at + REACH)];
  const own = passage.node.type === 'code' ? commentsOn(before, after) : [clauseAround(before, after)];
  // The nearest words that speak of any place decide.
  for (const text of own.map(plain)) {
    if (saysRoot(text)) return true;
    if (namesPlace(text)) return false;
  }
  if (passage.node.type !== 'code' && namesPlace(plain(before + after))) return false;
  const label = labelsOf(passage).find(namesPlace);
  if (label === undefined) return false;
  const [clause = '', another] = clausesOf(label).filter(namesPlace);
  // "Run `pnpm install` from the root" speaks of that command alone.
  return another === undefined && !clause.includes('§') && !says(label, '<sequence>') && saysRoot(clause.trim());
}

/** What introduces the passage, nearest first. A heading further up than its own may cover other places too. */
function labelsOf({ row, leads, opening, headings }: Passage): string[] {
  const general = opening && says(opening.prose, '<allCommands>') ? [opening] : [];
  return [...row, ...leads, ...general, ...headings.slice(0, 1)].map(({ prose }) => plain(prose.slice(-REACH)));
}

/** The comment on the command's line, and the nearest above it. One beyond a blank line no longer applies. */
function commentsOn(before: string, after: string): string[] {
  const comments = (text: string): string[] => text.match(/(?<=(?:^|\s)#) .*/gm) ?? [];
  const group = before.split(/\n\s*\n/).at(-1) ?? '';
  const above = group.split('\n').filter((line) => line.trimStart().startsWith('#'));
  const earlier = comments(before).filter((comment) => !saysRoot(plain(comment)));
  return [...comments(after.split('\n', 1)[0] ?? ''), ...comments(above.at(-1) ?? ''), ...earlier];
}

function clausesOf(text: string): string[] {
  return bareSentences(text, { semicolons: true }).flatMap((each) =>
    splitAt(each.replace(/[.!?;]$/, ''), '<sequence>|<whereas>'),
  );
}

function clauseAround(before: string, after: string): string {
  return `${clausesOf(before).at(-1)}${clausesOf(after)[0]}`;
}

function saysRoot(clause: string): boolean {
  const rest = clause.replace(new RegExp(cuePattern('<atRoot>'), 'i'), ' ');
  if (rest === clause || says(rest, '<negation>|<qualifier>') || namesPlace(rest)) return false;
  return says(rest, '<aboutRunning>') || !/\p{L}/u.test(without(rest, '<betweenCommands>'));
}

function namesPlace(text: string): boolean {
  return says(text, '<atRoot>|<anotherPlace>');
}

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/[*_#|]/g, '')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .trim();
}
