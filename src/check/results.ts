// What `check` prints as JSON and the library returns. These types are public, so they import nothing.

export interface Finding {
  rule: string;
  /** In a gate's verdict, an error is what blocks. */
  severity: 'error' | 'warn';
  /** Relative to the root, with forward slashes. */
  file: string;
  /** Lines and columns start at 1. */
  line: number;
  column: number;
  /** Where it ends, exclusive. A finding about a whole file ends where it starts. */
  endLine: number;
  endColumn: number;
  /** The task's name, or the path as written. */
  subject?: string;
  message: string;
  hint?: string;
  /** The commit that made the claim false, and its date as YYYY-MM-DD, where history shows it. */
  since?: { commit: string; date: string };
  /** With `verbose`: why a claim that is false is no more than a warning. */
  reason?: string;
  /** With `verbose`: the ids of the doubts that hold a claim back. They may change between releases. */
  doubts?: string[];
  /** For `max-lines`: every line that could go, in the order in which to cut. */
  cuts?: Cut[];
  repair?: Repair;
}

export interface Repair {
  /** A `certain` one cannot change what the line means, and `fix` applies it. A `suggested` one needs a person's yes. */
  class: 'certain' | 'suggested';
  reason: string;
  edits: TextEdit[];
}

/** Puts `text` in place of a range. Columns count UTF-16 units, after any byte order mark. */
export interface TextEdit extends Pick<Finding, 'file' | 'line' | 'column' | 'endLine' | 'endColumn'> {
  text: string;
  /** The file does not exist yet, and `text` is all of it. */
  creates?: true;
}

export interface Cut {
  kind: 'dead' | 'repeated' | 'filler' | 'listing' | 'local';
  line: number;
  lastLine: number;
  /** For a `local` line, the one folder that it is about. */
  folder?: string;
}

export interface FileSize {
  path: string;
  /** Those that are not blank. */
  lines: number;
  maxLines: number;
}

export interface CheckResult {
  version: 1;
  findings: Finding[];
  files: FileSize[];
  /** Present when a whole snapshot with a valid map was checked. */
  coverage?: { map: string; needed: number; covered: number };
  /** Something that the user should know of the verdict itself. */
  notice?: string;
  /** With `verbose`: the claims that could be neither found nor ruled out. `message` is the reason. */
  unknowns?: Omit<Finding, 'severity' | 'hint' | 'reason' | 'since' | 'cuts' | 'repair'>[];
}
