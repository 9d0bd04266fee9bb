import type { Statement } from '../statements/statements.js';
import type { Span } from '../../text/edits.js';

/** A statement, or one sentence of it. */
export interface Passage {
  text: string;
  span: Span;
  statement: Statement;
}

/** A full stop in code, quotation marks, brackets or an abbreviation ends no sentence. The group is one that does. */
const SENTENCE_END =
  /`[^`]*`|"[^"]*"|“[^“”]*”|«[^«»]*»|「[^「」]*」|\([^()]*\)|\[[^[\]]*\]|\b(?:e\.g|i\.e|vs)\.|([.!?][*_]{0,3}(?=\s+[^\s\p{Ll}])|[。！？][*_]{0,3})/gu;

export function sentencesIn(source: string, statement: Statement): Passage[] {
  const { start, end } = statement.span;
  const ends = [...source.slice(start, end).matchAll(SENTENCE_END)]
    .filter((match) => match[1] !== undefined)
    .map((match) => start + match.index + match[0].length);
  return [...ends, end].flatMap((to, index) => {
    const written = source.slice(ends[index - 1] ?? start, to).trimStart();
    const span = { start: to - written.length, end: to };
    return written === '' ? [] : [{ text: written.replace(/\s+/g, ' '), span, statement }];
  });
}
