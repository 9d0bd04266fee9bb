// package.json files, as npm, pnpm, yarn and bun all read them.
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { asRecord, parseJson } from '../../text/json.js';
import { onceForEachText } from '../../text/once.js';
import { folderOf, inFolder, upFrom } from '../../text/paths.js';
import type { Fault, Task, TaskList } from '../runner.js';

export interface Package {
  file: string;
  folder: string;
  name?: string;
  data: Record<string, unknown>;
  scripts: ReadonlyMap<string, Task>;
  fault?: Fault;
}

/** pnpm accepts the last two, which are not read here. */
const NAMES = ['package.json', 'package.yaml', 'package.json5'];

/** History reads the same manifests at many commits. */
const parseManifest = onceForEachText(parseJson);

export function packageFiles(snapshot: Snapshot): readonly string[] {
  return snapshot.memo(packageFiles, () => snapshot.named(...NAMES).filter((path) => !path.includes('node_modules/')));
}

export function packageIn(snapshot: Snapshot, folder: string): Package | undefined {
  return snapshot.memo(`package ${folder}`, () => {
    const file = NAMES.map((name) => inFolder(folder, name)).find((path) => snapshot.isFile(path));
    return file === undefined ? undefined : readPackage(snapshot, file);
  });
}

/** The package in `folder` and those above it, nearest first. A program started in `folder` uses the first. */
export function packagesAbove(snapshot: Snapshot, folder: string): Package[] {
  return upFrom(folder).flatMap((each) => packageIn(snapshot, each) ?? []);
}

function readPackage(snapshot: Snapshot, file: string): Package {
  const text = file.endsWith('.json') ? snapshot.text(file) : '{}';
  const { value, error } =
    text === undefined ? { error: { message: 'it cannot be read', offset: 0 } } : parseManifest(text);
  const data = asRecord(value);
  const scripts = new Map<string, Task>();
  for (const [name, body] of Object.entries(asRecord(data.scripts))) {
    // Under wireit every script has the same body.
    const steps = body === 'wireit' ? JSON.stringify(asRecord(data.wireit)[name] ?? '') : body;
    if (typeof steps === 'string') scripts.set(name, { file, body: steps });
  }
  const name = typeof data.name === 'string' ? data.name : undefined;
  return { file, folder: folderOf(file), name, data, scripts, fault: error && { file, ...error } };
}

/** The package as a list of one. It is always the same list, so that what is derived from it is kept. */
export function alone(snapshot: Snapshot, found: Package): readonly Package[] {
  return snapshot.memo(found, () => [found]);
}

/** The scripts of these packages as one list, which a message calls `file`. */
export function scriptsOf(packages: readonly Package[], file: string, doubt?: TaskList['doubt']): TaskList {
  const { tasks, faults, unread } = joined.get(packages) ?? join(packages);
  return {
    file,
    tasks,
    faults,
    doubt: (name, onlySupplied) =>
      doubt?.(name, onlySupplied) ?? (unread && { kind: 'open', reason: `${unread.file} is not read.` }),
  };
}

type Joined = Pick<TaskList, 'tasks' | 'faults'> & { unread?: Package };

/** Each package's instructions may ask for the whole workspace's scripts, as with `pnpm -r build`. */
const joined = new WeakMap<readonly Package[], Joined>();

function join(packages: readonly Package[]): Joined {
  const scripts = {
    tasks: new Map(packages.toReversed().flatMap((each) => [...each.scripts])),
    faults: packages.flatMap(({ fault }) => fault ?? []),
    unread: packages.find((each) => !each.file.endsWith('.json')),
  };
  joined.set(packages, scripts);
  return scripts;
}
