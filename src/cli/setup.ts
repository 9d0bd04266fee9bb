// What `install`, `uninstall` and `doctor` share.
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { structuredPatch } from 'diff';
import type { Plan, Step } from '../install/plan.js';
import { openSite, type Site } from '../install/site.js';
import { openRepository } from '../repo/repository.js';
import { type Style, widthOf } from '../report/style.js';
import { errorCode, errorMessage, GuardError } from '../text/errors.js';
import { hintText } from '../text/hint.js';
import { listed, printable, printableLines } from '../text/wording.js';
import { invocation } from './invocation.js';

export interface SetupOptions {
  dryRun?: boolean;
  format: string;
}

export const DRY_RUN = ['--dry-run', 'show what would change, and write nothing'] as const;

const DONE: Record<Step['action'], string> = {
  create: 'created',
  edit: 'edited',
  remove: 'removed',
  move: 'moved',
  set: 'set',
  unset: 'unset',
  run: 'ran',
};

export function siteHere(): Promise<Site> {
  // Every chunk of the bundle is at the top of dist/.
  return openSite(openRepository(process.cwd()), path.resolve(fileURLToPath(import.meta.url), '../..'));
}

export async function apply({ steps }: Plan): Promise<void> {
  for (const [index, step] of steps.entries()) {
    try {
      await step.apply();
    } catch (error) {
      if (!(error instanceof GuardError) && !errorCode(error)) throw error;
      const done = steps.slice(0, index).map(({ target }) => target);
      const state = done.length > 0 ? `Already changed: ${listed(done, 6)}.` : 'No hook or setting was changed.';
      throw new GuardError(errorMessage(error), {
        hint: `${state} Correct the cause and run this again.`,
        cause: error,
      });
    }
  }
}

/** Lines whose cells, but for the last, are padded to one width. */
export function columns(rows: readonly (readonly string[])[]): string[][] {
  const widthAt = (index: number): number => Math.max(...rows.map((row) => widthOf(printable(row[index] ?? ''))));
  return rows.map((row) =>
    row
      .map(printable)
      .map((cell, index) => (index === row.length - 1 ? cell : cell + ' '.repeat(widthAt(index) - widthOf(cell)))),
  );
}

interface PlanView {
  heading: string;
  dryRun?: boolean;
  /** A step's purpose says why a thing is there, which would mislead beside its removal. */
  undoing?: boolean;
}

/** The steps, under --dry-run each file's changed lines, and the notices. */
export function planBlocks({ steps, notices }: Plan, { heading, dryRun, undoing }: PlanView, style: Style): string[][] {
  const rows = columns(
    steps.map(({ action, target, purpose }) => [
      dryRun ? action : DONE[action],
      target,
      action !== 'move' && (undoing || action === 'remove' || action === 'unset') ? '' : purpose,
    ]),
  );
  return [
    [
      style.bold(heading),
      ...rows.map(([action, target, purpose]) =>
        `  ${action}  ${target}  ${purpose ? style.dim(purpose) : ''}`.trimEnd(),
      ),
    ],
    ...(dryRun ? steps.map((step) => diffLines(step, style)) : []),
    ...notices.map(({ message, lines = [] }) => [
      style.yellow(printableLines(hintText(message, invocation))),
      ...lines.map((line) => `  ${printable(line)}`),
    ]),
  ];
}

function diffLines({ target, texts }: Step, style: Style): string[] {
  if (!texts) return [];
  const { hunks } = structuredPatch(target, target, texts.before, texts.after, '', '', { context: 1 });
  const paint = (line: string): string =>
    (line.startsWith('+') ? style.green : line.startsWith('-') ? style.red : style.dim)(line);
  const lines = hunks.flatMap((hunk) => hunk.lines).filter((line) => !line.startsWith('\\'));
  return [style.bold(printable(target)), ...lines.map((line) => paint(printable(line.trimEnd())))];
}

interface PlanResult {
  version: 1;
  dryRun: boolean;
  changes: Pick<Step, 'action' | 'target' | 'purpose' | 'shared'>[];
  notices: { message: string; lines: readonly string[] }[];
}

export function planResult({ steps, notices }: Plan, dryRun: boolean): PlanResult {
  return {
    version: 1,
    dryRun,
    changes: steps.map(({ action, target, purpose, shared }) => ({ action, target, purpose, shared })),
    notices: notices.map(({ message, lines = [] }) => ({ message: hintText(message, invocation), lines })),
  };
}
