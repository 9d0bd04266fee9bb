// Whom the installed hooks guard, and what it takes to guard the team.
import fs from 'node:fs';
import path from 'node:path';
import { otherWorktrees } from '../repo/repository.js';
import { Snapshot } from '../repo/snapshot/snapshot.js';
import { type Hint, joinHints } from '../text/hint.js';
import { inFolder } from '../text/paths.js';
import { shellWord } from '../text/wording.js';
import { hasWorkflow } from './ci/index.js';
import { refusalOfHusky } from './managers/husky-setup.js';
import { managerOf } from './managers/index.js';
import type { Manager } from './managers/manager.js';
import { FROM_REGISTRY } from './origin.js';
import { NOTHING } from './plan.js';
import { hasFile, settingOf, type Site } from './site.js';
import { hasScript, RUN_SCRIPT, SCRIPT } from './team/script.js';
import { hasDependency, needsTarball, TARBALL } from './team/tarball.js';
import { type Project, projectOf } from './team/project.js';
import { GUARD_STEP, hasStep, HUSKY_STEP } from './team/setup-script.js';

export interface Reach {
  lines: Hint[];
  /** Whether they hold commands that have to be run before the changes are committed. */
  hasCommands: boolean;
}

/** `plan` has just been applied. */
export function reachOf(site: Site, plan = NOTHING): Reach {
  if (hasScript(site)) {
    // The script itself runs `install`, and the teammate who reads this has nothing to pass on.
    const isNew = plan.steps.some(({ target }) => target === SCRIPT);
    const request = isNew ? ' Say so where newcomers look, as in the README.' : '';
    return { lines: [`Each clone is guarded once \`${RUN_SCRIPT}\` has run in it.${request}`], hasCommands: false };
  }
  const [manager, project] = [managerOf(site), projectOf(site)];
  const isShared = project && hasStep(project.text, GUARD_STEP, [project.script]);
  const commands = isShared ? commandsFor(site, project) : [];
  const lines = !isShared
    ? waysToShare(site, manager, project)
    : commands.length > 0
      ? ['For teammates to be guarded, run:', ...commands.map((each) => `  ${each}`), ...dockerWarning(site, commands)]
      : ["A teammate is guarded once the project's dependencies are installed."];
  return { lines: [...lines, ...unguardedWorktrees(site, manager)], hasCommands: commands.length > 0 };
}

function waysToShare(site: Site, manager: Manager | undefined, project: Project | undefined): Hint[] {
  const team = {
    text: '',
    command: 'install --team',
    rest: project
      ? ' guards each clone that installs the dependencies'
      : ' pins this version, for each teammate to install with one command',
  };
  if (manager?.calls('pre-commit') || (!manager && site.hooksAre === 'shared')) {
    const opening = `The hooks are shared${manager ? ` through ${manager.name}` : ''}, but teammates need the program too.`;
    return [opening, joinHints('For the team: ', team, '.')];
  }
  if (hasWorkflow(site)) return ['These hooks guard this clone only; the workflow is for the team.'];
  const husky =
    manager || refusalOfHusky(site, manager)
      ? ''
      : { text: ' (', command: 'install --husky', rest: ' does so with husky)' };
  return [
    'These hooks guard this clone only.',
    joinHints('For the team: ', team, husky, '.'),
    { text: '', command: 'install --ci', rest: ' checks every pull request.' },
  ];
}

/** To be run from the root. */
function commandsFor(site: Site, project: Project): string[] {
  const { folder, text, dependencies, add } = project;
  const tarball = inFolder(folder, TARBALL);
  const lacksGuard = !hasDependency(project);
  const usesTarball = needsTarball(site, project);
  if (usesTarball && !hasFile(site, tarball)) return ['git agents-guard install --team'];
  const names = [
    ...(hasStep(text, HUSKY_STEP) && !('husky' in dependencies) ? ['husky'] : []),
    // Without a version, a package manager would keep a git URL that package.json has.
    ...(lacksGuard ? [usesTarball ? `agents-guard@file:./${TARBALL}` : `-E ${FROM_REGISTRY}`] : []),
  ];
  if (names.length === 0) return [];
  const command = [add, ...names].join(' ');
  return [
    folder ? `(cd ${shellWord(folder)} && ${command})` : command,
    // Most projects have git ignore *.tgz.
    ...(usesTarball ? [`git add -f ${shellWord(tarball)}`] : []),
  ];
}

function dockerWarning(site: Site, commands: readonly string[]): string[] {
  const hasDockerfile = (): boolean => Snapshot.ofWorkingTree(site.repository).endingIn(/Dockerfile/).length > 0;
  return commands.some((each) => each.includes(TARBALL)) && hasDockerfile()
    ? [`A Dockerfile that copies package.json before it installs has to copy ${TARBALL} too.`]
    : [];
}

/** All worktrees share core.hooksPath, but husky generates the folder that it names in one of them only. */
function unguardedWorktrees(site: Site, manager: Manager | undefined): string[] {
  const hooks = settingOf(site, 'core.hooksPath')?.value;
  if (manager?.name !== 'husky' || !manager.isActive || hooks === undefined) return [];
  const bare = otherWorktrees(site.repository).filter((tree) => !fs.existsSync(path.resolve(tree, hooks)));
  if (bare.length === 0) return [];
  return [
    'husky runs no hook in these worktrees until they have these changes and their dependencies are installed:',
    ...bare.map((tree) => `  ${tree}`),
  ];
}
