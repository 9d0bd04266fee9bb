// Which moves share a document, its file name, and the line that says when to read it.
import type { Signposts } from '../../language/signposts.js';
import type { Section } from '../../markdown/outline.js';
import { groupedBy } from '../../text/groups.js';
import { shortened } from '../../text/wording.js';
import type { Move } from './moves.js';
import { plainTitle } from './occasions.js';

export type Moves = readonly [Move, ...Move[]];

const [MOST_WORDS, MOST_PARTS, LONGEST_TITLE] = [4, 12, 50];
/** So many lines on one topic, blank ones included, are a document of their own. */
const OWN_DOCUMENT = 60;

/** The moves for each file that gets text. */
export function byDestination(moves: readonly Move[]): Moves[] {
  const named = groupedBy(moves, ({ occasion }) => occasion.name);
  const keyOf = ({ nestedFile, occasion: { name, document } }: Move): string =>
    nestedFile ?? ((named.get(name) ?? []).flatMap(({ lines }) => lines).length >= OWN_DOCUMENT ? name : document);
  return [...groupedBy(moves, keyOf).values()];
}

/** One pointer serves a document. A folder has its own, which comes back as a reminder for the files in it. */
export function sharingPointer({ occasion: { kind, when } }: Move, moves: Moves): Move[] {
  return moves.filter(({ occasion }) => (kind === 'folder' ? occasion.when === when : occasion.kind !== 'folder'));
}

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

/** It names the titles that leave the file, and those below them if they are few. */
export function pointerTo(path: string, moves: readonly Move[], language: Signposts, isUnderTitle: boolean): string {
  const titleOf = (section: Section): string => shortened(plainTitle(section), LONGEST_TITLE);
  const below = moves.map(({ section, parts }) => parts.filter(({ parent }) => parent === section).map(titleOf));
  const titles = moves.flatMap(({ section, parts }, index) => {
    const some = below[index] ?? [];
    // One title would seem to be all that the document has.
    if (isUnderTitle) return some.length > 1 || !parts.includes(section) ? some : [];
    const hasRoom = some.length > 0 && below.flat().length <= MOST_PARTS;
    return hasRoom ? `${titleOf(section)} (${some.join(', ')})` : titleOf(section);
  });
  const shown = [...new Set(titles.filter(Boolean))];
  return language.pointer([...new Set(moves.map(({ occasion }) => occasion.when))], path, shown);
}
