// The only code that runs anything from the repository.
import { workingChange } from '../repo/change/change.js';
import type { Repository } from '../repo/repository.js';
import { GuardError } from '../text/errors.js';
import { isWithin } from '../text/paths.js';
import { knowledgeIn } from './notes.js';
import { type Outcome, runCommand, type RunOptions } from './process.js';
import type { FileKnowledge } from './results.js';
import { select, type Selector } from './selection.js';

export interface CheckRun extends Partial<Omit<Outcome, 'status'>> {
  run: string;
  why?: string;
  status: Outcome['status'] | 'not-run';
}

/** What `verify --format json` prints. */
export interface VerifyResult {
  version: 1;
  map: string | null;
  /** The files or folders that were verified. */
  paths: string[];
  checks: CheckRun[];
  /** The unmet ones. */
  requires: FileKnowledge['requires'];
}

/** The checks that apply, each once and in the map's order, with none of them run. */
export async function planVerify(repository: Repository, selector: Selector): Promise<VerifyResult> {
  const { snapshot, map, targets, absent } = await select(repository, selector);
  const files = targets.flatMap((target) => target.files);
  const { checks } = knowledgeIn(map, files, files);
  const needsEdits = absent.length > 0 || (selector.paths?.length && map?.data.requires);
  const edited = new Set(needsEdits ? workingChange(repository).paths.keys() : []);
  // With nothing to run for it, a mistyped path would pass for a success.
  const isDeleted = (path: string): boolean => [...edited].some((file) => isWithin(file, path));
  const mistyped = absent.find((path) => !isDeleted(path) && knowledgeIn(map, [path], []).checks.length === 0);
  if (mistyped !== undefined) throw new GuardError(`${mistyped} does not exist, and no check applies to it.`);
  // Any edited file can meet a `requires`, even if it was not named. In a named folder, only edited files raise one.
  const changed = targets.flatMap(({ path, files }) =>
    snapshot.kind(path) === 'folder' ? files.filter((file) => edited.has(file)) : files,
  );
  const { requires } = knowledgeIn(map, changed, [...changed, ...edited]);
  return {
    version: 1,
    map: map?.path ?? null,
    paths: targets.map(({ path }) => path || '.'),
    checks: checks.map((check) => ({ ...check, status: 'not-run' })),
    requires,
  };
}

/** One after another. A failure does not stop the rest; an interruption does. */
export async function runChecks(
  { root }: Repository,
  plan: VerifyResult,
  { onStart, ...options }: RunOptions & { onStart(check: CheckRun): void },
): Promise<VerifyResult> {
  const checks: CheckRun[] = [];
  for (const check of plan.checks) {
    if (options.interruption.aborted) checks.push(check);
    else {
      onStart(check);
      checks.push({ ...check, ...(await runCommand(check.run, root, options)) });
    }
  }
  return { ...plan, checks };
}

export function hasFailed({ checks, requires }: VerifyResult): boolean {
  return requires.length > 0 || checks.some(({ status }) => status !== 'passed' && status !== 'not-run');
}
