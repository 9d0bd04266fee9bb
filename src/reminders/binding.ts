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

/** It is JSON, and is cached as such. */
export interface Binding extends Line {
  /** Patterns for its subject. */
  files: string[];
  /** It is about the product's code under this folder: all of it, unless there are `files`. */
  scope?: string;
  /** A change brings it up only for a file that grows past so many lines. */
  mostLines?: number;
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
  /** A change that keeps the rule would not have brought it up. */
  seemsBroken: boolean;
}

/** Two hosts' files often have one rule with different endings. */
export const SAME_START = 80;

const indexOf = onceForEach((bindings: readonly Binding[]): PatternIndex<Binding> => {
  const index = new PatternIndex<Binding>();
  for (const binding of bindings) index.add(binding.files, binding);
  return index;
});

/** For files that are being read, or are about to be edited: every line whose subject they are. */
export function linesAbout(bindings: readonly Binding[], paths: readonly string[]): Reminder[] {
  return asReminders(bindings, subjectsAmong(bindings, paths));
}

export function subjectsAmong(bindings: readonly Binding[], paths: readonly string[]): Map<Binding, string[]> {
  const reached = new Map<Binding, string[]>();
  for (const path of paths) {
    for (const binding of indexOf(bindings)
      .match(path)
      .filter(({ file }) => file !== path)) {
      if (!reached.has(binding)) reached.set(binding, []);
      reached.get(binding)?.push(path);
    }
  }
  return reached;
}

/** In the order of the bindings. A sentence that several files repeat, or that binds twice as a pair does, comes once. */
export function asReminders(bindings: readonly Binding[], reached: ReadonlyMap<Binding, string[]>): Reminder[] {
  const byText = new Map<string, Reminder>();
  for (const binding of bindings) {
    const paths = reached.get(binding) ?? [];
    if (paths.length === 0) continue;
    const { file, line, text, kind, isVague, topic, twins, isOutput = false, unless, names, mostLines } = binding;
    const seemsBroken = isOutput || (kind !== 'rule' && !!unless?.length) || !!names || !!mostLines;
    const key = kind === 'description' ? text : text.slice(0, SAME_START);
    const known = byText.get(key) ?? { file, line, text, kind, isVague, names, topic, twins, seemsBroken, paths: [] };
    byText.set(key, { ...known, paths: [...new Set([...known.paths, ...paths])] });
  }
  return [...byText.values()];
}
