// What leaves other clones and worktrees unguarded, although this one may be.
import { realPathInside } from '../../repo/disk/disk.js';
import { otherWorktrees } from '../../repo/repository.js';
import { keepsLf, stagedFile } from '../../repo/disk/tracking.js';
import { asRecord } from '../../text/json.js';
import { inFolder } from '../../text/paths.js';
import { listed, shellWord } from '../../text/wording.js';
import { callsGuard } from '../hook-script.js';
import { GIT_HOOKS } from '../launch-line.js';
import { readConfig } from '../managers/config-file.js';
import { managerOf } from '../managers/index.js';
import { readScript, scriptInForce } from '../scripts.js';
import { openSite, settingOf, type Site, textOf } from '../site.js';
import { recordedPaths } from '../private-copy.js';
import { hasScript, RUN_SCRIPT, SCRIPT } from '../team/script.js';
import { projectOf } from '../team/project.js';
import { GUARD_STEP, hasStep } from '../team/setup-script.js';
import { type Diagnosis, INSTALL } from './diagnosis.js';
import { diagnoseHooks } from './hooks.js';

export function diagnoseClones(site: Site): Diagnosis[] {
  return [...ofSharedScripts(site), ...ofSetupScript(site)];
}

/** `install --team` leaves adding the dependency to the user. Without it, a teammate's install only prints "skipped". */
export function diagnoseDependency(site: Site): Diagnosis[] {
  const project = projectOf(site);
  if (!project || !hasStep(project.text, GUARD_STEP) || 'agents-guard' in project.dependencies) return [];
  const message = `${project.file} runs agents-guard but does not depend on it, so a fresh clone gets no hooks`;
  return [{ subject: 'team', status: 'note', message, mend: { command: 'install --team' } }];
}

/** A new pin reaches a clone only when its owner runs the script again. */
export function diagnosePin(site: Site): Diagnosis[] {
  if (!hasScript(site)) return [];
  const { spec, version } = recordedPaths(site) ?? {};
  const script = textOf(site, SCRIPT) ?? '';
  if (version && [`${spec || version} install`, `-${version}.tgz`].some((pin) => script.includes(pin))) return [];
  return [
    {
      subject: 'team',
      status: 'note',
      message: `this clone does not have the version that ${SCRIPT} pins`,
      mend: RUN_SCRIPT,
    },
  ];
}

/** A clone gets husky's hooks from a script of package.json, and Yarn 2 and later never run "prepare". */
function ofSetupScript(site: Site): Diagnosis[] {
  const manager = managerOf(site);
  const project = manager?.name === 'husky' && manager.calls('pre-commit') ? projectOf(site) : undefined;
  if (project?.script !== 'postinstall') return [];
  const { postinstall = '' } = asRecord(readConfig(site, project.file).scripts);
  // A Yarn plugin can run it too.
  const plugins = textOf(site, inFolder(project.folder, '.yarnrc.yml')) ?? '';
  if (/husky|agents-guard prepare/.test(`${String(postinstall)}\n${plugins}`)) return [];
  const message = `Yarn 2 and later never run "prepare" in ${project.file}, so a fresh clone gets no hooks`;
  return [{ subject: 'team', status: 'problem', message, mend: { command: 'install --team' } }];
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
      fault: 'a clone on Linux or macOS will skip hooks that git has with mode 644',
      command: 'git update-index --chmod=+x',
    },
    {
      scripts: scripts.filter(({ staged }) => !staged && !seesModes),
      fault: 'under core.fileMode=false git adds hooks with mode 644, which other clones will skip',
      command: 'git add --chmod=+x',
    },
    {
      scripts: scripts.filter(({ staged }) => staged?.hasCrlf),
      fault: 'a clone on Linux or macOS cannot start hooks that git has with CRLF line ends',
      command: 'git -c core.autocrlf=input add --renormalize',
    },
  ];
  const problems = faults.flatMap(({ scripts: faulty, fault, command }): Diagnosis[] => {
    const files = faulty.map(({ file }) => file);
    const message = `${fault}: ${listed(files)}`;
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
