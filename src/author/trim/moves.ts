// Every move that could be made. One takes a chapter whole, but for what every task needs.
import { callsIn } from '../../markdown/calls.js';
import { hasCue, isVagueTitle } from '../../language/signposts.js';
import { type Chapter, chaptersOf, hasHeading, isNumbered, plainTitle, textUnder } from './chapters.js';
import { divide, type Division, type Ties } from './division.js';
import { runsTask } from './everyday.js';
import { isByFiles, NEED, type Occasion, occasionOf, topicAt } from './occasions.js';
import type { Source } from './source.js';
import { SHARE, shareOf, traitsOf } from './traits.js';

export interface Move extends Division {
  chapter: Chapter;
  /** A line in its place names the document: text is left under its heading, or that is linked to or numbered. */
  keepsHeading: boolean;
  /** About how many lines the file loses. */
  saved: number;
  occasion: Occasion;
  /** The folder that its title names, and that folder's instruction file if it goes there. */
  folder?: string;
  nestedFile?: string;
  /** How many prohibitions and warnings leave the file with it. */
  rulesMoved: number;
}

export interface Surroundings extends Ties {
  /** Whether `path` is a folder that holds a part of the project, and not most of it. */
  isArea(path: string): boolean;
  /** The folder's instruction file, if the team's agents would receive it. */
  nestedFileIn(folder: string): string | undefined;
}

/** In lines: the least that is taken out of a chapter, the least that stands alone, and too much for one subject. */
const [SHORTEST_PART, SHORT_SECTION, LONG_CHAPTER] = [5, 10, 100];

/** Of two that take the same text, the better one comes first. */
export function possibleMoves(source: Source, around: Surroundings): Move[] {
  const movesUnder = (chapter: Chapter, least: number): Move[] => {
    const isOpening = isOverview(source, chapter) && folderInTitle(chapter, around) === undefined;
    const told = chapter.isTop || isOpening ? undefined : occasionOf(source, chapter);
    const isGathering = chapter.isTop || gathers(source, chapter, told);
    if (told && !isGathering) {
      const moves = movesOf(source, chapter, { ...told, need: Math.max(told.need, least) }, around);
      // A remark is not taken out of a chapter that stays.
      if (moves.some(({ saved }) => saved >= SHORTEST_PART || least < NEED.rule)) return moves;
    }
    const topic = chapter.isTop ? undefined : topicAt(chapter);
    if (topic === 'safety' || topic === 'contents') return [];
    const below = Math.max(least, isGathering && isBroad(source, chapter) ? NEED.description + 0.5 : NEED.piece);
    return chapter.children.flatMap((child) => {
      if (chapter.isTop) return movesUnder(child, 0);
      // What stands among the commands tells how to run them, unless its title names another topic.
      if (topic === 'everyday' && (!hasHeading(child) || (!topicAt(child) && occasionOf(source, child))))
        return told ? movesOf(source, child, told, around) : [];
      // Numbered subsections are read in a row.
      if (hasHeading(child)) return movesUnder(child, isNumbered(child) && chapter.depth > 1 ? NEED.routine : below);
      // A passage is parted from its chapter only as a last resort, and only a sample or a table.
      const isSample = shareOf(source, child.lines, 'fenced') + shareOf(source, child.lines, 'table') > SHARE.most;
      return isSample ? movesUnder(child, NEED.routine) : [];
    });
  };
  return chaptersOf(source)
    .slice(0, 1)
    .flatMap((file) => movesUnder(file, 0));
}

/** The file's first text tells what the project is, unless its title or its form says that it is something else. */
function isOverview(source: Source, chapter: Chapter): boolean {
  const [first] = chaptersOf(source).filter(({ lines }) => lines.length > 0);
  if (!hasHeading(chapter)) return chapter === first && !!chapter.parent?.isTop;
  const isFirst = chapter === chaptersOf(source).find((each) => hasHeading(each) && !each.isTop);
  return (
    isFirst &&
    topicAt(chapter) === undefined &&
    !hasCue(chapter.title, 'style') &&
    (!source.isReadable || shareOf(source, textUnder(chapter), 'code') < SHARE.most) &&
    !source.language.whenDoing?.(chapter.title)
  );
}

