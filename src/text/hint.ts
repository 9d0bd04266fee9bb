// A hint is the next step after a finding or an error. A command of ours in it stays data until it is printed, because
// what starts agents-guard differs from clone to clone.
import { shellWord } from './wording.js';

/** `{ text: 'Run ', command: 'fix', rest: '.' }` prints as "Run `npx agents-guard fix`." */
export interface CommandHint {
  text: string;
  /** The arguments, without the program's name. */
  command: string;
  rest?: Hint;
}

/** A plain string when it names no command of ours. */
export type Hint = string | CommandHint;

/** The words that start agents-guard for the reader. A function, since it may have to ask git. */
export type Invocation = () => string;

export const BY_NAME: Invocation = () => 'agents-guard';

/** `fixBase` is given to `fix`, which otherwise compares with HEAD and so misses a change that is already committed. */
export function hintText(hint: Hint, invocation: Invocation, fixBase?: string): string {
  if (typeof hint === 'string') return hint;
  const { text, command, rest = '' } = hint;
  const base = /^fix\b/.test(command) && fixBase ? ` --base ${shellWord(fixBase)}` : '';
  return `${text}\`${invocation()} ${command}${base}\`${hintText(rest, invocation, fixBase)}`;
}

/** One after the other, with nothing between them. */
export function joinHints(first: Hint, ...others: Hint[]): Hint {
  const [second, ...more] = others;
  if (second === undefined) return first;
  if (typeof first !== 'string') return { ...first, rest: joinHints(first.rest ?? '', ...others) };
  return joinHints(typeof second === 'string' ? first + second : { ...second, text: first + second.text }, ...more);
}

export type Rendered<T> = Omit<T, 'hint'> & { hint?: string };

/** A finding or an objection with its hint as text. */
export function rendered<T extends { hint?: Hint }>(item: T, invocation: Invocation, fixBase?: string): Rendered<T> {
  return { ...item, hint: item.hint && hintText(item.hint, invocation, fixBase) };
}
