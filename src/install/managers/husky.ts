import fs from 'node:fs';
import path from 'node:path';
import { realPathInside } from '../../repo/disk/disk.js';
import { leftOutAt } from '../../repo/snapshot/sparse.js';
import { GuardError } from '../../text/errors.js';
import { asRecord, asStrings } from '../../text/json.js';
import { folderOf, inFolder, joinPath, nameOf, upFrom } from '../../text/paths.js';
import { shellWord } from '../../text/wording.js';
import { INSTALL } from '../doctor/diagnosis.js';
import { callsGuard, withCall, withoutLine } from '../hook-script.js';
import { GIT_HOOKS, type GitHook, PURPOSES, sharedHookLine } from '../launch-line.js';
import { combined, planOf, NOTHING, noticeOf, type Plan, shownPath } from '../plan.js';
import { isPrivateCopy } from '../private-copy.js';
import { editScript, isExecutable, planByHand, readScript } from '../scripts.js';
import { hasFile, settingOf, type Site } from '../site.js';
import { readConfig } from './config-file.js';
import { type Manager, switchedOffBy } from './manager.js';

export const DEFAULT_FOLDER = '.husky';

/** `husky`, `husky install` or `husky <folder>` in a script, after any `cd ..`. */
const COMMAND =
  /(?:\bcd ((?:\.\.\/?)+) *&& *(?:\S+ ){0,2})?(?<![\w./-])husky(?: install)?(?: +([\w.][\w./-]*))?(?=\s*(?:$|[;&|)]))/;

/** Version 9 has git run the scripts that it generates in `_`; earlier ones had git run the user's. */
function activeFolder(site: Site): string | undefined {
  const folder = shownPath(site, site.hooksFolder);
  if (site.hooksAre !== 'shared') return undefined;
  return nameOf(folder) === '_' ? folderOf(folder) : nameOf(folder) === DEFAULT_FOLDER ? folder : undefined;
}

/** The folder that the package.json in `project` has husky set up. */
function declaredFolder(site: Site, project: string): string | undefined {
  const { scripts, devDependencies, dependencies } = readConfig(site, inFolder(project, 'package.json'));
  const { prepare, postinstall } = asRecord(scripts);
  const [command, up = '.', named] =
    asStrings([prepare, postinstall])
      .map((script) => COMMAND.exec(script))
      .find(Boolean) ?? [];
  if (command) return joinPath(project, up) === '' ? joinPath('', named ?? DEFAULT_FOLDER) : undefined;
  const isDependency = [devDependencies, dependencies].some((each) => 'husky' in asRecord(each));
  return project === '' && isDependency && hasFile(site, DEFAULT_FOLDER) ? DEFAULT_FOLDER : undefined;
}

function foldersIn({ repository }: Site, folder: string): string[] {
  try {
    return fs
      .readdirSync(path.join(repository.root, folder), { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name))
      .map(({ name }) => inFolder(folder, name));
  } catch {
    return [];
  }
}

/** Its package.json may be up to two folders down. */
function anyDeclaredFolder(site: Site): string | undefined {
  const below = (): string[] => foldersIn(site, '').flatMap((folder) => [folder, ...foldersIn(site, folder)]);
  return (
    declaredFolder(site, '') ??
    below()
      .map((project) => declaredFolder(site, project))
      .find(Boolean)
  );
}

/** Where the hook scripts are, if the repository uses husky. */
export function huskyFolder(site: Site): string | undefined {
  return activeFolder(site) ?? anyDeclaredFolder(site);
}

/** The scripts in the folder that this clone's core.hooksPath runs, if no package.json asks for husky any more. */
export function scriptsOfUndeclaredHusky(site: Site): string[] | undefined {
  const folder = activeFolder(site);
  if (folder === undefined || settingOf(site, 'core.hooksPath')?.scope !== 'local' || anyDeclaredFolder(site))
    return undefined;
  if ([...site.leftOut.keys()].some((file) => folderOf(file) === folder)) return undefined;
  const names = hasFile(site, `${folder}/.`) ? fs.readdirSync(path.join(site.repository.root, folder)) : [];
  return names.flatMap((name) => (name.startsWith('.') ? [] : (readScript(scriptOf(site, folder, name)) ?? [])));
}

