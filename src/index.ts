// The library. Each function returns what its command prints with `--format json`, and prints nothing.
import { resolve } from 'node:path';
import { renderedReport } from './check/finding.js';
import { namedFiles } from './check/named.js';
import { runCheck } from './check/request.js';
import type { CheckResult } from './check/results.js';
import { runRead } from './knowledge/read.js';
import type { ReadResult } from './knowledge/results.js';
import { checkResult } from './report/json.js';
import { toRepositoryPath } from './repo/disk/disk.js';
import { openRepository, type Repository } from './repo/repository.js';
import { BY_NAME } from './text/hint.js';

export type { CheckResult, Cut, FileSize, Finding } from './check/results.js';
export { loadProjectContext } from './knowledge/context.js';
export type {
  ContextFile,
  ContextHost,
  ContextOptions,
  FileKnowledge,
  LeftOutFile,
  ProjectContext,
  ReadResult,
} from './knowledge/results.js';
export { GuardError } from './text/errors.js';

export interface ReadOptions {
  /** A folder of the repository, which paths are relative to. By default the current one. */
  cwd?: string;
  /** What is staged. */
  staged?: boolean;
  /** The change since the merge base with this revision. */
  base?: string;
  /** This commit, with no checkout. */
  rev?: string;
}

export interface CheckOptions extends ReadOptions {
  /** Report on these instruction files, or those in these folders, alone. */
  files?: readonly string[];
  /** False judges the files as they stand, with no search of the log. */
  history?: boolean;
  /** Also list the claims that could not be settled. */
  verbose?: boolean;
}

/** What is wrong in the working tree or at `rev`; with `staged` or `base`, the gate's verdict on that change. */
export async function check({ cwd = '.', files = [], verbose, ...request }: CheckOptions = {}): Promise<CheckResult> {
  const { repository, paths } = located(cwd, files);
  const named = await namedFiles(repository, paths, request.rev);
  return checkResult(
    renderedReport(await runCheck(repository, { ...request, verbose, files: named }), BY_NAME),
    verbose,
  );
}

/** The rules, risks, checks, tests and callers of `paths`. With none: of a change, by default all that is not committed. */
export async function read(
  paths: string | readonly string[] = [],
  { cwd = '.', staged, base, rev }: ReadOptions = {},
): Promise<ReadResult> {
  const place = located(cwd, [paths].flat());
  return (await runRead(place.repository, { paths: place.paths, staged, base, rev })).result;
}

function located(cwd: string, typed: readonly string[]): { repository: Repository; paths: string[] } {
  const repository = openRepository(resolve(cwd));
  return { repository, paths: typed.map((each) => toRepositoryPath(repository.root, resolve(cwd), each)) };
}
