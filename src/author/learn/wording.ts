import { replaceCode } from '../../markdown/code-spans.js';
import { printable } from '../../text/wording.js';
import type { Objection } from './result.js';

/** A code span, a path or file name, a flag, a command without its backticks, or a number. */
const FACT =
  /`([^`]+)`|\b(?:(?:npm|pnpm|yarn|bun) (?:run )?|(?:cargo|npx|uv run|tox -e) )[\w:-]+|(?<![\w.@/-])(?:[\w.@-]*\/[\w.@*/-]*[\w*/]|[\w-]{2,}(?:\.[a-z]\w*)+|--[a-z][\w-]*|\d+(?:[.,]\d+)*)/g;

/** Without the list marker and the space that pasting brings along. */
export function tidied(lesson: string): string {
  return lesson.trim().replace(/^(?:[-*+•]|\d{1,3}[.)])[ \t]+/, '');
}

export function notOneLine(cause: string): Objection {
  const hint = 'Give one rule on one line: when it applies, what to do, and how to verify it.';
  return { rule: 'one-line', severity: 'error', message: `The lesson ${cause}.`, hint };
}

export function shapeObjection(lesson: string): Objection | undefined {
  if (!/[\p{L}\p{N}]/u.test(lesson)) return notOneLine('has no words');
  if (/[\r\n\u2028\u2029]/.test(lesson)) return notOneLine('has more than one line');
  if (printable(lesson) !== lesson) return notOneLine('has control characters');
  if (replaceCode(lesson, '').includes('<!--')) return notOneLine('has an HTML comment');
  return undefined;
}

/** The commands, paths and numbers of `old` that `lesson` leaves out. */
export function lostFrom(old: string, lesson: string): string[] {
  const factsIn = (text: string): string[] => Array.from(text.matchAll(FACT), ([whole, code]) => code ?? whole);
  // "4" is not kept by "40", nor `npm test` by `npm test:e2e`.
  const isKept = (fact: string): boolean =>
    lesson
      .split(fact)
      .some((after, index, parts) => index > 0 && !/\w$/.test(parts[index - 1] ?? '') && !/^[.:/-]?\w/.test(after));
  return [...new Set(factsIn(old))].filter((fact) => !isKept(fact));
}
