// Where a statement holds: throughout its file, or only under its heading or lead-in.
import { sectionsAbove } from '../../markdown/outline.js';
import { listsProhibitions } from '../prohibition.js';
import { parentsOf, type Statement } from './statements.js';
import { without } from '../cues.js';

const LONGEST_TITLE = 60;

/** Whether a heading or lead-in, such as "General rules" or "Never", leaves what is under it true of the whole project. */
export function isGeneralTitle(title: string): boolean {
  if (title.length > LONGEST_TITLE) return false;
  const rest = without(title.replace(/['’]s\b/gi, ''), '<generalTitle>');
  return !/[\p{L}`]/u.test(rest) || listsProhibitions(title);
}

/** Innermost first, without the document's title. */
export function headingsOver({ section }: Statement): string[] {
  return sectionsAbove(section)
    .filter(({ isTitle }) => !isTitle)
    .map(({ title }) => title);
}

/** Whether an item or a lead-in above it, such as "On Windows:", narrows it. */
export function isConditional(statement: Statement): boolean {
  return !parentsOf(statement).every(({ text }) => isGeneralTitle(text));
}

export function holdsThroughout(statement: Statement): boolean {
  return !isConditional(statement) && headingsOver(statement).every(isGeneralTitle);
}
