import type { Command } from 'commander';
import type { Diagnosis } from '../install/doctor/diagnosis.js';
import { diagnose } from '../install/doctor/index.js';
import type { Style } from '../report/style.js';
import { count, printable } from '../text/wording.js';
import { invocation, pasteable } from './invocation.js';
import { formatOption } from './options.js';
import { printBlocks, printJson, terminalStyle } from './output.js';
import { columns, siteHere } from './setup.js';

export function define(command: Command): void {
  command.addOption(formatOption()).action(async ({ format }: { format: string }) => {
    const checks = (await diagnose(await siteHere())).map(({ subject, status, message, mend }) => ({
      subject,
      status,
      message: pasteable(message),
      mend: mend?.replace(/^agents-guard(?= )/, () => invocation()),
    }));
    const problems = checks.filter(({ status }) => status === 'problem').length;
    if (format === 'json') printJson({ version: 1, checks });
    else
      printBlocks([
        checkLines(checks, terminalStyle()),
        `agents-guard: ${problems > 0 ? count(problems, 'problem') : 'no problems'}.`,
      ]);
    if (problems > 0) process.exitCode = 1;
  });
}

function checkLines(checks: readonly Diagnosis[], style: Style): string[] {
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
