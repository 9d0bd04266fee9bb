// What `read` and `context` print as JSON and the library returns. These types are public, so they import nothing.

/** What is known about one path. For a folder: all that applies to any file in it. */
export interface FileKnowledge {
  /** Relative to the root, which is itself ".". */
  path: string;
  groups: { id: string; title?: string; deprecated?: { why: string; use?: string } }[];
  rules: { rule: string; why?: string }[];
  risks: { text: string }[];
  checks: { run: string; why?: string }[];
  /** Files that change together with it, and that the change leaves alone. */
  requires: { also: string[]; why?: string }[];
  /** Other repositories that rely on it. */
  dependents: { repo: string; paths?: string[]; why?: string }[];
  hotspots: { file: string; symbol?: string; line?: number; labels?: string[]; note?: string }[];
  /** What the instructions say of it, and its own header if that says that it is generated. */
  lines: { file: string; line: number; text: string; kind: 'rule' | 'description' }[];
  /** The files that import it directly and are not tests. */
  callers: string[];
  /** The tests that reach it through imports, nearest first. */
  tests: string[];
  /** Why callers and tests are unknown. When it is absent, an empty list means none. */
  unknown?: string;
}

export interface ReadResult {
  version: 1;
  /** The map's path; null when there is none. */
  map: string | null;
  files: FileKnowledge[];
  /** Source files that could not be parsed, so that what they import is left out. */
  skipped: string[];
}

export interface ContextOptions {
  /** The folder that the path is relative to, and whose repository is read. */
  cwd?: string;
  /** Give only what this agent loads by itself, and list the rest in `leftOut`. */
  host?: ContextHost;
}

export type ContextHost = 'claude' | 'codex' | 'gemini' | 'cursor' | 'copilot';

export interface LeftOutFile {
  path: string;
  /** Why the host does not load it, or not all of it. */
  reason: string;
}

export interface ContextFile {
  /** Relative to the root. */
  path: string;
  /** The file whose `@import` brought it in. */
  importedBy?: string;
  text: string;
  /** Lines that are not blank, as `maxLines` counts them. */
  lines: number;
  bytes: number;
}

export interface ProjectContext {
  version: 1;
  /** Each of `files` under a heading, ready for a system prompt. Empty when nothing applies. */
  text: string;
  lines: number;
  bytes: number;
  /** From the root down. For a file that the map has notes on, the last holds those notes. */
  files: ContextFile[];
  /** What was left out or may be garbled, and why. */
  warnings: string[];
  /** With `host`: the instructions that apply there, and that it does not load. */
  leftOut?: LeftOutFile[];
}
