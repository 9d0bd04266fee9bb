import { ROOT_INSTRUCTIONS } from '../instructions/touched.js';
import { type Change, changeOf } from '../repo/change/change.js';
import type { Repository } from '../repo/repository.js';
import { Snapshot } from '../repo/snapshot/snapshot.js';

/** A claim of each sort and some filler, so that the code which judges them is compiled. */
const LINES = '\n\n- Run `npm run rehearse` and `make rehearse` on `src/rehearsal.ts`.\n- Follow best practices.\n';

/** A commit that exists only in memory, and edits the root instructions. Judging it fills the hook's caches. */
export function rehearsedChange(repository: Repository): Change {
  const head = Snapshot.ofCommit(repository, 'HEAD');
  const edited = ROOT_INSTRUCTIONS.find((each) => head.kind(each) === 'file');
  const path = edited ?? 'AGENTS.md';
  return changeOf(['--cached'], {
    kind: 'commit',
    snapshot: head.edited(new Map([[path, Buffer.from((head.text(path) ?? '') + LINES)]])),
    parents: [head],
    paths: new Map([[path, edited ? 'modified' : 'added']]),
    patch: '',
  });
}
