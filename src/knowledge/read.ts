import { findUsers, type Users } from '../imports/users.js';
import { notesFor, type Section } from '../map/notes.js';
import type { Repository } from '../repo/repository.js';
import { knowledgeIn } from './notes.js';
import type { ReadResult } from './results.js';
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
  absent: Selection['absent'];
}

export async function runRead(repository: Repository, request: ReadRequest = {}): Promise<Reading> {
  const { snapshot, map, targets, absent } = await select(repository, request);
  const found = request.imports === false ? undefined : await findUsers(snapshot, targets, request.onProgress);
  // The files of a folder are not all about to change, so they settle no `unless` and no `requires`.
  const changed = targets.map(({ path }) => path);
  const files = targets.map((target, index) => ({
    path: target.path || '.',
    ...knowledgeIn(map, target.files, changed),
    ...(found?.users[index] ?? notAskedFor()),
  }));
  const everyFile = targets.flatMap((target) => target.files);
  return {
    result: { version: 1, map: map?.path ?? null, files, skipped: found?.skipped ?? [] },
    sections: map ? notesFor(map, everyFile, changed) : [],
    absent,
  };
}

function notAskedFor(): Users {
  return { callers: [], tests: [], unknown: 'imports were not read' };
}
