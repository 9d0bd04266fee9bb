// Which agents-guard the team gets. A copy that others cannot fetch is committed as a tarball. So is one from a git URL,
// for a package.json: npm 12 and pnpm 12 would refuse the whole install, for every teammate.
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { realLocation, realPathInside } from '../../repo/disk/disk.js';
import { writeFiles } from '../../repo/disk/write.js';
import { asRecord, parseJson } from '../../text/json.js';
import { inFolder, nameOf } from '../../text/paths.js';
import { VERSION } from '../../text/version.js';
import { FROM_REGISTRY, npxCommand } from '../origin.js';
import { combined, noticeOf, planOf, type Plan } from '../plan.js';
import { packageFiles, specOf } from '../private-copy.js';
import { hasFile, type Site, textOf } from '../site.js';
import { type Project, projectOf } from './project.js';
import { GUARD_STEP, hasStep } from './setup-script.js';

export const TARBALL = `agents-guard-${VERSION}.tgz`;

const NAMED = /(?<=[ :"]|[ :"]\.\/)((?:\.agents\/)?agents-guard-\d[\w.-]*\.tgz)/g;

/** nanotar leaves it out when the files happen to fill its last record, and pnpm 10 then refuses the tarball. */
const END_OF_ARCHIVE = Buffer.alloc(2 * 512);

/** Also `github:owner/name` and `owner/name`. */
const isGitUrl = (spec: string): boolean => /^(git\b|github:|gitlab:|bitbucket:|ssh:|[\w-]+\/)|\.git(#|$)/.test(spec);

export function hasDependency({ dependencies: { 'agents-guard': spec } }: Project): boolean {
  return typeof spec === 'string' && !isGitUrl(spec);
}

/** Whether the project is yet to depend on us, and has to do so through a tarball. */
export function needsTarball(site: Site, project: Project): boolean {
  return !hasDependency(project) && specOf(site) !== FROM_REGISTRY;
}

/** The command that starts this very version from the root of any clone. */
export function pinnedCommand(site: Site): string {
  return npxCommand(specOf(site) ?? `file:${inFolder(hasFile(site, 'package.json') ? '' : '.agents', TARBALL)}`);
}

/** As `npm pack` would make it, but without the scripts and tools that only build it. */
export function tarballOf(packageRoot: string): Buffer {
  const files = packageFiles(packageRoot);
  const manifest = asRecord(parseJson(files.get('package.json')?.toString() ?? '').value);
  for (const key of ['scripts', 'devDependencies', 'lint-staged']) delete manifest[key];
  files.set('package.json', Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`));
  const entries = Array.from(files, ([file, data]) => ({
    name: ['package', ...file.split(path.sep)].join('/'),
    data,
    attrs: { mode: data.subarray(0, 2).toString() === '#!' ? '755' : '644', mtime: 0 },
  }));
  return gzipSync(Buffer.concat([createTar(entries), END_OF_ARCHIVE]));
}

function planWrite(site: Site, name: string, action: 'create' | 'remove'): Plan {
  if (realPathInside(site.repository.root, name) === undefined)
    return noticeOf(`${name} lies behind a link out of the repository, so it is left alone.`);
  const target = path.join(realLocation(path.join(site.repository.root, path.dirname(name))), path.basename(name));
  return planOf({
    action,
    target: name,
    purpose: 'agents-guard itself, for teammates to install',
    shared: true,
    apply() {
      const [before, after] =
        action === 'create' ? [undefined, tarballOf(site.packageRoot)] : [fs.readFileSync(target), undefined];
      writeFiles([{ name, target, before, after }]);
    },
  });
}

/**
 * Adds to `plan` the tarball that its files will name, and removes those that they will name no more. `users` are the
 * files besides package.json that may hold the pinned command.
 */
export function withTarballs(site: Site, plan: Plan, users: readonly string[], { creates = true } = {}): Plan {
  const project = projectOf(site);
  const before = (file: string): string => textOf(site, file) ?? '';
  const after = (file: string): string =>
    plan.steps.find(({ target }) => target === file)?.texts?.after ?? before(file);
  const files = new Set([
    ...users,
    ...(project ? [project.file] : []),
    ...plan.steps.filter(({ shared }) => shared).map(({ target }) => target),
  ]);
  const namedIn = (read: typeof before): string[] =>
    [...files].flatMap((file) =>
      Array.from(read(file).matchAll(NAMED), ([, name = '']) =>
        inFolder(file === project?.file ? project.folder : '', name),
      ),
    );
  const [wanted, former] = [new Set(namedIn(after)), new Set(namedIn(before))];
  // Until the user has added the dependency, only the step in "prepare" shows that a tarball beside it is ours.
  if (project && hasStep(after(project.file), GUARD_STEP) && needsTarball(site, project))
    wanted.add(inFolder(project.folder, TARBALL));
  if (project && hasStep(project.text, GUARD_STEP))
    for (const name of fs.readdirSync(path.join(site.repository.root, project.folder)))
      if (/^agents-guard-\d.*\.tgz$/.test(name)) former.add(inFolder(project.folder, name));
  const due = [...wanted].filter((name) => creates && nameOf(name) === TARBALL && !hasFile(site, name));
  const unused = [...former].filter((name) => !wanted.has(name) && hasFile(site, name));
  // A tarball goes before the lines that name it: after a kill, only they show a second run that it is ours.
  return combined([
    ...due.map((name) => planWrite(site, name, 'create')),
    ...unused.map((name) => planWrite(site, name, 'remove')),
    plan,
  ]);
}
