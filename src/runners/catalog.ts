import { inspect } from 'node:util';
import type { Word } from '../shell/word.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { conflictIn } from '../text/conflicts.js';
import { asRecord, type Parsed } from '../text/json.js';
import { LIMITS } from '../text/limits.js';
import { inFolder, joinPath, upFrom } from '../text/paths.js';
import { grouped } from '../text/wording.js';
import type { Doubt, Fault, Request, Task, TaskList, TaskLookup } from './runner.js';

/** Files that include each other twice over stay within the depth limit, yet double at each level. */
const MOST_INCLUDES = 2000;
const WHOLE = { depth: LIMITS.nesting, maxArrayLength: null, maxStringLength: null, breakLength: Infinity };

/** A list of tasks that is filled while manifests are read. */
export class Catalog<T extends Task = Task> implements TaskList {
  readonly snapshot: Snapshot;
  readonly file: string;
  readonly tasks = new Map<string, T>();
  readonly sources = new Set<string>();
  readonly faults: Fault[] = [];
  readonly #doubts: (Doubt & { covers(name: string): boolean })[] = [];
  #includes = 0;

  constructor(snapshot: Snapshot, file: string) {
    this.snapshot = snapshot;
    this.file = file;
  }

  readonly doubt = (name: string): Doubt | undefined => {
    const doubts = this.#doubts.filter(({ covers }) => covers(name));
    const first = doubts.find(({ kind }) => kind === 'supplied') ?? doubts[0];
    return first && { kind: first.kind, reason: first.reason, isCatchAll: first.isCatchAll };
  };

  /** The first definition of a name stands. */
  add(name: string, task: T): void {
    if (!this.tasks.has(name)) this.tasks.set(name, task);
  }

  /** The names that start with `which`, or pass it, could be defined where we cannot look. */
  leaveOpen(reason: string, which: string | ((name: string) => boolean) = ''): void {
    const covers = typeof which === 'string' ? (name: string) => name.startsWith(which) : which;
    this.#doubts.push({ kind: 'open', reason, covers });
  }

  supply(reason: string, covers: (name: string) => boolean, { isCatchAll = false } = {}): void {
    this.#doubts.push({ kind: 'supplied', reason, covers, isCatchAll });
  }

  /** Undefined, with a fault noted, when the file cannot be read. */
  text(file: string): string | undefined {
    this.sources.add(file);
    const isInside = this.snapshot.isFile(file);
    const text = isInside ? this.snapshot.text(file) : undefined;
    const message = isInside
      ? `it is over ${grouped(LIMITS.fileBytes)} bytes, or not in this clone`
      : 'it is a link to something outside the repository';
    const fault = text === undefined ? { message, offset: 0 } : conflictIn(text);
    if (fault) this.faults.push({ file, ...fault });
    return fault ? undefined : text;
  }

  /** What a data file holds; nothing, with a fault noted, when it does not parse. */
  data(file: string, parse: (text: string) => Parsed): Record<string, unknown> {
    const text = this.text(file);
    if (text === undefined) return {};
    const { value, error } = this.snapshot.memo(`${parse.name} ${file}`, () => parse(text));
    if (error) this.faults.push({ file, ...error });
    return asRecord(value);
  }

  /** Whether one more include, `depth` levels down, is within the limits. If not, a fault is noted. */
  mayInclude(depth: number): boolean {
    const isTooDeep = depth > LIMITS.includeDepth;
    if (!isTooDeep && ++this.#includes <= MOST_INCLUDES) return true;
    const message = isTooDeep
      ? `its includes form a loop, or nest more than ${LIMITS.includeDepth} deep`
      : `it includes more than ${grouped(MOST_INCLUDES)} files`;
    if (!this.faults.some((fault) => fault.message === message))
      this.faults.push({ file: this.file, message, offset: 0 });
    return false;
  }
}

/** A task whose body is a value from a data file. YAML can hold loops and TOML big integers, which JSON cannot spell. */
export function taskOf(file: string, definition: unknown): Task {
  return {
    file,
    get body() {
      if (typeof definition === 'string') return definition;
      return Object.keys(definition ?? {}).length === 0 ? '' : inspect(definition, WHOLE);
    },
  };
}

/** Whether a program would try to open `path`: a link counts, wherever it leads. */
export function isPresent(snapshot: Snapshot, path: string): boolean {
  return snapshot.isFile(path) || snapshot.kind(path) === 'link';
}

/** The files with one of `names`, from `folder` up to the root, nearest first. */
export function filesAbove(snapshot: Snapshot, folder: string, names: readonly string[]): string[] {
  return upFrom(folder)
    .flatMap((each) => names.map((name) => inFolder(each, name)))
    .filter((path) => isPresent(snapshot, path));
}

/** The tasks of the nearest file with one of `names`. One that `read` makes nothing of is passed over. */
export function fromNearest(names: readonly string[], read: TaskLookup): TaskLookup {
  return (snapshot, folder) => {
    for (const file of filesAbove(snapshot, folder, names)) {
      const list = read(snapshot, file);
      if (list) return list;
    }
    return undefined;
  };
}

/** `read`, called once for each snapshot and path. */
export function cached<T>(read: (snapshot: Snapshot, path: string) => T): (snapshot: Snapshot, path: string) => T {
  return (snapshot, path) => {
    const known = snapshot.memo(read, () => new Map<string, T>());
    if (!known.has(path)) known.set(path, read(snapshot, path));
    return known.get(path) as T;
  };
}

/** `lookup`, in which `written` also runs the task that `meant` picks, as an abbreviation or a suffix does. */
export function withSpelling(
  lookup: TaskLookup,
  written: string,
  meant: (names: string[]) => string | undefined,
): TaskLookup {
  return (snapshot, folder) => {
    const list = lookup(snapshot, folder);
    if (!list || list.tasks.has(written)) return list;
    const name = meant([...list.tasks.keys()]);
    const task = name === undefined ? undefined : list.tasks.get(name);
    return task ? { ...list, tasks: new Map(list.tasks).set(written, task) } : list;
  };
}

/** `list`, with one more doubt about the names that it had none about. */
export function withDoubt(list: TaskList | undefined, doubt: Doubt): TaskList | undefined {
  return list && { ...list, doubt: (name) => list.doubt?.(name) ?? doubt };
}

/** The tasks whose names start with `prefix`, by the rest of their names. */
export function under(list: TaskList, prefix: string): TaskList {
  const inside = [...list.tasks].filter(([name]) => name.startsWith(prefix));
  return {
    ...list,
    file: inside[0]?.[1].file ?? list.file,
    tasks: new Map(inside.map(([name, task]) => [name.slice(prefix.length), task])),
    doubt: (name) => list.doubt?.(prefix + name),
  };
}

/** For a call that names its manifest with a flag. */
export function fromFile(file: Word, read: TaskLookup): Pick<Request, 'tasksAt' | 'isPinned'> {
  return {
    isPinned: true,
    tasksAt(snapshot, folder) {
      const path = file.isLiteral ? joinPath(folder, file.text) : undefined;
      return path !== undefined && (snapshot.isFile(path) || snapshot.kind(path)) ? read(snapshot, path) : undefined;
    },
  };
}
