import type { Command } from 'commander';
import { errorsIn } from '../check/finding.js';
import { type Advice, adviceAfter } from '../install/advice.js';
import { INSTALL } from '../install/doctor/diagnosis.js';
import { checkInstalled } from '../install/doctor/index.js';
import { type InstallRequest, planInstall } from '../install/install.js';
import type { Plan } from '../install/plan.js';
import { isFirstInstall } from '../install/private-copy.js';
import { rehearse } from '../install/rehearse.js';
import type { Style } from '../report/style.js';
import { standingLines } from '../report/text.js';
import { type Hint, hintText, joinHints } from '../text/hint.js';
import { count, listed, printable, printableLines } from '../text/wording.js';
import { checkLines, renderedDiagnosis } from './diagnoses.js';
import { invocation } from './invocation.js';
import { formatOption } from './options.js';
import { printBlocks, printJson, terminalStyle } from './output.js';
import { apply, DRY_RUN, planBlocks, planResult, type SetupOptions, siteHere } from './setup.js';

/** How many instruction files the report names; a monorepo has dozens. */
const FILES_SHOWN = 4;

export function define(command: Command): void {
  command
    .option('--team', 'also pin this version for the team, and give each teammate one command that installs it')
    .option('--husky', 'the same, with husky set up to run the hooks')
    .option(
      '--agents [hosts]',
      'also wire coding agents (claude,codex,gemini,cursor,copilot); by default those in use here',
      (hosts) => hosts.split(',').map((host) => host.trim()),
    )
    .option('--ci [where]', 'also check pull requests: github, gitlab, or your copy of the Action as OWNER/REPO@COMMIT')
    .option(...DRY_RUN)
    .addOption(formatOption())
    .action(async ({ dryRun, format, ...request }: InstallRequest & SetupOptions) => {
      const site = await siteHere();
      const plan = planInstall(site, request);
      if (dryRun) return preview(plan, format);
      await apply(plan);
      await report(plan, request, format);
      if (plan.steps.length > 0) rehearse(site);
    });
}

function preview(plan: Plan, format: string): void {
  if (format === 'json') return printJson(planResult(plan, true));
  const heading = plan.steps.length > 0 ? 'install would make these changes:' : 'install would change nothing.';
  printBlocks(planBlocks(plan, { heading, dryRun: true }, terminalStyle()));
}

async function report(plan: Plan, { team, husky, agents, ci }: InstallRequest, format: string): Promise<void> {
  const site = await siteHere();
  const { failing: hooks, program, warnings } = await checkInstalled(site);
  const failing = hooks.map(({ subject }) => subject);
  // Where `install` itself would be the mend, its notices say what kept it from that.
  const checks = [
    ...hooks.filter(({ mend }) => mend !== INSTALL),
    ...(program.status === 'ok' ? [] : [program]),
    ...warnings,
  ].map(renderedDiagnosis);
  // A later run, such as one that adds `--agents`, says only what it changed. JSON always has every field.
  const isLater = format !== 'json' && !isFirstInstall(plan);
  const isAddition = isLater && Boolean(team || husky || agents || ci);
  const advice = await adviceAfter(site, plan, {
    standing: isLater,
    reach: isAddition && !(team || husky),
  });
  const next =
    failing.length > 0 && plan.notices.length === 0 ? { text: '', command: 'doctor', rest: ' says why.' } : advice.next;
  const nextLines = next === undefined ? [] : [joinHints('Next: ', next)];
  if (format === 'json') {
    const { findings = [], files = [] } = advice.report ?? {};
    const errors = errorsIn(findings).length;
    return printJson({
      ...planResult(plan, false),
      guarded: !failing.includes('pre-commit') && program.status !== 'problem',
      checks: [...hooks, program, ...warnings].map(renderedDiagnosis),
      standing: advice.report ? { errors, warnings: findings.length - errors, files } : null,
      advice: [...advice.standing, ...advice.reach, ...nextLines].map((line) => hintText(line, invocation)),
    });
  }
  const state = plan.steps.length > 0 ? 'agents-guard is installed' : 'agents-guard was already installed';
  const heading = failing.length > 0 ? `${state}, but ${listed(failing)} will not work yet.` : `${state}.`;
  const style = terminalStyle();
  const shown = (line: Hint): string => printableLines(hintText(line, invocation));
  printBlocks([
    ...planBlocks(plan, { heading }, style),
    [
      ...(program.status === 'ok' && !isAddition ? [printable(`The hooks start ${program.message}.`)] : []),
      ...checkLines(checks, style),
    ],
    [...sizeLines(advice, style), ...advice.standing.map(shown)],
    failing.includes('pre-commit') ? [] : advice.reach.map(shown),
    failing.includes('pre-commit') && plan.notices.length > 0 ? 'Next: do what is asked above.' : nextLines.map(shown),
  ]);
}

/** The files with the least room come first. */
function sizeLines({ report }: Advice, style: Style): string[] {
  if (!report) return [];
  const files = report.files.toSorted((a, b) => a.maxLines - a.lines - (b.maxLines - b.lines));
  const lines = standingLines({ ...report, files: files.slice(0, FILES_SHOWN) }, style);
  const hidden = files.length - FILES_SHOWN;
  return hidden > 0
    ? lines.toSpliced(FILES_SHOWN, 0, style.dim(`and ${count(hidden, 'more instruction file')}`))
    : lines;
}
