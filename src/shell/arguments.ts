import { sliceWord, type Word } from './word.js';

export interface Arguments {
  /** The words that are neither flags nor their values, up to `--`. */
  operands: Word[];
  /** What follows `--`, or with `stopAfter` the last operand. */
  rest: Word[];
  /** The flags as written, without their values. */
  flags: string[];
  has(...flags: string[]): boolean;
  /** The values given to any of these flags, in order. */
  values(...flags: string[]): Word[];
}

export interface Grammar {
  /** The flags that take the next word as their value. `--flag=value` needs no entry; `-Cdir` does. */
  valued?: readonly string[];
  /** The program hands everything after so many operands to the task. */
  stopAfter?: number;
}

/** Splits a call's words the way most programs do. */
export function readArguments(words: readonly Word[], { valued = [], stopAfter = Infinity }: Grammar = {}): Arguments {
  const operands: Word[] = [];
  const given: { flag: string; value?: Word }[] = [];
  let at = 0;
  while (operands.length < stopAfter) {
    const word = words[at++];
    if (!word || word.text === '--') break;
    const { text } = word;
    const equals = text.indexOf('=');
    if (!/^-./.test(text)) operands.push(word);
    else if (valued.includes(text)) given.push({ flag: text, value: words[at++] });
    else if (valued.includes(text.slice(0, 2)) && equals !== 2)
      given.push({ flag: text.slice(0, 2), value: sliceWord(word, 2) });
    else if (equals > 0) given.push({ flag: text.slice(0, equals), value: sliceWord(word, equals + 1) });
    else given.push({ flag: text });
  }
  return {
    operands,
    rest: words.slice(at),
    flags: given.map(({ flag }) => flag),
    has: (...flags) => given.some(({ flag }) => flags.includes(flag)),
    values: (...flags) => given.flatMap(({ flag, value }) => (value && flags.includes(flag) ? [value] : [])),
  };
}
