import { readArguments } from '../../shell/arguments.js';
import type { Word } from '../../shell/word.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { asRecord, parseJson } from '../../text/json.js';
import { folderOf, isWithin, nameOf } from '../../text/paths.js';
import { cached, Catalog, filesAbove, fromFile, taskOf } from '../catalog.js';
import type { Request, Runner, TaskLookup } from '../runner.js';

const NAMES = ['deno.json', 'deno.jsonc', 'package.json'];
const VALUED = ['-c', '-f', '-j', '-L', '--config', '--cwd', '--filter', '--jobs', '--lock', '--log-level'];

function tasksIn(snapshot: Snapshot, files: readonly string[]): Catalog | undefined {
  if (files[0] === undefined) return undefined;
  const catalog = new Catalog(snapshot, files[0]);
  snapshot.preload(files);
  for (const file of new Set(files)) {
    const table = catalog.data(file, parseJson)[nameOf(file) === 'package.json' ? 'scripts' : 'tasks'];
    for (const [name, definition] of Object.entries(asRecord(table))) catalog.add(name, taskOf(file, definition));
  }
  return catalog;
}

/** A member of a workspace also runs the tasks of its root. Every folder above is taken for one. */
const tasksAt: TaskLookup = cached((snapshot, folder) => tasksIn(snapshot, filesAbove(snapshot, folder, NAMES)));

const tasksOfMembers: TaskLookup = cached((snapshot, folder) => {
  const above = filesAbove(snapshot, folder, NAMES);
  const root = above.at(-1);
  if (root === undefined) return undefined;
  return tasksIn(snapshot, [root, ...snapshot.named(...NAMES).filter((path) => isWithin(path, folderOf(root)))]);
});

function requests(args: readonly Word[]): Request[] {
  const given = readArguments(args, { valued: VALUED, stopAfter: 2 });
  const [command, task] = given.operands;
  if (command?.text !== 'task' || !task || given.has('-h', '--help', '--eval', '--if-present')) return [];
  if (given.has('-f', '-r', '--filter', '--recursive', '--members')) return [{ task, tasksAt: tasksOfMembers }];
  const [config] = given.values('-c', '--config');
  if (!config) return [{ task, folder: given.values('--cwd')[0] }];
  const read: TaskLookup = (snapshot, file) =>
    tasksIn(snapshot, [file, ...filesAbove(snapshot, folderOf(file), NAMES)]);
  return [{ task, ...fromFile(config, read) }];
}

export const deno: Runner = {
  program: 'deno',
  noun: 'task',
  manifest: 'deno.json',
  manifests: (snapshot) => snapshot.named(...NAMES),
  requests,
  tasksAt,
};
