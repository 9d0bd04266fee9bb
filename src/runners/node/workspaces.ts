// Where a JavaScript workspace is declared, and which packages are its members.
import { posix } from 'node:path';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { GuardError } from '../../text/errors.js';
import { asRecord, asStrings } from '../../text/json.js';
import { folderOf, inFolder, isWithin, upFrom } from '../../text/paths.js';
import { matcher } from '../../text/patterns.js';
import { parsePnpmWorkspace } from '../../manifests/pnpm-workspace.js';
import { type Package, packageFiles, packageIn } from './packages.js';
import type { Fault } from '../runner.js';

export interface Workspace {
  folder: string;
  root?: Package;
  /** Without the root. */
  members: readonly Package[];
  faults: readonly Fault[];
}

/** What a folder's own files declare. */
export interface Declaration {
  /** It has a pnpm-workspace.yaml, which may hold settings alone. */
  forPnpm: boolean;
  /** Its package.json has `workspaces`, as npm, yarn and bun want. */
  inManifest: boolean;
  /** Of the members' folders, from this one. */
  patterns: string[];
  faults: Fault[];
}

export function declarationIn(snapshot: Snapshot, folder: string): Declaration {
  return snapshot.memo(`workspace declaration ${folder}`, () => {
    const root = packageIn(snapshot, folder);
    const file = inFolder(folder, 'pnpm-workspace.yaml');
    const forPnpm = snapshot.isFile(file);
    const { value, error } = forPnpm ? parsePnpmWorkspace(snapshot.text(file) ?? '') : {};
    const declared = root?.data.workspaces;
    return {
      forPnpm,
      inManifest: declared !== undefined,
      patterns: [declared, asRecord(declared).packages, asRecord(value).packages].flatMap(asStrings),
      faults: [error && { file, ...error }, root?.fault].filter((fault) => fault !== undefined),
    };
  });
}

export function isWorkspaceRoot(snapshot: Snapshot, folder: string): boolean {
  const { forPnpm, inManifest } = declarationIn(snapshot, folder);
  return forPnpm || inManifest;
}

/** Declared for any of the package managers, in `folder` or above it. */
export function workspaceAround(snapshot: Snapshot, folder: string): Workspace | undefined {
  for (const each of upFrom(folder)) {
    const workspace = snapshot.memo(`workspace ${each}`, () => workspaceIn(snapshot, each));
    if (workspace) return workspace;
  }
  return undefined;
}

/** What pnpm takes for the workspace where none is declared. */
export function everythingUnder(snapshot: Snapshot, folder: string): Workspace {
  return snapshot.memo(`packages under ${folder}`, () => ({
    folder,
    root: packageIn(snapshot, folder),
    members: membersOf(snapshot, folder, ['**']),
    faults: [],
  }));
}

function workspaceIn(snapshot: Snapshot, folder: string): Workspace | undefined {
  const { patterns, faults } = declarationIn(snapshot, folder);
  if (patterns.length === 0 && faults.length === 0) return undefined;
  return { folder, root: packageIn(snapshot, folder), members: membersOf(snapshot, folder, patterns), faults };
}

/** A test for "the package in this folder is a member", by the patterns that `root` declares. */
export function memberTest(root: string, patterns: readonly string[]): (folder: string) => boolean {
  const isIncluded = folderTest(patterns.filter((pattern) => !pattern.startsWith('!')));
  const isExcluded = folderTest(
    patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1)),
  );
  return (folder) => {
    const relative = posix.relative(`/${root}`, `/${folder}`);
    return relative !== '' && isIncluded(relative) && !isExcluded(relative);
  };
}

function membersOf(snapshot: Snapshot, folder: string, patterns: readonly string[]): Package[] {
  const isMember = memberTest(folder, patterns);
  const files = packageFiles(snapshot).filter((file) => isWithin(file, folder) && isMember(folderOf(file)));
  snapshot.preload(files);
  return files.flatMap((file) => packageIn(snapshot, folderOf(file)) ?? []);
}

/** Unlike our own patterns, a bare folder here means only itself. A pattern that is past a limit matches nothing. */
export function folderTest(patterns: readonly string[]): (folder: string) => boolean {
  try {
    const matches = matcher(patterns.map((pattern) => `${pattern.replace(/\/$/, '')}/package.json`));
    return (folder) => matches(`${folder}/package.json`);
  } catch (error) {
    if (error instanceof GuardError) return () => false;
    throw error;
  }
}