export function scriptOf({ repository }: Site, folder: string, hook: string): string {
  return path.join(repository.root, folder, hook);
}

function projectOf(site: Site, folder: string): string {
  return upFrom(folderOf(folder)).find((each) => hasFile(site, inFolder(each, 'package.json'))) ?? '';
}

/** The folder of the package.json that brings the hooks' dependencies: the root, unless husky lives further down. */
export function huskyProject(site: Site): string {
  return projectOf(site, huskyFolder(site) ?? '');
}

export function withHuskyCall(site: Site, folder: string, hook: GitHook, text: string | undefined): string {
  return withCall(
    text,
    hook,
    Buffer.from(sharedHookLine(hook, { folder: projectOf(site, folder), setup: site.setup })).toString('latin1'),
  );
}

/** Why husky's own set-up must not run in `folder`. It follows links, and knows nothing of sparse checkouts. */
export function obstacleToHusky({ repository: { root }, leftOut }: Site, folder: string): string | undefined {
  const generated = inFolder(folder, '_');
  const isFolder = fs.existsSync(`${path.join(root, generated)}/.`);
  const names = isFolder ? fs.readdirSync(path.join(root, generated)) : [];
  const written = [folder, generated, ...names.map((name) => inFolder(generated, name))];
  const link = written.find((each) => realPathInside(root, each) === undefined);
  if (link !== undefined) return `${link} is a link out of the repository`;
  const scripts = [folder, ...[...leftOut.keys()].filter((file) => folderOf(file) === folder)];
  const absent = scripts.find((file) => leftOutAt(root, file, leftOut));
  return absent && `${absent} is tracked, but not in this sparse checkout`;
}

/** Our own husky's `prepare` step. Undefined in the private copy, which has none, and where HUSKY=0 forbids it. */
export function planActivation(site: Site, folder: string): Plan | undefined {
  if (isPrivateCopy(site) || process.env.HUSKY === '0' || obstacleToHusky(site, folder)) return undefined;
  return planOf({
    action: 'run',
    target: folder === DEFAULT_FOLDER ? 'husky' : `husky ${shellWord(folder)}`,
    purpose: `points git at ${folder}`,
    shared: false,
    async apply() {
      const { default: husky } = await import('husky');
      const before = process.cwd();
      process.chdir(site.repository.root);
      try {
        const failure = husky(folder);
        if (failure) throw new GuardError(`husky could not be set up: ${failure.trim()}`);
      } finally {
        process.chdir(before);
      }
    },
  });
}

export function findHusky(site: Site): Manager | undefined {
  const folder = huskyFolder(site);
  if (folder === undefined) return undefined;
  const isActive = activeFolder(site) !== undefined;
  const isGenerated = isActive && path.basename(site.hooksFolder) === '_';
  // That folder is ignored by git, so a new worktree lacks it, and git then runs nothing.
  const isBare = isGenerated && !isExecutable(path.join(site.hooksFolder, 'pre-commit'));
  const bare = `${folder}/_ is missing in this working tree, so git runs no hook`;
  return {
    name: 'husky',
    isActive,
    handles: () => isGenerated,
    calls: (hook) => callsGuard(readScript(scriptOf(site, folder, hook)) ?? '', hook),
    commandOf: (hook) => readScript(scriptOf(site, folder, hook)) ?? '',
    obstacle: () =>
      switchedOffBy('HUSKY', /^0$/) ??
      (isBare ? { message: bare, mend: isPrivateCopy(site) ? 'npm install' : INSTALL } : undefined),
    plan() {
      const scripts = GIT_HOOKS.map((hook) => {
        const file = scriptOf(site, folder, hook);
        return (
          planByHand(site, file, hook) ??
          editScript(site, file, PURPOSES[hook], (text) => withHuskyCall(site, folder, hook, text))
        );
      });
      const activation = isBare
        ? (planActivation(site, folder) ?? noticeOf(`${bare}. Install the project's dependencies here.`))
        : NOTHING;
      return { plan: combined([...scripts, activation]), delivered: isActive ? GIT_HOOKS : [] };
    },
    planRemoval: () =>
      combined(GIT_HOOKS.map((hook) => editScript(site, scriptOf(site, folder, hook), PURPOSES[hook], withoutLine))),
  };
}
