// A line of the instructions, bound to the files that it is about, and which of them a path brings up.
// Every commit loads this: it imports no parser.
import { onceForEach } from '../text/once.js';
import { PatternIndex } from '../text/patterns.js';

export interface Line {
  file: string;
  line: number;
  /** Whole sentences on one line, after the lead-in or heading that they need. */
  text: string;
  /**
   * `hands-off`: do not edit it. `follow-up`: a change to it calls for another, or for a command. `rule`: any other
   * order about it. `advice`: an order too wide for a commit, or too late then. `description`: it only says what is so.
   */
  kind: 'hands-off' | 'follow-up' | 'rule' | 'advice' | 'description';
  /** No change shows whether it applies, or was kept. */
  isVague?: boolean;
  /** A change brings it up only where a changed line holds one of these. */
  names?: string[];
  /** At a commit, the changed code must hold one of these words. */
  topic?: string[];
  /** Patterns for the files that repeat its subject. At a commit, the change must leave them behind. */
  twins?: string[];
}

export interface Limit {
  unit: 'file' | 'component' | 'function';
  lines: number;
}

/** It is JSON, and is cached as such. */
export interface Binding extends Line {
  /** Patterns for its subject. */
  files: string[];
  /** It is about the product's code under this folder: all of it, unless there are `files`. */
  scope?: string;
  /** A change brings it up only where it goes past this. */
  limit?: Limit;
  /** A use of one of its names is allowed with a comment beside it. */
  yieldsToComment?: boolean;
  /** A change brings it up only for files that are changed in this way. `grown`: new lines stand by themselves. */
  on?: 'added' | 'modified' | 'grown';
  /** A change that also touches one of these has kept it. */
  unless?: string[];
  /** The subject is made from other files, so any change that holds a possible source has kept it. */
  isOutput?: boolean;
}

export interface Reminder extends Line {
  /** Those of the paths asked about that bring it up. */
  paths: string[];
  /** What speaks for a breach: the new `code`, which `files` changed, or nothing but that its subject did. */
  evidence?: 'code' | 'files';
  /** What it is about, however it is worded: the banned names that were used, a limit, or its files. */
  about: string[];
}

/** The paths that bring a binding up, and the banned names or the limit that they go against. */
export interface Reach {
  paths: string[];
  breached?: string[];
}

/** Two hosts' files often have one rule with different endings. */
const SAME_START = 80;

const indexOf = onceForEach((bindings: readonly Binding[]): PatternIndex<Binding> => {
  const index = new PatternIndex<Binding>();
  for (const binding of bindings) index.add(binding.files, binding);
  return index;
});

/** For files that are being read, or are about to be edited: every line whose subject they are. */
export function linesAbout(bindings: readonly Binding[], paths: readonly string[]): Reminder[] {
  return asReminders(bindings, subjectsAmong(bindings, paths));
}

export function subjectsAmong(bindings: readonly Binding[], paths: readonly string[]): Map<Binding, Reach> {
  const reached = new Map<Binding, Reach>();
  for (const path of paths) {
    for (const binding of indexOf(bindings).match(path)) {
      if (binding.file === path) continue;
      if (!reached.has(binding)) reached.set(binding, { paths: [] });
      reached.get(binding)?.paths.push(path);
    }
  }
  return reached;
}

/** In the order of the bindings. A sentence that several files repeat, or that binds twice as a pair does, comes once. */
export function asReminders(bindings: readonly Binding[], reached: ReadonlyMap<Binding, Reach>): Reminder[] {
  const byText = new Map<string, Reminder>();
  for (const binding of bindings) {
    const { paths = [], breached } = reached.get(binding) ?? {};
    if (paths.length === 0) continue;
    const { file, line, text, kind, isVague, topic, twins, isOutput, unless, names, files } = binding;
    const showsInFiles = isOutput || !!names || (kind !== 'rule' && !!unless?.length);
    const evidence = breached ? 'code' : showsInFiles ? 'files' : undefined;
    const about = breached ?? [...files, ...paths].map((subject) => `${kind} ${subject}`);
    const key = kind === 'description' ? text : text.slice(0, SAME_START);
    const known: Reminder = byText.get(key) ?? {
      file,
      line,
      text,
      kind,
      isVague,
      names,
      topic,
      twins,
      evidence,
      about,
      paths,
    };
    byText.set(key, { ...known, paths: [...new Set([...known.paths, ...paths])] });
  }
  return [...byText.values()];
}
