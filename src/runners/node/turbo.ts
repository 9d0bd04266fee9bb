import { readArguments } from '../../shell/arguments.js';
import { sliceWord, type Word } from '../../shell/word.js';
import { asRecord, parseJson } from '../../text/json.js';
import { folderOf, inFolder, isWithin } from '../../text/paths.js';
import { cached, Catalog, filesAbove, taskOf, withDoubt } from '../catalog.js';
import type { Request, Runner, TaskLookup } from '../runner.js';
import { beforeFlags } from '../word-lists.js';
import { declarationIn } from './workspaces.js';

const NAMES = ['turbo.json', 'turbo.jsonc'];
const COMMANDS =
  `bin boundaries completion config daemon devtools docs exec g gen generate get-mfe-port help hook info link
  login logout ls prune query scan setup telemetry unlink`.split(/\s+/);
const VALUED = ['-F', '--cache', '--cache-dir', '--concurrency', '--cwd', '--filter', '--scope', '--ui'];
const SWITCHES = ['--affected', '--no-cache', '--no-daemon', '--only', '--parallel'];

/** A task of any package counts, whichever packages a filter selects. */
const tasksUnder = cached((snapshot, file) => {
  const catalog = new Catalog(snapshot, file);
  const root = folderOf(file);
  const configs = snapshot.named(...NAMES).filter((path) => isWithin(path, root));
  snapshot.preload(configs);
  for (const config of [file, ...configs.filter((path) => path !== file)]) {
    const { tasks, pipeline, futureFlags } = catalog.data(config, parseJson);
    for (const [name, definition] of Object.entries(asRecord(tasks ?? pipeline)))
      catalog.add(name.slice(name.indexOf('#') + 1), taskOf(config, definition));
    if (Object.keys(asRecord(futureFlags)).some((flag) => /^experimental.*Workspaces$/.test(flag)))
      catalog.leaveOpen(`${config} lets turbo infer the tasks of other languages.`);
  }
  // Outside a workspace, every script is a task.
  const manifest = inFolder(root, 'package.json');
  const { scripts } = snapshot.isFile(manifest) ? catalog.data(manifest, parseJson) : {};
  if (declarationIn(snapshot, root).patterns.length === 0) {
    for (const [name, body] of Object.entries(asRecord(scripts))) catalog.add(name, taskOf(manifest, body));
  }
  return catalog;
});

const tasksAt: TaskLookup = (snapshot, folder) => {
  const root = filesAbove(snapshot, folder, NAMES).at(-1);
  return root === undefined ? undefined : tasksUnder(snapshot, root);
};

const shortFormAt: TaskLookup = (snapshot, folder) =>
  withDoubt(tasksAt(snapshot, folder), { kind: 'open', reason: 'It may be a command of a newer turbo.' });

function requests(args: readonly Word[]): Request[] {
  const all = readArguments(args, { valued: VALUED });
  const [command] = all.operands;
  if (!command || COMMANDS.includes(command.text) || all.has('-h', '--help', '--root-turbo-json')) return [];
  const isLong = command.text === 'run' || command.text === 'watch';
  const first = all.operands[isLong ? 1 : 0];
  if (!first) return [];
  // Many flags take a value or not as they please, so a word after one is not known to be a task.
  const leading = args.slice(0, args.indexOf(first)).map(({ text }) => text);
  if (leading.some((text) => /^-[^=]+$/.test(text) && !VALUED.includes(text) && !SWITCHES.includes(text))) return [];
  return beforeFlags(args.slice(leading.length)).map((word) => ({
    task: sliceWord(word, word.text.indexOf('#') + 1),
    folder: all.values('--cwd')[0],
    tasksAt: isLong || /[:#]/.test(first.text) || all.has('-F', '--filter') ? undefined : shortFormAt,
  }));
}

export const turbo: Runner = {
  program: 'turbo',
  noun: 'task',
  manifest: 'turbo.json',
  manifests: (snapshot) => snapshot.named(...NAMES),
  requests,
  tasksAt,
};
