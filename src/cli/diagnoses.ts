// How `doctor` and `install` show a diagnosis.
import type { Diagnosis } from '../install/doctor/diagnosis.js';
import type { Style } from '../report/style.js';
import { printable } from '../text/wording.js';
import { invocation, pasteable } from './invocation.js';
import { columns } from './setup.js';

/** With our commands as the user has to type them. */
export function pasteableCheck({ subject, status, message, mend }: Diagnosis): Diagnosis {
  return {
    subject,
    status,
    message: pasteable(message),
    mend: mend?.replace(/^agents-guard(?= )/, () => invocation()),
  };
}

export function checkLines(checks: readonly Diagnosis[], style: Style): string[] {
  const paint = { ok: style.green, note: style.dim, problem: style.red };
  const rows = columns(checks.map(({ status, subject, message }) => [status, subject, message]));
  return checks.flatMap(({ status, mend }, index) => {
    const [label = '', subject = '', message] = rows[index] ?? [];
    const line = `${paint[status](label)}  ${subject}  ${message}`;
    return mend
      ? [line, `${' '.repeat(label.length + subject.length + 4)}${style.cyan(`$ ${printable(mend)}`)}`]
      : [line];
  });
}
