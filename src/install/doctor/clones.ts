// What leaves other clones and worktrees unguarded, although this one may be.
import { realPathInside } from '../../repo/disk.js';
import { keepsLf, otherWorktrees, stagedFile } from '../../repo/tracking.js';
import { listed, shellWord } from '../../text/wording.js';
import { callsGuard } from '../hook-script.js';
import { GIT_HOOKS } from '../launch-line.js';
import { managerOf } from '../managers/index.js';
import { readScript, scriptInForce } from '../scripts.js';
import { openSite, settingOf, type Site } from '../site.js';
import { type Diagnosis, INSTALL } from './diagnosis.js';
import { diagnoseHooks } from './hooks.js';

export function diagnoseClones(site: Site): Diagnosis[] {
  return ofSharedScripts(site);
}

/** The scripts that git itself starts from the working tree reach other clones as the index holds them. */
function ofSharedScripts(site: Site): Diagnosis[] {
  const { repository } = site;
  const scripts = GIT_HOOKS.flatMap((hook) => {
    const script = scriptInForce(site, hook);
    const file = callsGuard(readScript(script) ?? '', hook) && realPathInside(repository.root, script);
    return file && site.hooksAre === 'shared' ? { file, staged: stagedFile(repository, file) } : [];
  });
  const seesModes = settingOf(site, 'core.fileMode')?.value !== 'false';
  const faults = [
    {
      scripts: scripts.filter(({ staged }) => staged && !staged.isExecutable),
      fault: 'with mode 644, so git skips that in a clone on Linux or macOS',
      command: 'git update-index --chmod=+x',
    },
    {
      scripts: scripts.filter(({ staged }) => !staged && !seesModes),
      fault: 'with mode 644 by a plain `git add`, since core.fileMode is false, and other clones would skip that',
      command: 'git add --chmod=+x',
    },
    {
      scripts: scripts.filter(({ staged }) => staged?.hasCrlf),
      fault: 'with CRLF line ends, so commits fail in a clone on Linux or macOS',
      command: 'git -c core.autocrlf=input add --renormalize',
    },
  ];
  const problems = faults.flatMap(({ scripts: faulty, fault, command }): Diagnosis[] => {
    const files = faulty.map(({ file }) => file);
    const message = `git records ${listed(files)} ${fault}`;
    const mend = [command, ...files.map(shellWord)].join(' ');
    return files.length > 0 ? [{ subject: 'team', status: 'problem', message, mend }] : [];
  });
  const loose = scripts.map(({ file }) => file).filter((file) => !keepsLf(repository, file));
  if (loose.length === 0 || managerOf(site)) return problems;
  const message = `core.autocrlf would give ${listed(loose)} CRLF line ends, with which commits fail on Linux and macOS`;
  return [...problems, { subject: 'team', status: 'note', message, mend: INSTALL }];
}

/** A relative core.hooksPath, or a manager's config, is looked up in each working tree. */
export async function diagnoseWorktrees(site: Site): Promise<Diagnosis[]> {
  const found: Diagnosis[] = [];
  for (const root of otherWorktrees(site.repository)) {
    const other = await openSite({ ...site.repository, root }, site.packageRoot);
    const [gate] = diagnoseHooks(other);
    if (gate?.status !== 'problem') continue;
    const mend = `git -C ${shellWord(root)} agents-guard doctor`;
    found.push({ subject: 'worktree', status: 'note', message: `${root} is not guarded: ${gate.message}`, mend });
  }
  return found;
}
