// Which of a chapter's text can leave, and which must stay because its pointer would not bring it back.
import { hasCue } from '../../language/signposts.js';
import { type Chapter, hasHeading, isNumbered, ownLines, ownParts, textUnder, withChildren } from './chapters.js';
import { piecesWith } from './excerpts.js';
import type { Holds } from './holds.js';
import { isByFiles, type Occasion, occasionOf, topicAt } from './occasions.js';
import type { Source } from './source.js';
import { SHARE, shareOf, traitsOf } from './traits.js';

export interface Division {
  /** Those whose text moves: the chapter, and those below it that need not stay. */
  parts: Chapter[];
  /** What the destination gets, without headings. */
  lines: number[];
  /** Those of `lines` that also stay. */
  kept: number[];
}

export interface Ties extends Holds {
  /** The lines with a link that leads nowhere. */
  dead: ReadonlySet<number>;
  /** The chapters that other files link to. */
  linked: ReadonlySet<Chapter>;
}

/** A subsection of so few lines is not worth dividing. */
const SHORT_TEXT = 16;
/** So few lines under a chapter's heading introduce all its subsections, also those that stay. */
const OPENING = 3;
/** An excerpt must save so many lines, and of rules keep less than this share. Otherwise the text is only cut up. */
const EXCERPT = { saving: 10, rules: 1 / 3 };

/** Undefined where too little could leave. */
export function divide(source: Source, chapter: Chapter, occasion: Occasion, ties: Ties): Division | undefined {
  const all = textUnder(chapter);
  const isDead = (line: number): boolean => ties.dead.has(line);
  const keptIn = (part: Chapter): number[] => excerptOf(source, part, occasion, isDead);
  const stays = (part: Chapter): boolean => {
    const lines = ownLines(part);
    const isTorn = (pair: readonly number[]): boolean =>
      pair.some((line) => lines.includes(line)) && !pair.every((line) => all.includes(line));
    if (lines.some((line) => ties.fixed.has(line)) || ties.pairs.some(isTorn)) return true;
    const [size, kept] = [source.sizeOf(lines), source.sizeOf(new Set(ownParts(part).flatMap(keptIn)))];
    if (part === chapter) return kept > size * SHARE.most;
    if (ties.linked.has(part)) return true;
    if (occasion.isJob && isNumbered(part)) return false;
    if (kept > 0 && (size <= SHORT_TEXT || kept > size * SHARE.most)) return true;
    return !occasion.isJob && isForEveryTask(source, part, occasion);
  };

  const sections = chapter.children.filter(hasHeading).map(withChildren);
  const leaving = sections.filter((branch) => !branch.filter(hasHeading).some(stays));
  const hasStaying = leaving.length < sections.length;
  const keepsOpening = stays(chapter) || (hasStaying && source.sizeOf(ownLines(chapter)) <= OPENING);
  const parts = [...(keepsOpening ? [] : ownParts(chapter)), ...leaving.flat()];
  const left = parts.flatMap((part) => piecesWith(source, part, isDead)).flatMap(({ lines }) => lines);
  const lines = parts.flatMap((part) => part.lines).filter((line) => !left.includes(line));
  const kept = [...new Set(parts.flatMap(keptIn))].filter((line) => !left.includes(line));

  // Where most of a chapter stays, its subsections are taken one by one.
  if (hasStaying && lines.length < all.length * SHARE.most) return undefined;
  const [size, keptSize] = [source.sizeOf(lines), source.sizeOf(kept)];
  const mostKept = kept.some((line) => traitsOf(source).everyday.has(line)) ? SHARE.most : EXCERPT.rules;
  const isCutUp = keptSize >= size * mostKept || (keptSize > 0 && size - keptSize < EXCERPT.saving);
  return isCutUp ? undefined : { parts, lines, kept };
}

/** A pointer that names files brings back the rules about them, and one that names a job brings back that job's. */
function excerptOf(source: Source, part: Chapter, occasion: Occasion, isDead: (line: number) => boolean): number[] {
  const { everyday, fenced, firm, general, order, step } = traitsOf(source);
  const isNeeded = (line: number): boolean => {
    if (occasion.isJob) return !step.has(line) && (everyday.has(line) || (general.has(line) && firm.has(line)));
    return everyday.has(line) || (isByFiles(occasion) ? general : firm).has(line);
  };
  // An order beside a command that stays, such as where to run it, may be about that one.
  const hasCommand = part.lines.some((line) => everyday.has(line) && fenced.has(line) && isNeeded(line));
  const isHeld = (line: number): boolean =>
    isNeeded(line) || isDead(line) || (hasCommand && order.has(line) && !fenced.has(line));
  return piecesWith(source, part, isHeld).flatMap(({ lines, frame }) => [...lines, ...frame]);
}

/** Whether a subsection's title sets it apart from the chapter around it. Pitfalls come back with their files. */
function isForEveryTask(source: Source, part: Chapter, occasion: Occasion): boolean {
  const topic = topicAt(part);
  if (topic === 'git') return occasionOf(source, part)?.family === 'contributing';
  if (topic === 'conduct') return !occasionOf(source, part) && shareOf(source, textUnder(part), 'order') > SHARE.most;
  if (topic !== 'safety' && (topic !== 'pitfalls' || isByFiles(occasion))) return false;
  const isOfCode = shareOf(source, textUnder(part), 'code') > SHARE.most && !hasCue(part.title, 'beyondCode');
  if (isByFiles(occasion) && isOfCode) return false;
  return !source.isReadable || shareOf(source, textUnder(part), 'order') > 0;
}
