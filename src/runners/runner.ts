// What a task runner has to say. It reads arguments and manifests; where a command runs, and so whether a task is
// found, missing or unknown, is decided once, in resolve.ts.
import type { Word } from '../shell/word.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';

export interface Task {
  /** The manifest that defines it. */
  file: string;
  /** What it runs, in any stable form that leaves out its own name. The same body under a new name is a rename. */
  body: string;
  /** The arguments that it cannot run without, where the manifest declares them. */
  parameters?: string[];
}

/** A manifest that does not parse. */
export interface Fault {
  file: string;
  /** The cause, worded like the `error` of `parseJson`. */
  message: string;
  offset: number;
}

/** What the program sees when it is started in some folder. */
export interface TaskList {
  /** The manifest that a message names: the first that the program reads. */
  file: string;
  /** By each name that runs one, aliases included. */
  tasks: Pick<ReadonlyMap<string, Task>, 'has' | 'get' | 'keys' | typeof Symbol.iterator>;
  /** The files that were read for it, where a manifest can include others. */
  sources?: ReadonlySet<string>;
  /** With any, a name that is not in `tasks` is unknown, even one that a change removed. */
  faults?: readonly Fault[];
  /** Why a name that is not in `tasks` may run all the same. With `onlySupplied`, other doubts may be left out. */
  doubt?(name: string, onlySupplied?: boolean): Doubt | undefined;
}

export interface Doubt {
  /** One sentence, for `--verbose`. */
  reason: string;
  /**
   * `open`: a plugin or a computed name could supply it. A task that a change removed is then missing, unless the
   * change also brought a new `reason`. `supplied`: something is known to answer to this very name (a built-in, a
   * dependency's binary, a pattern rule), so the command outlives the task. `unmatched`: the arguments select
   * nothing, and may be a placeholder; where they did before a change, `reason` is the error.
   */
  kind: 'open' | 'supplied' | 'unmatched';
  /** What supplies this name would supply any other too, as make's `%:` does. */
  isCatchAll?: boolean;
}

/** The tasks seen from `folder`, after any search upward; undefined when the program would find no manifest. */
export type TaskLookup = (snapshot: Snapshot, folder: string) => TaskList | undefined;

/** One task that a call asks for. */
export interface Request {
  /** Its `text` is looked up and reported. One that is not literal, or holds a wildcard, claims nothing. */
  task: Word;
  /** The value of a flag such as `-C`, relative to where the command starts. It makes the place certain. */
  folder?: Word;
  /** In place of the runner's own, when the arguments select other tasks: another file, a workspace, an environment. */
  tasksAt?: TaskLookup;
  /** True when the arguments name the manifest or package, so that no other can answer for it. */
  isPinned?: boolean;
  /** What must stand in place of `task` to run the task `name`, where that is not just the name. */
  spell?(name: string): string;
  /** Set when the command fails as written whatever the manifests hold, as `npm build` does. After `prefix`, the task would run. */
  refusal?: {
    message: string;
    prefix: string;
    /** Why the release that is used in `folder` may accept it all the same. */
    doubt(snapshot: Snapshot, folder: string): Doubt | undefined;
  };
}

export interface Runner {
  /** The word that starts it. Wrappers (`npx`, `uv run`, `pnpm exec`) are already taken off. */
  program: string;
  /** What it calls a task: "script", "target", "recipe". */
  noun: string;
  /** Its usual manifest, for the message when a repository has none. */
  manifest: string;
  /** Another program of the same name, which a repository with no manifest at all may mean. */
  namesake?: string;
  /** Every manifest from which the program can start, found by name. Reads no file. */
  manifests(snapshot: Snapshot): readonly string[];
  /** The folder from which a manifest is used, where that is not the one it lies in (`.config/mise.toml`). */
  homeOf?(manifest: string): string;
  /** The files, never read for tasks, in which a plugin or a script of the repository may define those that are left open. */
  computedIn?: RegExp;
  /**
   * The tasks that a call names; none for a built-in command. `likely` gives the tasks at the call's likeliest place,
   * for a program whose arguments cannot be split without them.
   */
  requests(args: readonly Word[], likely: () => TaskList | undefined): Request[];
  /** Called for many folders: keep what is parsed with `snapshot.memo`. It never throws on bad input. */
  tasksAt: TaskLookup;
}
