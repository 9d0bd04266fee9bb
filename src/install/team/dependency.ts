// Where a project gets agents-guard from: the registry if this copy came from there, and otherwise a tarball that it
// commits. Never a git URL: npm 12 and pnpm 12 would refuse the whole install, for every teammate.
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { readInside, realLocation } from '../../repo/disk/disk.js';
import { writeFiles } from '../../repo/disk/write.js';
import { asRecord, parseJson } from '../../text/json.js';
import { inFolder } from '../../text/paths.js';
import { VERSION } from '../../text/version.js';
import { combined, planOf, NOTHING, type Plan } from '../plan.js';
import { packageFiles } from '../private-copy.js';
import { hasFile, type Site } from '../site.js';
import type { Project } from './project.js';

export const TARBALL = `agents-guard-${VERSION}.tgz`;

/** nanotar leaves it out when the files happen to fill its last record, and pnpm 10 then refuses the tarball. */
const END_OF_ARCHIVE = Buffer.alloc(2 * 512);

const isVersionRange = (spec: unknown): boolean => typeof spec === 'string' && !/[:/]|\.tgz$/.test(spec);
/** Also `github:owner/name` and `owner/name`. */
const isGitUrl = (spec: string): boolean => /^(git\b|github:|gitlab:|bitbucket:|ssh:|[\w-]+\/)|\.git(#|$)/.test(spec);

export function hasDependency({ dependencies: { 'agents-guard': spec } }: Project): boolean {
  return typeof spec === 'string' && !isGitUrl(spec);
}

/** npx, `pnpm dlx` and bunx keep what they were asked for in a package.json beside their node_modules. */
export function cameFromRegistry({ packageRoot }: Site): boolean {
  const [above = '', below] = packageRoot.split(`${path.sep}node_modules${path.sep}`);
  const manifest = below === undefined ? undefined : readInside(above, 'package.json');
  const { dependencies, devDependencies } = asRecord(parseJson(manifest?.toString() ?? '').value);
  return isVersionRange({ ...asRecord(dependencies), ...asRecord(devDependencies) }['agents-guard']);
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

export function planTarball(site: Site, project: Project): Plan {
  const name = inFolder(project.folder, TARBALL);
  if (hasDependency(project) || cameFromRegistry(site) || hasFile(site, name)) return NOTHING;
  return combined([planWrite(site, name, 'create'), planTarballRemoval(site, project)]);
}

/** Those of every version. One that the project depends on stays, or its next install would fail. */
export function planTarballRemoval(site: Site, { folder, text }: Project): Plan {
  const names = fs.readdirSync(path.join(site.repository.root, folder));
  const unused = names.filter((name) => /^agents-guard-\d.*\.tgz$/.test(name) && !text.includes(name));
  return combined(unused.map((name) => planWrite(site, inFolder(folder, name), 'remove')));
}
