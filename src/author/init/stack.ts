// What a language's own tools say about a folder. Tasks are read by src/runners, and chosen in commands.ts.
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { asRecord, parseJson, valueAt } from '../../text/json.js';
import { inFolder, upFrom } from '../../text/paths.js';
import { parseToml } from '../../text/toml.js';
import type { Purpose } from './purposes.js';

export interface Toolchain {
  language: string;
  name?: string;
  description?: string;
  /** What works with no task defined, from the folder. */
  commands: Partial<Record<Purpose, string>>;
  /** For each task runner that this stack brings, the words that stand before a task's name. */
  launchers?: Record<string, string>;
  /** Whether a workspace above installs and builds it. */
  isMember?: boolean;
  /** How to run less than every test, as a sentence. `test` is the chosen command, and `body` what it runs. */
  fewerTests?(test: string, body: string): string | undefined;
  /** Tests for one folder below, which is given relative to this one. */
  testsOf?(folder: string): string | undefined;
  /** What runs `.pre-commit-config.yaml`, where the manifest brings it. */
  hookRunner?: string;
  conventions?: string[];
  /** How a dependency is added, where that is not with the program that an agent would reach for. */
  installer?: { add: string; insteadOf: string };
}

/** A toolchain of one folder, with the kind of file that its commands are about. */
export interface FolderToolchain extends Toolchain {
  sources: RegExp;
  hasSources: boolean;
}

export interface Stack {
  /** A folder with one of these files is a project. */
  manifests: string[];
  sources: RegExp;
  survey(view: FolderView): Toolchain | undefined;
}

/** A folder of a snapshot. Names are relative to it. */
export interface FolderView {
  snapshot: Snapshot;
  folder: string;
  path(name: string): string;
  /** Whether any of the files or folders is there. */
  has(...names: string[]): boolean;
  /** Empty for a file that is absent. */
  text(name: string): string;
  /** A JSON or TOML file; empty when it is absent or does not parse. */
  data(name: string): Record<string, unknown>;
  /** This folder and each above it. */
  upward(): FolderView[];
  /** The same without this folder. */
  above(): FolderView[];
}

export function viewOf(snapshot: Snapshot, folder: string): FolderView {
  const path = (name: string): string => inFolder(folder, name);
  const text = (name: string): string => snapshot.text(path(name)) ?? '';
  const upward = (): FolderView[] => upFrom(folder).map((each) => viewOf(snapshot, each));
  return {
    snapshot,
    folder,
    path,
    text,
    has: (...names) => names.some((name) => snapshot.kind(path(name)) !== undefined),
    data: (name) =>
      snapshot.memo(`init data ${path(name)}`, () =>
        asRecord((name.endsWith('.toml') ? parseToml : parseJson)(text(name)).value),
      ),
    upward,
    above: () => upward().slice(1),
  };
}

export function textAt(data: unknown, ...keys: string[]): string | undefined {
  const value = valueAt(data, keys);
  return typeof value === 'string' && value.trim() !== '' ? value.trim() : undefined;
}
