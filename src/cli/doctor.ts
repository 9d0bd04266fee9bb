import type { Command } from 'commander';
import { diagnose } from '../install/doctor/index.js';
import { count } from '../text/wording.js';
import { checkLines, renderedDiagnosis } from './diagnoses.js';
import { formatOption } from './options.js';
import { printBlocks, printJson, terminalStyle } from './output.js';
import { siteHere } from './setup.js';

export function define(command: Command): void {
  command.addOption(formatOption()).action(async ({ format }: { format: string }) => {
    const checks = (await diagnose(await siteHere())).map(renderedDiagnosis);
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
