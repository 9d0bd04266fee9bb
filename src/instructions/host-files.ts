// The shape of an entry in the table of hosts (hosts.ts), and what each field means.

export type HostName =
  'claude' | 'codex' | 'gemini' | 'cursor' | 'copilot' | 'windsurf' | 'cline' | 'kiro' | 'junie' | 'roo';

/** One file, or with `ending` all files at any depth under the folder `path` whose names end so. */
export interface Location {
  path: string;
  ending?: string;
}

export interface RuleLocation extends Location {
  /** The key in a rule's front matter that lists the paths it is for. */
  pathsKey?: string;
  /** `gitignore`: `api/` is a folder at any depth. `rooted`: globs from the root. By default, globs from its folder. */
  pathsSyntax?: 'gitignore' | 'rooted';
  /** Whether a rule that lists no paths is always loaded. Otherwise the model has to ask for it. */
  loadsUnscoped: boolean;
  /** Only its commands, paths, names and versions are checked. It has no line cap and no style rules. */
  isTruthOnly?: boolean;
}

/** `hooks` and `mcp` are config files that name scripts; the others are Markdown or TOML that a model is given. */
export type ExtraKind = 'skill' | 'command' | 'prompt' | 'subagent' | 'hooks' | 'mcp';

/** Which `@path` mentions are imports. None in code is. */
export interface ImportSyntax {
  /** How many imports in a row are followed. */
  depth: number;
  /** The marks that may stand before the `@`, besides white space. */
  opening: string;
  /** The marks after the path that are not part of it. */
  closing: string;
  /** Whether `@guide.md#part` imports the guide. */
  takesHeading: boolean;
  inComments: boolean;
  /** What a path must start with. */
  start?: RegExp;
  /** The main files in which it looks for none. */
  notIn?: readonly string[];
}

export interface HostFiles {
  name: HostName;
  title: string;
  /** The main instruction files of a folder, in the order of loading. */
  main: readonly string[];
  /** Only the first of `main` that exists in a folder is loaded, even when it is empty. */
  takesFirst?: boolean;
  /** Loaded in a folder that has none of `main`, and only if the root has none either. An empty file counts as none. */
  fallback?: readonly string[];
  /** Files that teams write for it and that are checked, although it loads them only from the user's home. */
  alsoChecked?: readonly string[];
  /** A setting that adds names to `main`. */
  namesSetting?: { file: string; key: readonly string[] };
  /** The main files that it loads below the folder where it started, once its own tool reads a file there. */
  nested: 'all' | 'none' | readonly string[];
  /** A shell command that only prints one file with one of these programs counts as a read by its own tool. */
  shellReaders?: readonly string[];
  /** Absent when it follows no imports. */
  imports?: ImportSyntax;
  /** The bytes that all main files together may have, spent from the root down, and the setting that changes it. */
  budget?: { bytes: number; file: string; key: string };
  rules: readonly RuleLocation[];
  /** Files and folders at the root which show that a repository is used with it. */
  signs: readonly string[];
  extras: Partial<Record<ExtraKind, readonly Location[]>>;
}
