import type { Problem } from '../lint/rule.js';
import { shellWord } from '../text/wording.js';
import type { CheckResult, Finding } from './results.js';

export type { Finding };

/** With what the gate, `fix` and the reports need besides. */
export interface FullFinding extends Finding, Problem {
  identity: string;
  /** The line's text, when the finding has a place in it. */
  excerpt?: string;
  /** How much of the line it covers, from `column`. */
  length: number;
}

export interface Report extends Pick<CheckResult, 'files' | 'coverage' | 'notice'> {
  findings: FullFinding[];
  /** Claims that could be neither found nor ruled out. */
  unknowns: FullFinding[];
}

export function publicFinding({ rule, severity, file, line, column, subject, message, hint, since }: Finding): Finding {
  return {
    rule,
    severity,
    file,
    line,
    column,
    ...(subject === undefined ? {} : { subject }),
    message,
    ...(hint === undefined ? {} : { hint }),
    ...(since && { since }),
  };
}

export function errorsIn<T extends Finding>(findings: readonly T[]): T[] {
  return findings.filter(({ severity }) => severity === 'error');
}

export function byPlace(a: Finding, b: Finding): number {
  return Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column;
}

export function withHint<T extends { hint?: string }>(item: T, reword: (hint: string) => string): T {
  return { ...item, hint: item.hint && reword(item.hint) };
}

/** `fix` compares with HEAD, which no longer shows a change that is already committed. */
export function withFixBase(finding: FullFinding, base: string): FullFinding {
  return withHint(finding, (hint) =>
    hint.replaceAll('`agents-guard fix`', () => `\`agents-guard fix --base ${shellWord(base)}\``),
  );
}
