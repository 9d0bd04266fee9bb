// Which files a call of a tool read or edited.
import fs from 'node:fs';
import path from 'node:path';
import { isFileOnDisk, realPathInside, toRepositoryPath } from '../repo/disk/disk.js';
import { GuardError } from '../text/errors.js';
import { asList, asRecord, asStrings, parseJson } from '../text/json.js';
import { nativePath } from '../text/paths.js';
import type { ToolCall } from './host.js';

export interface Touched {
  /** Absolute. */
  files: string[];
  edited: boolean;
  /** For a read through the shell. */
  command?: string;
}

const PATH_KEYS = ['file_path', 'notebook_path', 'path', 'filePath', 'target_file', 'files'];
const FOLDER_KEYS = ['workdir', 'dir_path', 'working_directory', 'cwd'];
/** VS Code calls the hook for every tool, whatever the matcher, and one that lists or searches a folder names a path too. */
const READING_TOOL = /^(?:read|view)/i;
const EDITING_TOOL = /edit|write|create|replace|patch|delete/i;
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
const PRINTS_FILES = /(?:^|[\s;&|('"])(?:cat|sed|awk|head|tail|nl|bat|less|more|e?grep|rg|Get-Content|Select-String)\s/;
const SHELL_WORD = /'([^'\n]*)'|"([^"\n]*)"|([^\s'";&|<>()]+)/g;
const MOST_WORDS = 200;

export function touchedBy({ tool, input }: ToolCall, cwd: string): Touched {
  const fields = asRecord(typeof input === 'string' ? parseJson(input).value : input);
  const absolute = (files: string[]): string[] => files.map((file) => path.resolve(cwd, nativePath(file)));
  const named = [fields, ...asList(fields.replacements).map(asRecord)].flatMap((each) =>
    PATH_KEYS.flatMap((key) => asStrings(each[key])),
  );
  if (named.length > 0) {
    if (EDITING_TOOL.test(String(tool))) return { files: absolute(named), edited: true };
    return { files: READING_TOOL.test(String(tool)) ? absolute(named) : [], edited: false };
  }

  const text = [input, fields.command, fields.input, fields.patch].flatMap(asStrings).join('\n');
  const patched = Array.from(text.matchAll(PATCHED_FILE), ([, file = '']) => file.trim());
  if (patched.length > 0) return { files: absolute(patched), edited: true };
  const [workdir = '.'] = FOLDER_KEYS.flatMap((key) => asStrings(fields[key]));
  return {
    files: PRINTS_FILES.test(text) ? filesAmong(wordsOf(text), path.resolve(cwd, nativePath(workdir))) : [],
    edited: false,
    command: text,
  };
}

/**
 * Whether the host knows that the call read these files, and so loads what goes with them. Claude Code knows it of
 * `cat a.ts && head -5 b.ts`, but not with a pipe, a redirection, a `cd` or two files to one program. In doubt the
 * answer is no, since an instruction that comes twice is better than one that never does.
 */
export function isSeenByHost({ command }: Touched, cwd: string, readers: readonly string[] = []): boolean {
  if (command === undefined) return true;
  const isPlainRead = (part: string): boolean => {
    const [program = '', ...args] = wordsOf(part);
    const options = args.filter((word) => word.startsWith('-'));
    return (
      readers.includes(program) &&
      options.every((option) => /^-(?:n|\d+)$/.test(option)) &&
      (program !== 'sed' || /^\d+(?:,\d+)?p$/.test(args[1] ?? '')) &&
      filesAmong(args, cwd).length === 1
    );
  };
  return (
    !/[|<>$`*]/.test(command) && command.split(/&&|;/).every((part) => /^\s*echo\s/.test(part) || isPlainRead(part))
  );
}

function filesAmong(words: readonly string[], start: string): string[] {
  let folder = start;
  return words.flatMap((word, index) => {
    const file = path.resolve(folder, nativePath(word));
    // Claude Code reports the folder that its shell is in after the command, so the `cd` may be done already.
    if (words[index - 1] === 'cd' && fs.existsSync(file)) folder = file;
    return isFileOnDisk(file) ? [file] : [];
  });
}

/** A wrong guess costs only a note, which is not worth loading a shell parser for. */
function wordsOf(command: string): string[] {
  const words = Array.from(command.matchAll(SHELL_WORD), ([, single, double, bare]) => single ?? double ?? bare ?? '');
  return words.slice(0, MOST_WORDS).map((word) => word.replace(/\\([[\]])/g, '$1'));
}

/** The repository paths of `files`, and of what those that are links lead to. Files outside it are left out. */
export function pathsInside(root: string, files: readonly string[]): string[] {
  const paths = files.flatMap((file) => {
    const real = realPathInside(root, file);
    try {
      return real ? [toRepositoryPath(root, root, file), real] : [];
    } catch (error) {
      if (error instanceof GuardError) return [];
      throw error;
    }
  });
  return [...new Set(paths)];
}
