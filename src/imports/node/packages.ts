// The packages of a repository, and which of them a name means when nothing is installed.
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { type Package, packageFiles, packageIn } from '../../runners/node/packages.js';
import { declarationIn, memberTest } from '../../runners/node/workspaces.js';
import { groupedBy } from '../../text/groups.js';
import { asRecord, asStrings, parseJson } from '../../text/json.js';
import { folderOf, inFolder, joinPath, upFrom } from '../../text/paths.js';

export interface Packages {
  at(folder: string): Package | undefined;
  /** The packages that `folder` lies in, nearest first. */
  around(folder: string): Package[];
  /** The package that `name` means in `folder`, if it is one of the repository's. */
  named(name: string, folder: string): Package | undefined;
}

const DEPENDENCIES = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];
const BY_PATH = /^(?:(?:file|link|portal):|workspace:(?=\.))(.*)/;
const BY_OTHER_NAME = /^workspace:(@?[^@]+)@/;

export function readPackages(snapshot: Snapshot): Packages {
  const files = packageFiles(snapshot);
  snapshot.preload(files);
  const all = files.flatMap((file) => packageIn(snapshot, folderOf(file)) ?? []);
  const packages = new Map(all.map((each) => [each.folder, each]));
  const byName = groupedBy(all, ({ name }) => name);
  const memberTests = memberTestsIn(snapshot, [...packages.keys()]);
  const around = (folder: string): Package[] => upFrom(folder).flatMap((each) => packages.get(each) ?? []);

  const named = (name: string, folder: string): Package | undefined => {
    const enclosing = around(folder);
    const owner = enclosing.find((each) => each.name === name || versionIn(each, name) !== undefined);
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

function versionIn({ data }: Package, name: string): string | undefined {
  return DEPENDENCIES.map((key) => asRecord(data[key])[name]).find((version) => typeof version === 'string');
}

/** For each workspace root, a test for "the package in this folder is a member". */
function memberTestsIn(snapshot: Snapshot, folders: readonly string[]): Map<string, (folder: string) => boolean> {
  const roots = new Set([...folders, ...snapshot.named('pnpm-workspace.yaml', 'lerna.json').map(folderOf)]);
  const tests = new Map<string, (folder: string) => boolean>();
  for (const root of roots) {
    // Older versions of lerna link packages themselves, with no workspace that a package manager knows of.
    const lerna = asRecord(parseJson(snapshot.text(inFolder(root, 'lerna.json')) ?? '').value);
    const patterns = [...declarationIn(snapshot, root).patterns, ...asStrings(lerna.packages)];
    if (patterns.length === 0) continue;
    const isMember = memberTest(root, patterns);
    tests.set(root, (folder) => folder === root || isMember(folder));
  }
  return tests;
}