/** Whether its subsections need have nothing in common: its title says little, or it is much of a long file. */
function isBroad(source: Source, chapter: Chapter): boolean {
  const isLong = source.sizeOf(textUnder(chapter)) > Math.max(LONG_CHAPTER, source.sizeOf(source.lines.keys()) / 2);
  return topicAt(chapter) !== 'everyday' && (isLong || isVagueTitle(plainTitle(chapter)));
}

/** Whether the chapter only gathers subjects, which are then taken one by one. */
function gathers(source: Source, chapter: Chapter, occasion?: Occasion): boolean {
  const sections = chapter.children.filter(hasHeading);
  if (sections.length === 0) return false;
  const topic = topicAt(chapter);
  if (topic === 'everyday') return !sections.some(isNumbered);
  const title = plainTitle(chapter);
  const isOpen = topic === undefined || ['conduct', 'overview', 'setup'].includes(topic);
  if (!isOpen || (hasCue(title, 'style') && !isVagueTitle(title))) return false;
  const kindOf = (each?: Occasion): unknown => (each && isByFiles(each)) || each?.family;
  // Pitfalls and procedures are of the subject around them.
  const isNarrow = !isBroad(source, chapter);
  const ownTopics = [undefined, 'pitfalls', 'safety', ...(isNarrow ? ['recipes'] : [])];
  const others = sections
    .filter((each) => !ownTopics.includes(topicAt(each)) && !isNumbered(each))
    .filter((each) => kindOf(occasionOf(source, each)) !== kindOf(occasion));
  return (
    source.sizeOf(others.flatMap(textUnder)) > source.sizeOf(textUnder(chapter)) * (isNarrow ? SHARE.most : SHARE.some)
  );
}

function movesOf(source: Source, chapter: Chapter, occasion: Occasion, around: Surroundings): Move[] {
  const division = divide(source, chapter, occasion, around);
  if (!division) return [];
  const { parts, lines, kept } = division;
  const isSplit = kept.length > 0 || lines.length < textUnder(chapter).length;
  const keepsHeading = hasHeading(chapter)
    ? isSplit || around.linked.has(chapter) || isNumbered(chapter)
    : !chapter.parent?.isTop;
  const saved = source.sizeOf(lines) - source.sizeOf(kept) + parts.filter(hasHeading).length - 2 * Number(keepsHeading);
  const isPiece = kept.length > 0 || (!chapter.parent?.isTop && saved < SHORT_SECTION);
  const move: Move = {
    ...division,
    chapter,
    keepsHeading,
    saved,
    // What moves whole goes first.
    occasion: { ...occasion, need: Math.max(occasion.need + Number(isSplit), isPiece ? NEED.piece : 0) },
    folder: ['development', 'contributing'].includes(occasion.family) ? undefined : folderInTitle(chapter, around),
    rulesMoved: lines.filter((line) => traitsOf(source).firm.has(line) && !kept.includes(line)).length,
  };
  // In a folder's own file, a command would be read as one to run there.
  const hasTask = callsIn(source.document).some(
    (call) => lines.includes(source.lineAt(call.program.start)) && runsTask(call),
  );
  const nestedFile = move.folder === undefined || hasTask ? undefined : around.nestedFileIn(move.folder);
  return nestedFile === undefined ? [move] : [{ ...move, nestedFile }, move];
}

/** As in "Frontend (`web/`)" and "`web`". */
function folderInTitle({ title }: Chapter, { isArea }: Surroundings): string | undefined {
  const aside = /(?<=\()[\w./-]+(?=\)$)|(?<!\S)[\w.-]+\/[\w./-]*$/.exec(title) ?? [];
  return [...aside, title].map((name) => name.replace(/^\.\/|\/$/g, '')).find(isArea);
}
