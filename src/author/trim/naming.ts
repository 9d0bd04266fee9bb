// A document's file name, and the line that stays behind to say when to read it.
import type { Signposts } from '../../language/signposts.js';
import { shortened } from '../../text/wording.js';
import type { Move } from './moves.js';
import { plainTitle } from './occasions.js';

type Moves = readonly [Move, ...Move[]];

const [MOST_WORDS, MOST_PARTS, LONGEST_TITLE] = [4, 12, 50];

/** What the moves have in common: "setup", or with troubleshooting beside it, "development". */
export function subjectOf(moves: Moves): string {
  const [{ occasion }] = moves;
  return moves.every((move) => move.occasion.name === occasion.name) ? occasion.name : occasion.document;
}

/** The first name that is not taken. Names are ASCII, since git shows others as octal escapes. */
export function documentName(moves: Moves, isTaken: (name: string) => boolean): string {
  const [{ occasion, section }] = moves;
  const stems = [subjectOf(moves), occasion.document, plainTitle(section)]
    .map((text) => text.toLowerCase().match(/\b(?!(?:an?|the|and|new|how|to)\b)\w+|[^\P{L}a-z]/gu) ?? [])
    .filter(({ length }) => length <= MOST_WORDS)
    .map((words) => words.join('-').slice(0, 60))
    .filter((stem) => /^[\w-]+$/.test(stem));
  for (let number = 1; ; number++) {
    const names = stems.map((stem) => `${stem}${number > 1 ? `-${number}` : ''}.md`);
    const free = names.find((name) => !isTaken(name));
    if (free) return free;
  }
}

/** `path` is written as the reader is to type it. The titles of the subsections are named, since they leave the file. */
export function pointerTo(path: string, { section, parts, occasion }: Move, language: Signposts): string {
  const titles = parts
    .filter(({ parent }) => parent === section)
    .map((part) => shortened(plainTitle(part), LONGEST_TITLE));
  // One title would seem to be all that the document has.
  if (titles.length === 1 && parts.includes(section)) titles.pop();
  const shown = titles.length > MOST_PARTS ? [...titles.slice(0, MOST_PARTS), '…'] : titles;
  return language.pointer(occasion.when, `\`${path}\``, shown.filter(Boolean));
}
