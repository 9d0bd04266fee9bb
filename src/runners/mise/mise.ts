import { readArguments } from '../../shell/arguments.js';
import { sliceWord, type Word } from '../../shell/word.js';
import { withDoubt } from '../catalog.js';
import { MISE_COMMANDS } from './commands.js';
import { homeOf, miseFiles, tasksAt } from './tasks.js';
import type { Request, Runner, TaskLookup } from '../runner.js';

const VALUED = `-C -E -j -o -P -s -t --allow-env --allow-net --allow-read --allow-write --cd --env --jobs --log-level
  --output --profile --shell --timeout --tool`.split(/\s+/);

/** mise gains commands with most releases, and none of them holds a colon. */
const shortFormAt: TaskLookup = (snapshot, folder) =>
  withDoubt(tasksAt(snapshot, folder), { kind: 'open', reason: 'It may be a command of a newer mise.' });

function requests(args: readonly Word[]): Request[] {
  const outer = readArguments(args, { valued: VALUED, stopAfter: 1 });
  const [command] = outer.operands;
  if (!command || outer.has('-h', '--help')) return [];
  const folder = outer.values('-C', '--cd')[0];
  if (!MISE_COMMANDS.has(command.text)) {
    if (command.text.includes('@')) return [];
    const tasksAt = command.text.includes(':') ? undefined : shortFormAt;
    return named(command).map((request) => ({ folder, tasksAt, ...request }));
  }
  const isUnderTasks = ['t', 'task', 'tasks'].includes(command.text);
  const [verb, ...words] = isUnderTasks ? outer.rest : [command, ...outer.rest];
  if (verb?.text !== 'run' && verb?.text !== 'r') return [];
  const [first = [], ...others] = groupsOf(words);
  const inner = readArguments(first, { valued: VALUED, stopAfter: 1 });
  if (inner.has('-h', '--help')) return [];
  return [...inner.operands, ...others.flatMap((group) => group.slice(0, 1))]
    .flatMap(named)
    .map((request) => ({ folder: inner.values('-C', '--cd')[0] ?? folder, ...request }));
}

/** `:::` starts the next task. */
function groupsOf(words: readonly Word[]): Word[][] {
  const groups: Word[][] = [[]];
  for (const word of words) {
    if (word.text === '--') break;
    if (word.text === ':::') groups.push([]);
    else groups.at(-1)?.push(word);
  }
  return groups;
}

/** In a monorepo, `//apps/web:build` names a folder from the root, and `:build` the one that the command runs in. */
function named(word: Word): Request[] {
  const [prefix, project] = /^(?:\/\/([\w./-]*))?:/.exec(word.text) ?? [];
  if (prefix === undefined) return word.text.includes('/') ? [] : [{ task: word }];
  const task = sliceWord(word, prefix.length);
  if (project === undefined) return [{ task }];
  if (project.includes('...')) return [];
  const inProject: TaskLookup = (snapshot) =>
    snapshot.kind(project) === 'folder' ? tasksAt(snapshot, project) : undefined;
  return [{ task, tasksAt: inProject, isPinned: true }];
}

export const mise: Runner = {
  program: 'mise',
  noun: 'task',
  manifest: 'mise.toml',
  manifests: miseFiles,
  homeOf,
  requests,
  tasksAt,
};
