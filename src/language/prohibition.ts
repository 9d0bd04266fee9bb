// Whether a text forbids something.
import { replaceCode } from '../markdown/code-spans.js';
import { isCue, says } from './cues.js';
import { startsWithCross, WRONG_MARKS } from './marks.js';
import type { Statement } from './statements/statements.js';

const FORBIDS = '<ban>|(?:^|[.!?:;,(—–-] ?|<beforeOrder> )<banOrder>|(?:^|[.!;:] )<banNoun>';
/** A list marker, a checkbox and the like. */
const BEFORE_WORDS = new RegExp(String.raw`^(?:[^\p{L}${WRONG_MARKS}]|\[x\])+`, 'u');
const LONGEST_TITLE = 60;

function plain(text: string): string {
  return replaceCode(text, 'code').replace(/[*_]/g, '').replaceAll('’', "'").toLowerCase();
}

/** `text` is one rule or line, as Markdown; a list marker may lead it. */
export function isProhibition(text: string): boolean {
  const words = plain(text).replace(BEFORE_WORDS, '');
  return startsWithCross(words) || says(words, FORBIDS);
}

/** Whether a heading or lead-in such as "Never" turns the items under it into prohibitions. */
export function listsProhibitions(title: string): boolean {
  if (title.length > LONGEST_TITLE) return false;
  const words = plain(title).match(/[\p{L}'-]+/gu) ?? [];
  return isCue(words.join(' '), 'banTitle');
}

/** Such a heading or lead-in, if the statement is an item under one. */
export function prohibitionOver({ item, parent, section }: Statement): string | undefined {
  const title = parent?.text ?? section.title;
  return item !== undefined && listsProhibitions(title) ? title : undefined;
}

export function isUnderProhibition(statement: Statement): boolean {
  return prohibitionOver(statement) !== undefined;
}

/** Whether the statement forbids something, by its own words or by where it stands. */
export function forbids(statement: Statement): boolean {
  if (statement.introduces && listsProhibitions(statement.text)) return false;
  return isProhibition(statement.text) || isUnderProhibition(statement);
}
