import { type Guide, History } from '../claims/history/breakage.js';
import { changeSince, stagedChange } from '../repo/change/change.js';
import { hasMissedObjects } from '../repo/git/objects.js';
import { isPartial, type Repository, resolveCommit } from '../repo/repository.js';
import { Snapshot } from '../repo/snapshot/snapshot.js';
import { GuardError } from '../text/errors.js';
import { judgeCommit } from './commit.js';
import type { Report } from './finding.js';
import { judge } from './gate.js';
import { inspect } from './inspect.js';

/** What `check` is asked, from the command line, the library or MCP. With nothing set: the whole working tree. */
export interface CheckRequest {
  /** Repository paths. The gate judges a change whole, so they narrow only the check of a snapshot. */
  files?: readonly string[];
  staged?: boolean;
  base?: string;
  rev?: string;
  /** False judges the files as they stand, with no search of the log. */
  history?: boolean;
  /** Also list the claims that could not be settled. */
  verbose?: boolean;
  onProgress?: Guide['onProgress'];
}

const PARTIAL =
  'This partial clone lacks old files that the check needs, so findings may be missing. `git fetch --refetch --no-filter` gets them.';

export async function runCheck(repository: Repository, request: CheckRequest = {}): Promise<Report> {
  const report = await answer(repository, request);
  if (request.staged || !hasMissedObjects(repository) || !isPartial(repository)) return report;
  return { ...report, notice: [report.notice, PARTIAL].filter(Boolean).join(' ') };
}

async function answer(
  repository: Repository,
  { files = [], staged, base, rev, history: usesHistory = true, verbose, onProgress }: CheckRequest,
): Promise<Report> {
  if (staged && (base !== undefined || rev !== undefined))
    throw new GuardError('--staged cannot be combined with --base or --rev.');
  if (staged) return (await judgeCommit(stagedChange(repository))).report;
  if (base !== undefined) {
    const report = await judge(changeSince(repository, base, rev));
    return { ...report, fixBase: base };
  }
  const snapshot =
    rev === undefined
      ? Snapshot.ofWorkingTree(repository, files)
      : Snapshot.ofCommit(repository, resolveCommit(repository, rev));
  const history = usesHistory ? History.of(snapshot, rev) : undefined;
  return inspect(snapshot, { history, verbose, onProgress, only: files.length > 0 ? files : undefined });
}
