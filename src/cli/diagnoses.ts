// How `doctor` and `install` show a diagnosis.
import type { Diagnosis } from '../install/doctor/diagnosis.js';
import type { Style } from '../report/style.js';
import { printable } from '../text/wording.js';
import { invocation } from './invocation.js';
import { columns } from './setup.js';

type RenderedDiagnosis = Omit<Diagnosis, 'mend'> & { mend?: string };

/** With our commands as the user has to type them. */
export function renderedDiagnosis({ subject, status, message, mend }: Diagnosis): RenderedDiagnosis {
  return { subject, status, message, mend: typeof mend === 'object' ? `${invocation()} ${mend.command}` : mend };
}

export function checkLines(checks: readonly RenderedDiagnosis[], style: Style): string[] {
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
