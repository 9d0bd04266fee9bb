// Hook scripts on disk, by absolute path.
import fs from 'node:fs';
import path from 'node:path';
import { realLocation, realPathInside } from '../repo/disk/disk.js';
import { leftOutAt } from '../repo/snapshot/sparse.js';
import { removeEmptyFolders, writeFiles } from '../repo/disk/write.js';
import { callsGuard, isShellScript, withoutLine } from './hook-script.js';
import { type GitHook, sharedHookLine } from './launch-line.js';
import { planOf, NOTHING, type Plan, shownPath } from './plan.js';
import { type Site, textOf } from './site.js';

/** The bytes as latin1, through any link. */
export function readScript(file: string): string | undefined {
  try {
    return fs.statSync(file).isFile() ? fs.readFileSync(file, 'latin1') : undefined;
  } catch {
    return undefined;
  }
}

export function isExecutable(file: string): boolean {
  try {
    fs.accessSync(file, fs.constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** The script in the git directory's own hooks folder, whether or not git looks there. */
export function ownScript({ repository }: Site, hook: string): string {
  return path.join(repository.commonDir, 'hooks', hook);
}

/** A global hook often hands over to the repository's own, which is then the one that matters. */
export function scriptInForce(site: Site, hook: GitHook): string {
  const file = path.join(site.hooksFolder, hook);
  const text = site.hooksAre === 'elsewhere' && isExecutable(file) ? readScript(file) : undefined;
  return text && /^[^#\n]*(\.git|git-dir|git-common-dir|GIT_DIR)\W{0,4}\/hooks/m.test(text)
    ? ownScript(site, hook)
    : file;
}

/** The text of the script that git runs for the hook; empty when there is none. */
export function runningScript(site: Site, hook: GitHook): string {
  const file = scriptInForce(site, hook);
  return (isExecutable(file) && readScript(file)) || '';
}

/** Whether the user has a script for the hook, which a manager would displace on taking that hook over. */
export function hasUsersScript(site: Site, hook: GitHook, managers: RegExp): boolean {
  const rest = withoutLine(runningScript(site, hook));
  return Boolean(rest) && !managers.test(rest ?? '');
}

/** Why no line can be added to the file, if none can. */
function obstacleOf({ repository: { root, commonDir }, leftOut, linksAsText }: Site, file: string): string | undefined {
  const stats = fs.existsSync(`${path.dirname(file)}/.`) ? fs.lstatSync(file, { throwIfNoEntry: false }) : undefined;
  if (stats?.isSymbolicLink() || linksAsText.includes(realPathInside(root, file) ?? '')) return 'is a link';
  if ((realPathInside(commonDir, file) ?? realPathInside(root, file)) === undefined)
    return 'lies outside the repository';
  if (leftOutAt(root, realPathInside(root, file) ?? '', leftOut)) return 'is tracked, but not in this sparse checkout';
  const text = readScript(file);
  if (stats && text === undefined) return 'cannot be read';
  return text === undefined || isShellScript(text) ? undefined : 'is not a shell script';
}

/** What to tell the user of a script that has to be left alone; undefined when it can be edited. */
export function planByHand(site: Site, file: string, hook: GitHook): Plan | undefined {
  const obstacle = obstacleOf(site, file);
  if (!obstacle) return undefined;
  const text = readScript(file) ?? textOf(site, shownPath(site, file)) ?? '';
  if (callsGuard(text, hook)) return NOTHING;
  const opening = `${shownPath(site, file)} ${obstacle}, so it is left alone.`;
  const [request, line] = isShellScript(text)
    ? ['Add this line at the top of the script:', sharedHookLine(hook, site)]
    : ["Have it run this with git's arguments, and fail if that fails:", `git agents-guard hook ${hook}`];
  return { steps: [], notices: [{ message: `${opening} ${request}`, lines: [line], refusal: opening }] };
}

/** Edits, creates or removes a script. One that cannot take a line is left alone. */
export function editScript(
  site: Site,
  file: string,
  purpose: string,
  edit: (text: string | undefined) => string | undefined,
): Plan {
  if (obstacleOf(site, file)) return NOTHING;
  const before = readScript(file);
  const after = edit(before);
  if (after === before) return NOTHING;
  const { root } = site.repository;
  const inTree = realPathInside(root, file);
  const shown = (text = ''): string => Buffer.from(text, 'latin1').toString();
  return planOf({
    action: after === undefined ? 'remove' : before === undefined ? 'create' : 'edit',
    target: inTree ?? shownPath(site, file),
    purpose,
    shared: inTree !== undefined,
    texts: { before: shown(before), after: shown(after) },
    apply() {
      writeScript(site, file, before, after);
      // A link to the folder would be left dangling.
      if (after === undefined && inTree === shownPath(site, file)) removeEmptyFolders(path.dirname(file), root);
    },
  });
}

/** Replaces `before` with `after`, where undefined is no file. A new script is executable. */
export function writeScript(site: Site, file: string, before: string | undefined, after: string | undefined): void {
  const bytesOf = (text: string | undefined): Buffer | undefined =>
    text === undefined ? undefined : Buffer.from(text, 'latin1');
  const target = path.join(realLocation(path.dirname(file)), path.basename(file));
  writeFiles([{ name: shownPath(site, file), target, before: bytesOf(before), after: bytesOf(after), mode: 0o755 }]);
}
