// A moved text's file name, and the line that stays behind to say when to read it.
import { asciiWords, signpostsFor, topicOf } from '../../language/signposts.js';
import { passagesOf } from '../../markdown/passages.js';
import { shortened } from '../../text/wording.js';
import type { Move } from './moves.js';
import { bareTitle, type Source } from './source.js';

const [MOST_WORDS, MOST_PARTS, LONGEST_TITLE] = [5, 8, 60];
const ASIDE = /\s*[(（][^()（）]*[)）]/g;

/** The first name that is not taken. Names are ASCII, since git shows others as octal escapes. */
export function documentName({ title, folder, section, shape }: Move, isTaken: (name: string) => boolean): string {
  const wordsOf = (text: string): string[] => {
    const words = asciiWords(text.replace(ASIDE, '')).filter((word) => !/^(?:an?|the|and)$/.test(word));
    return words.length > 0 ? words : asciiWords(`${text} ${topicOf(text) ?? ''}`);
  };
  const above = shape === 'section' ? section.parent : section;
  const [own = [], outer = []] = [title, above && !above.isTitle ? bareTitle(above.title) : ''].map(wordsOf);
  const stem = [own, wordsOf(folder ?? ''), outer, ['notes']].find((words) => words.length > 0) ?? [];
  const nameOf = (words: readonly string[]): string => [...new Set(words)].slice(0, MOST_WORDS).join('-').slice(0, 60);
  const free = [stem, [...outer.slice(0, 2), ...stem]]
    .map((words) => `${nameOf(words)}.md`)
    .find((name) => !isTaken(name));
  if (free) return free;
  let number = 2;
  while (isTaken(`${nameOf(stem)}-${number}.md`)) number += 1;
  return `${nameOf(stem)}-${number}.md`;
}

/** In the language of the file. `path` is written as the reader is to type it. */
export function pointerTo(path: string, move: Move, source: Source): string {
  const prose = passagesOf(source.document).flatMap(({ node, prose }) => (node.type === 'code' ? [] : prose));
  const language = signpostsFor(prose.join(' '));
  const title = plain(move.title);
  const topic = topicOf(title);
  const when =
    move.folder === undefined
      ? (language.whenDoing?.(title) ?? (topic && language.topics[topic].when) ?? language.whenAbout(title))
      : language.whenIn(`\`${move.folder}/\``);
  const parts = source.sections
    .filter(({ parent }) => move.shape === 'section' && parent === move.section)
    .map((part) => plain(bareTitle(part.title)));
  return language.pointer(
    when,
    `\`${path}\``,
    parts.length > MOST_PARTS ? [...parts.slice(0, MOST_PARTS), '…'] : parts,
  );
}

/** A title as part of a sentence, with nothing in it that Markdown or a host would act on. */
function plain(title: string): string {
  return shortened((title.replace(ASIDE, '') || title).replace(/[`*<>[\]]|(?<!\S)@/g, ''), LONGEST_TITLE);
}
