// A moved text's file name, and the line that stays behind to say when to read it.
import { asciiWords, isVagueTitle, signpostsFor, topicOf } from '../../language/signposts.js';
import { passagesOf } from '../../markdown/passages.js';
import { shortened } from '../../text/wording.js';
import type { Move } from './moves.js';
import { sectionsOver } from './need.js';
import { bareTitle, type Source } from './source.js';

const [MOST_WORDS, MOST_PARTS, LONGEST_TITLE] = [5, 8, 50];
const ASIDE = /\s*[(（][^()（）]*[)）]/g;

/** The first name that is not taken. Names are ASCII, since git shows others as octal escapes. */
export function documentName({ title, folder, section, shape }: Move, isTaken: (name: string) => boolean): string {
  const wordsOf = (text: string): string[] => {
    const words = asciiWords(text.replace(ASIDE, '')).filter((word) => !/^(?:an?|the|and)$/.test(word));
    return words.length > 0 ? words : asciiWords(`${text} ${topicOf(text) ?? ''}`);
  };
  const above = sectionsOver(section)[shape === 'section' ? 1 : 0];
  const [own = [], outer = []] = [title, bareTitle(above?.title ?? '')].map(wordsOf);
  const stem =
    [
      isVagueTitle(title) && own.length === 1 ? [...outer.slice(0, 3), ...own] : own,
      wordsOf(folder ?? ''),
      outer,
      ['notes'],
    ].find((words) => words.length > 0) ?? [];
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
  const parts = source.sections
    .filter(({ parent }) => move.shape === 'section' && parent === move.section)
    .map((part) => plain(bareTitle(part.title)));
  const shown = parts.length > MOST_PARTS ? [...parts.slice(0, MOST_PARTS), '…'] : parts;
  // Otherwise "There are three layers:", with one of them under it, would read as the whole.
  const hasExcerpts = move.excerpts > 0;
  const pointer = (when: string, list = shown): string => language.pointer(when, `\`${path}\``, list, hasExcerpts);
  if (move.folder !== undefined) return pointer(language.whenIn(`\`${move.folder}/\``));

  const title = plain(move.title);
  const subjects = parts.filter((part) => !isVagueTitle(part)).slice(0, MOST_PARTS);
  if (isVagueTitle(title) && subjects.length > 1) return pointer(language.whenAbout(subjects), []);
  // "Examples" says nothing, but the title above it may.
  const above = sectionsOver(move.section).map((each) => plain(bareTitle(each.title)));
  const telling = [title, ...above].find((each) => !isVagueTitle(each));
  if (telling === undefined) return pointer(language.whenNeeding(title));
  const topic = topicOf(telling);
  return pointer(
    language.whenDoing?.(telling) ?? (topic && language.topics[topic].when) ?? language.whenAbout([telling]),
  );
}

/** A title as part of a sentence, with nothing in it that Markdown or a host would act on. */
function plain(title: string): string {
  return shortened((title.replace(ASIDE, '') || title).replace(/[`*<>[\]]|(?<!\S)@/g, ''), LONGEST_TITLE);
}
