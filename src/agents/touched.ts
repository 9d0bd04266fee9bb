// Which files a call of a tool read or edited.
import fs from 'node:fs';
import path from 'node:path';
import { realPathInside, toRepositoryPath } from '../repo/disk.js';
import { GuardError } from '../text/errors.js';
import { asRecord, asStrings, parseJson } from '../text/json.js';
import type { ToolCall } from './host.js';

export interface Touched {
  /** Absolute. */
  files: string[];
  edited: boolean;
}

const PATH_KEYS = ['file_path', 'notebook_path', 'path', 'filePath', 'target_file'];
const READING_TOOL = /^(?:read|view)/i;
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
const PRINTS_FILES = /(?:^|[\s;&|('"])(?:cat|sed|head|tail|nl|bat|Get-Content)\s/;
const SHELL_WORD = /'([^'\n]*)'|"([^"\n]*)"|([^\s'";&|<>()]+)/g;
const MOST_WORDS = 200;

export function touchedBy({ tool, input }: ToolCall, cwd: string): Touched {
  const fields = asRecord(typeof input === 'string' ? parseJson(input).value : input);
  const absolute = (files: string[]): string[] => files.map((file) => path.resolve(cwd, file));
  const named = PATH_KEYS.flatMap((key) => asStrings(fields[key]));
  if (named.length > 0) return { files: absolute(named), edited: !READING_TOOL.test(String(tool)) };

  const text = [input, fields.command, fields.input, fields.patch].flatMap(asStrings).join('\n');
  const patched = Array.from(text.matchAll(PATCHED_FILE), ([, file = '']) => file.trim());
  if (patched.length > 0) return { files: absolute(patched), edited: true };
  const [workdir = '.'] = asStrings(fields.workdir);
  return { files: PRINTS_FILES.test(text) ? filesAmong(wordsOf(text), path.resolve(cwd, workdir)) : [], edited: false };
}

function filesAmong(words: readonly string[], start: string): string[] {
  let folder = start;
  return words.flatMap((word, index) => {
    const file = path.resolve(folder, word);
    if (words[index - 1] === 'cd') folder = file;
    return isFile(file) ? [file] : [];
  });
}

/** A wrong guess costs only a note, which is not worth loading a shell parser for. */
function wordsOf(command: string): string[] {
  const words = Array.from(command.matchAll(SHELL_WORD), ([, single, double, bare]) => single ?? double ?? bare ?? '');
  return words.slice(0, MOST_WORDS).map((word) => word.replace(/\\([[\]])/g, '$1'));
}

function isFile(file: string): boolean {
  return fs.existsSync(file) && fs.statSync(file).isFile();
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
