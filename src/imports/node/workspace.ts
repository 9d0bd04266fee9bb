// The packages of a repository, and which of them a name means when nothing is installed.
import type { Snapshot } from '../../repo/snapshot.js';
import { asRecord, asStrings, parseJson } from '../../text/json.js';
import { folderOf, inFolder, joinPath, upFrom } from '../../text/paths.js';
import { matcher } from '../../text/patterns.js';

export interface Package {
  folder: string;
  manifest: Record<string, unknown>;
}

export interface Workspace {
  at(folder: string): Package | undefined;
  /** The packages that `folder` lies in, nearest first. */
  around(folder: string): Package[];
  /** The package that `name` means in `folder`, if it is one of the repository's. */
  named(name: string, folder: string): Package | undefined;
}

const DEPENDENCIES = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
const BY_PATH = /^(?:(?:file|link|portal):|workspace:(?=\.))(.*)/;
const BY_OTHER_NAME = /^workspace:(@?[^@]+)@/;

export async function readWorkspace(snapshot: Snapshot): Promise<Workspace> {
  const manifests = snapshot.named('package.json').filter((path) => !path.includes('node_modules/'));
  snapshot.preload(manifests);
  const packages = new Map<string, Package>();
  const byName = new Map<unknown, Package[]>();
  for (const path of manifests) {
    const found = { folder: folderOf(path), manifest: asRecord(parseJson(snapshot.text(path) ?? '').value) };
    packages.set(found.folder, found);
    byName.set(found.manifest.name, [...(byName.get(found.manifest.name) ?? []), found]);
  }
  const memberTests = await readMemberTests(snapshot, packages);
  const around = (folder: string): Package[] => upFrom(folder).flatMap((each) => packages.get(each) ?? []);

  const named = (name: string, folder: string): Package | undefined => {
    const enclosing = around(folder);
    const owner = enclosing.find((each) => each.manifest.name === name || versionIn(each, name) !== undefined);
    const version = owner && versionIn(owner, name);
    if (owner && version === undefined) return owner;
    const path = BY_PATH.exec(version ?? '')?.[1];
    if (owner && path !== undefined) return packages.get(joinPath(owner.folder, path) ?? '/');
    if (version?.startsWith('npm:')) return undefined;
    const namesakes = byName.get(BY_OTHER_NAME.exec(version ?? '')?.[1] ?? name) ?? [];
    const isMember = (each: Package): boolean => upFrom(folder).some((root) => memberTests.get(root)?.(each.folder));
    return namesakes.find(isMember) ?? (version?.startsWith('workspace:') ? namesakes[0] : undefined);
  };
  return { at: (folder) => packages.get(folder), around, named };
}

function versionIn({ manifest }: Package, name: string): string | undefined {
  return DEPENDENCIES.map((key) => asRecord(manifest[key])[name]).find((version) => typeof version === 'string');
}

/** For each workspace root, a test for "the package in this folder is a member". */
async function readMemberTests(
  snapshot: Snapshot,
  packages: ReadonlyMap<string, Package>,
): Promise<Map<string, (folder: string) => boolean>> {
  const lists = new Map<string, string[]>();
  for (const { folder, manifest } of packages.values()) {
    const patterns = [...asStrings(manifest.workspaces), ...asStrings(asRecord(manifest.workspaces).packages)];
    if (patterns.length > 0) lists.set(folder, patterns);
  }
  for (const path of snapshot.named('pnpm-workspace.yaml', 'lerna.json')) {
    const parse = path.endsWith('.json') ? parseJson : (await import('../../text/yaml.js')).parseYaml;
    const patterns = asStrings(asRecord(parse(snapshot.text(path) ?? '').value).packages);
    if (patterns.length > 0) lists.set(folderOf(path), patterns);
  }
  return new Map([...lists].map(([root, patterns]) => [root, memberTest(root, patterns)]));
}

function memberTest(root: string, patterns: readonly string[]): (folder: string) => boolean {
  const matching = (folders: readonly string[]): ((path: string) => boolean) =>
    matcher(folders.flatMap((folder) => joinPath(root, `${folder}/package.json`) ?? []));
  const included = matching(patterns.filter((pattern) => !pattern.startsWith('!')));
  const excluded = matching(patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1)));
  return (folder) => {
    const manifest = inFolder(folder, 'package.json');
    return folder === root || (included(manifest) && !excluded(manifest));
  };
}
