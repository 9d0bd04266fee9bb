// Which moves share a document, its file name, and the line that says when to read it.
import type { Family } from '../../language/signposts.js';
import { groupedBy } from '../../text/groups.js';
import { shortened } from '../../text/wording.js';
import { type Chapter, hasHeading, plainTitle } from './chapters.js';
import type { Move } from './moves.js';
import { isByFiles, namesSubject } from './occasions.js';
import type { Source } from './source.js';

export type Moves = readonly [Move, ...Move[]];

const [MOST_DOCUMENTS, MOST_WORDS] = [4, 4];
/** In characters. A pointer must stay under the cap on a line's length. */
const [LONGEST_TITLE, LONGEST_LIST] = [70, 280];
/** In lines, blank ones included: from what size a topic gets its own document, and below which it joins its kin. */
const [LONG_TOPIC, SHORT_TOPIC] = [60, 24];

const lengthOf = (moves: readonly Move[] = []): number => moves.flatMap(({ lines }) => lines).length;

/** The moves for each file that gets text. */
export function byDestination(moves: readonly Move[]): Moves[] {
  const families = groupedBy(moves, ({ occasion, nestedFile }) => nestedFile ?? occasion.family);
  const isShort = (family: Family): boolean => families.has(family) && lengthOf(families.get(family)) < SHORT_TOPIC;
  const long = [...groupedBy(moves, ({ occasion }) => occasion.name)]
    .filter(([name, some]) => name !== some[0].occasion.family && lengthOf(some) >= LONG_TOPIC)
    .filter(([, some]) => lengthOf(families.get(some[0].occasion.family)) - lengthOf(some) >= SHORT_TOPIC)
    .slice(0, Math.max(0, MOST_DOCUMENTS - families.size))
    .map(([name]) => name);
  const sharedBy = (family: Family): Family => {
    const isSpare = isShort(family) || families.size > MOST_DOCUMENTS;
    if (family === 'testing' && isSpare && families.has('conventions')) return sharedBy('conventions');
    return family === 'conventions' && (isShort(family) || isShort('architecture')) ? 'architecture' : family;
  };
  const keyOf = ({ nestedFile, occasion: { name, family } }: Move): string =>
    nestedFile ?? (long.includes(name) ? name : sharedBy(family));
  return [...groupedBy(moves, keyOf).values()];
}

/** What the moves have in common: "setup", or with troubleshooting beside it, "development". */
export function subjectOf(moves: Moves): string {
  const occasions = moves.map(({ occasion }) => occasion);
  const { name, family } = moves[0].occasion;
  if (occasions.every((each) => each.name === name)) return name;
  if (occasions.every((each) => each.family === 'conventions' && each.isJob)) return 'how-to';
  if (occasions.every((each) => each.family === family)) return family;
  return occasions.some((each) => each.family === 'architecture') ? 'codebase' : 'conventions';
}

/** The first name that is not taken. Names are ASCII, since git shows others as octal escapes. */
export function documentName(moves: Moves, isTaken: (name: string) => boolean): string {
  const [{ occasion, chapter, folder }] = moves;
  const area = moves.every((move) => move.folder === folder) ? folder?.split('/').at(-1) : undefined;
  const own = moves.length === 1 && isByFiles(occasion) && namesSubject(chapter) ? plainTitle(chapter) : '';
  const stems = [area ?? own, subjectOf(moves), occasion.family, plainTitle(chapter)]
    .map((text) => text.toLowerCase().match(/\b(?!(?:an?|the|and|new)\b)\w+|[^\P{L}a-z]/gu) ?? [])
    .filter(({ length }) => length <= MOST_WORDS)
    .map((words) => words.join('-').slice(0, 60))
    .filter((stem) => /^[\w-]+$/.test(stem));
  for (let number = 1; ; number++) {
    const names = stems.map((stem) => `${stem}${number > 1 ? `-${number}` : ''}.md`);
    const free = names.find((name) => !isTaken(name));
    if (free) return free;
  }
}

/** By activities if each move has one, and else by `files`, for which the line comes back as a reminder. */
export function pointerTo(
  { language }: Source,
  path: string,
  moves: Moves,
  files: readonly string[],
  isInList: boolean,
): string {
  const activities = moves.flatMap(({ occasion, folder }) => (folder === undefined && occasion.when) || []);
  const areTests = moves.every(({ occasion }) => occasion.family === 'testing');
  const reach = moves.some(({ folder }) => folder === undefined) ? 'code' : undefined;
  const named = files.map((each) => `\`${each}\``);
  const isByActivity =
    activities.length === moves.length && (moves[0].occasion.family === 'development' || new Set(activities).size < 4);
  const whens = isByActivity ? [...new Set(activities)] : [language.whenChanging(named, areTests ? 'tests' : reach)];
  const titles = fitting(titlesIn(moves, isInList));
  const isSaid = (title: string): boolean => `${whens.join()} ${path}`.toLowerCase().includes(title.toLowerCase());
  return language.pointer(whens, path, titles.every(isSaid) ? [] : titles);
}

function fitting(titles: string[]): string[] {
  const shown = titles.filter((_, index) => titles.slice(0, index + 1).join('; ').length <= LONGEST_LIST);
  return shown.length < titles.length ? [...shown, '…'] : titles;
}

function titleOf(chapter: Chapter): string {
  const title = plainTitle(chapter) || plainTitle(chapter.parent ?? chapter);
  return shortened(title.replace(/(?<=.{12}): .{20,}| \p{Extended_Pictographic}.*/u, ''), LONGEST_TITLE);
}

/** Those that leave the file, and those below them if there is room. */
function titlesIn(moves: Moves, isInList: boolean): string[] {
  const below = ({ chapter, parts }: Move): Chapter[] =>
    parts.filter((part) => part.parent === chapter && hasHeading(part));
  // One title would seem to be all that the chapter has.
  if (!isInList) return below(moves[0]).length > 1 ? below(moves[0]).map(titleOf) : [];
  const all = moves.flatMap((move) => [move.chapter, ...below(move)]);
  const hasRoom = all.map(titleOf).join('; ').length < LONGEST_LIST * 0.9;
  const byOwner = groupedBy(moves, ({ chapter }) =>
    hasHeading(chapter) && chapter.parent && namesSubject(chapter.parent) ? chapter.parent : chapter,
  );
  const titles = [...byOwner].map(([owner, some]) => {
    const isWhole = some[0].chapter === owner;
    const parts = isWhole ? below(some[0]) : some.map(({ chapter }) => chapter);
    if (isWhole && (!hasRoom || parts.length < 2)) return titleOf(owner);
    return `${titleOf(owner)} (${[...new Set(parts.map(titleOf))].join(', ')})`;
  });
  return [...new Set(titles.filter(Boolean))];
}
