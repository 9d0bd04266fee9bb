import type { Span } from '../text/edits.js';

/** One word of a command. The span is in the text that the command was read from, and leaves out quotes around it. */
export interface Word extends Span {
  /** Without its quotes and escapes. */
  text: string;
  /** False when it holds a placeholder or a variable, so that the real value is not known. */
  isLiteral: boolean;
}

/** A part of a word, such as the value in `--filter=api`. The arguments are those of `String.slice`. */
export function sliceWord(word: Word, from: number, to = word.text.length): Word {
  const text = word.text.slice(from, to);
  const isVerbatim = word.end - word.start === word.text.length;
  return isVerbatim ? { ...word, text, start: word.start + from, end: word.start + to } : { ...word, text };
}
