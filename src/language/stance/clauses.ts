// Cuts the sentence and the clause around a span out of its passage.
import type { Span } from '../../text/edits.js';
import { afterLast, cuePattern, says, splitAt } from '../cues.js';
import type { Passage } from '../../markdown/passages.js';
import { bareSentences } from '../sentences.js';

/** The words on both sides of a span, without emphasis and link targets, and with each code span as one `§`. */
export interface Around {
  before: string;
  after: string;
}

/** In characters. No cue stands further from its span, and the bound keeps a paragraph with thousands of spans linear. */
const REACH = 500;

const CLAUSE_END = '[;；:：—–→⇒]| --? |[-=]>|，(?! ?§|$)|<contrast>|(?:,|<and>) <restart>';
const ASIDE = /[(（][^()（）]*[)）]/g;

/** Without emphasis and link targets, with one `§` for a code span, and a line break only where a sentence starts. */
export function tidy(prose: string): string {
  return prose
    .replace(/\]\([^()\s]*\)/g, '')
    .replace(/(?<![:：]\**)\r?\n[\s>]{0,40}(?=\*\*|[\p{Lu}\u2700-\u27BF\u{1F400}-\u{1F7FF}])|<br ?\/?>/gu, '\0')
    .replace(/[*[\]]|\b_+|_\b|^[#|]+|\|$/g, '')
    .replace(/§+/g, '§')
    .replace(/\s+(?:> )*/g, ' ')
    .replaceAll('’', "'")
    .replaceAll('\0', '\n');
}

/** The rest of the line in a code block, or of the passage elsewhere. */
export function around({ prose, start, node }: Passage, span: Span): Around {
  const [from, to] = [span.start - start, span.end - start];
  const [before, after] = [prose.slice(Math.max(0, from - REACH), from), prose.slice(to, to + REACH)];
  if (node.type === 'code')
    return { before: tidy(before.split(/[\r\n]/).at(-1) ?? ''), after: tidy(after.split(/[\r\n]/)[0] ?? '') };
  // A span inside a code span is spoken of as the whole of it.
  return { before: tidy(before).replace(/§$/, ''), after: tidy(after).replace(/^§/, '') };
}

/** In tidied text, a line break ends a sentence too. */
export function sentencesOf(text: string): string[] {
  return text.split('\n').flatMap((line) => bareSentences(line));
}

export function sentenceIn({ before, after }: Around): Around {
  return { before: sentencesOf(before).at(-1) ?? '', after: sentencesOf(after)[0] ?? '' };
}

export function clauseIn(sentence: Around): Around {
  return {
    before: lastClause(sentence.before),
    after: splitAt(sentence.after, CLAUSE_END)[0] ?? '',
  };
}

export function withoutAsides(text: string): string {
  return text.replace(ASIDE, ' ');
}

/** The clause with which `text` ends. A closed aside in brackets is no part of it. */
export function lastClause(text: string): string {
  const plain = withoutInsertions(withoutAsides(text));
  // "Never edit it (run X)" starts anew, but "never use npm (X)" does not.
  const start = `${CLAUSE_END.replace('<restart>', '(?=<restart>)')}|[(（](?=<restart>|<running>)`;
  const clause = afterLast(plain, start) ?? plain;
  const comma = clause.indexOf(',');
  return comma >= 0 && says(clause, '^\\W{0,4}<condition>') ? clause.slice(comma + 1) : clause;
}

/** "Never, for any reason, run X" becomes "Never run X". */
function withoutInsertions(text: string): string {
  return text.includes(',') ? text.replace(cuePattern('(<beforeInsertion>), [^,]{1,40},'), '$1') : text;
}
