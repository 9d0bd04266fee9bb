// After `npx agents-guard install` the package is nowhere in the project, so the git directory keeps a copy of it:
//
//   agents-guard/launch      hooks/launch
//   agents-guard/paths       one a line: the copy's folder, node, the package that ran `install`, its version, npm's spec for it
//   agents-guard/copy-<id>/  the package's files
//
// A new copy is written beside the old one and `paths` is replaced last, so a kill at any point leaves one that works.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { isBusy, retryWhileBusy } from '../repo/disk/busy.js';
import { writeOwnFile, writeUnusedFile } from '../repo/disk/write.js';
import { stateFolder } from '../repo/repository.js';
import { GuardError } from '../text/errors.js';
import { VERSION } from '../text/version.js';
import { ALIAS } from './launch-line.js';
import { originOf } from './origin.js';
import { combined, planOf, editSetting, NOTHING, noticeOf, type Plan, shownPath } from './plan.js';
import { isExecutable } from './scripts.js';
import { settingOf, type Site } from './site.js';

const ALIAS_KEY = 'alias.agents-guard';
const ALIAS_PURPOSE = 'makes `git agents-guard` work in this clone';
const COPY_PURPOSE = 'a private copy, for the hooks to start';

/** What a package manager installs of the package, by path from its root. */
export function packageFiles(root: string): Map<string, Buffer> {
  const list = (folder: string, recursive = false): string[] =>
    fs.existsSync(path.join(root, folder))
      ? fs.readdirSync(path.join(root, folder), { recursive, encoding: 'utf8' }).map((name) => path.join(folder, name))
      : [];
  const files = [
    ...['package.json', 'LICENSE'].filter((file) => fs.existsSync(path.join(root, file))),
    ...list('dist', true).filter((file) => /\.(mjs|cjs|txt|md|d\.ts)$/.test(file)),
    ...list('schemas'),
    ...list('hooks'),
    ...list('skills', true),
  ];
  return new Map(
    files
      .filter((file) => fs.statSync(path.join(root, file)).isFile())
      .sort()
      .map((file) => [file, fs.readFileSync(path.join(root, file))]),
  );
}

function nameOfCopy(files: Map<string, Buffer>): string {
  const hash = createHash('sha256');
  for (const [file, bytes] of files) hash.update(`${file}\0`).update(bytes);
  return `copy-${hash.digest('hex').slice(0, 12)}`;
}

/** Whether the copy in this folder still holds what was written. */
export function isIntact(folder: string): boolean {
  return nameOfCopy(packageFiles(folder)) === path.basename(folder);
}

/** Whether the running program is the copy, which has none of the package's dependencies. */
export function isPrivateCopy({ repository, packageRoot }: Site): boolean {
  return path.dirname(packageRoot) === path.join(fs.realpathSync(repository.commonDir), 'agents-guard');
}

function readIfThere(file: string): Buffer | undefined {
  return fs.existsSync(file) ? fs.readFileSync(file) : undefined;
}

function remove(place: string): void {
  retryWhileBusy(() => fs.rmSync(place, { recursive: true, force: true }));
}

/** What the last `install` recorded, if there was one. */
export function recordedPaths({
  repository,
}: Site): Record<'copy' | 'origin' | 'version' | 'spec', string> | undefined {
  const lines = readIfThere(path.join(stateFolder(repository), 'paths'))
    ?.toString()
    .split('\n');
  const [copy = '', , origin = '', version = '', spec = ''] = lines ?? [];
  return lines && { copy, origin, version, spec };
}

/** Where others can fetch the running copy, as `originOf` gives it. The private copy remembers that. */
export function specOf(site: Site): string | undefined {
  return isPrivateCopy(site) ? recordedPaths(site)?.spec || undefined : originOf(site.packageRoot);
}

function planCopy(site: Site): Plan {
  const state = stateFolder(site.repository);
  const files = packageFiles(site.packageRoot);
  const launcher = files.get(path.join('hooks', 'launch'));
  if (!launcher || !files.has(path.join('dist', 'agents-guard.cjs'))) {
    throw new GuardError(`The agents-guard at ${site.packageRoot} is incomplete.`, {
      hint: 'Install the package again, and run this from there.',
    });
  }
  const copy = nameOfCopy(files);
  const isCopy = isPrivateCopy(site);
  const recorded = recordedPaths(site);
  const origin = isCopy ? (recorded?.origin ?? '') : site.packageRoot;
  const paths = Buffer.from(`${[copy, process.execPath, origin, VERSION, specOf(site) ?? ''].join('\n')}\n`);
  const holds = (file: string, bytes: Buffer): boolean => readIfThere(path.join(state, file))?.equals(bytes) === true;
  const due = [...files].filter(([file, bytes]) => !holds(path.join(copy, file), bytes));
  const canLaunch = holds('launch', launcher) && isExecutable(path.join(state, 'launch'));
  if (due.length === 0 && canLaunch && holds('paths', paths)) return NOTHING;
  return planOf({
    action: recorded ? 'edit' : 'create',
    target: shownPath(site, state),
    purpose: COPY_PURPOSE,
    shared: false,
    apply() {
      // A hook may be running from the copy that `paths` names, so a damaged file of that one is replaced in one step.
      const write = recorded?.copy === copy ? writeOwnFile : writeUnusedFile;
      for (const [file, bytes] of due) write(path.join(state, copy, file), bytes);
      if (!canLaunch) writeOwnFile(path.join(state, 'launch'), launcher, 0o755);
      writeOwnFile(path.join(state, 'paths'), paths);
      const older = fs.readdirSync(state).filter((name) => name.startsWith('copy-') && name !== copy);
      // The running program still loads parts of itself; the next `install` removes that one.
      for (const name of older.filter((each) => !isCopy || each !== path.basename(site.packageRoot)))
        remove(path.join(state, name));
    },
  });
}

export function isFirstInstall({ steps }: Plan): boolean {
  return steps.some(({ action, purpose }) => action === 'create' && purpose === COPY_PURPOSE);
}

export function hasAlias(site: Site): boolean {
  return settingOf(site, ALIAS_KEY) !== undefined;
}

function hasForeignAlias(site: Site): boolean {
  const alias = settingOf(site, ALIAS_KEY);
  return alias !== undefined && !alias.value.includes('/agents-guard/launch');
}

export function planPrivateCopy(site: Site): Plan {
  const alias = hasForeignAlias(site)
    ? noticeOf('You have a git alias agents-guard of your own, so it is left alone.')
    : editSetting(site, ALIAS_KEY, ALIAS, ALIAS_PURPOSE);
  return combined([planCopy(site), alias]);
}

export function planPrivateCopyRemoval(site: Site): Plan {
  const state = stateFolder(site.repository);
  const removal = planOf({
    action: 'remove',
    target: shownPath(site, state),
    purpose: COPY_PURPOSE,
    shared: false,
    apply() {
      for (const name of fs.readdirSync(state)) if (name !== 'launch') remove(path.join(state, name));
      try {
        fs.rmSync(state, { recursive: true });
      } catch (error) {
        // On Windows the shell of `git agents-guard` holds the launcher open until we end. Nothing calls it any more.
        if (!isBusy(error)) throw error;
      }
    },
  });
  return combined([
    hasForeignAlias(site) ? NOTHING : editSetting(site, ALIAS_KEY, undefined, ALIAS_PURPOSE),
    fs.existsSync(state) ? removal : NOTHING,
  ]);
}
