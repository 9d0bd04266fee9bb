import { findUsers, type Users } from '../imports/users.js';
import { notesFor, type Section } from '../map/notes.js';
import { linesFor, linesForChange, type Reminder, withoutNoted } from '../reminders/index.js';
import type { Repository } from '../repo/repository.js';
import { knowledgeIn } from './notes.js';
import type { FileKnowledge, ReadResult } from './results.js';
import { select, type Selection, type Selector } from './selection.js';

/** What `read` is asked, from the command line, the library, MCP or the Action. */
export interface ReadRequest extends Selector {
  /** False gives the map's notes alone, and parses no source file. */
  imports?: boolean;
  /** Called while source files are being parsed. */
  onProgress?(done: number, total: number): void;
}

export interface Reading {
  result: ReadResult;
  /** The same notes by group, each once, as text and Markdown show them. */
  sections: Section[];
  /** The lines of the instructions, each once. */
  lines: Reminder[];
  absent: Selection['absent'];
}

export async function runRead(repository: Repository, request: ReadRequest = {}): Promise<Reading> {
  const { snapshot, config, change, map, targets, absent } = await select(repository, request);
  const found = request.imports === false ? undefined : await findUsers(snapshot, targets, request.onProgress);
  // The files of a folder are not all about to change, so they settle no `unless` and no `requires`.
  const changed = targets.map(({ path }) => path);
  const everyFile = targets.flatMap((target) => target.files);
  const sections = map ? notesFor(map, everyFile, changed) : [];
  const lines = await (change ? linesForChange(change, config) : linesFor(repository, config, everyFile));
  const files = targets.map((target, index) => ({
    path: target.path || '.',
    ...knowledgeIn(map, target.files, changed),
    lines: linesOn(target.files, lines),
    ...(found?.users[index] ?? notAskedFor()),
  }));
  return {
    result: { version: 1, map: map?.path ?? null, files, skipped: found?.skipped ?? [] },
    sections,
    lines: withoutNoted(lines, sections),
    absent,
  };
}

function linesOn(files: readonly string[], lines: readonly Reminder[]): FileKnowledge['lines'] {
  const asked = new Set(files);
  return lines
    .filter(({ paths }) => paths.some((path) => asked.has(path)))
    .map(({ file, line, text, kind }) => ({ file, line, text, kind: kind === 'description' ? kind : 'rule' }));
}

function notAskedFor(): Users {
  return { callers: [], tests: [], unknown: 'imports were not read' };
}
