import { readArguments } from '../../shell/arguments.js';
import type { Word } from '../../shell/word.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { asRecord, asStrings, isRecord, parseJson } from '../../text/json.js';
import { folderOf, inFolder } from '../../text/paths.js';
import { cached, Catalog, fromNearest, taskOf, withSpelling } from '../catalog.js';
import { COMPOSER_COMMANDS, GLOBAL_PLUGIN_COMMANDS, PLUGINS_WITHOUT_COMMANDS } from './commands.js';
import type { Request, Runner } from '../runner.js';

function scriptsIn(snapshot: Snapshot, file: string): Catalog {
  const catalog = new Catalog(snapshot, file);
  const { scripts, extra, 'scripts-aliases': aliases } = catalog.data(file, parseJson);
  for (const [name, definition] of Object.entries(asRecord(scripts))) {
    for (const each of [name, ...asStrings(asRecord(aliases)[name])]) catalog.add(each, taskOf(file, definition));
  }
  if (asRecord(asRecord(extra)['merge-plugin'])['merge-scripts'])
    catalog.leaveOpen(`${file} merges the scripts of other files.`);
  return catalog;
}

/** What `composer <name>` can run: a script, or a command of a plugin. */
function commandsIn(snapshot: Snapshot, file: string): Catalog {
  const catalog = scriptsIn(snapshot, file);
  const allowed = asRecord(asRecord(parseJson(snapshot.text(file) ?? '').value).config)['allow-plugins'];
  // Composer 2.2 and later load no plugin that is not listed.
  const plugins = isRecord(allowed) ? Object.keys(allowed).filter((name) => allowed[name]) : [];
  const plugin = plugins.find((name) => !PLUGINS_WITHOUT_COMMANDS.includes(name));
  if (plugin !== undefined) catalog.leaveOpen(`The plugin ${plugin} may add it.`);
  if (allowed === true) catalog.leaveOpen(`${file} allows any plugin, and one may add it.`);
  const lockfile = inFolder(folderOf(file), 'composer.lock');
  if (allowed === undefined && snapshot.text(lockfile)?.includes('"composer-plugin"'))
    catalog.leaveOpen(`${lockfile} holds a plugin, which may add it.`);
  // `check` abbreviates check-platform-reqs, but whoever writes it means a script: if a change removes that, it is missing.
  catalog.leaveOpen('It abbreviates a command of Composer.', (name) =>
    COMPOSER_COMMANDS.some((command) => abbreviates(name, command)),
  );
  catalog.supply('A well-known plugin adds it.', (name) => GLOBAL_PLUGIN_COMMANDS.includes(name));
  return catalog;
}

const scriptsAt = fromNearest(['composer.json'], cached(scriptsIn));
const commandsAt = fromNearest(['composer.json'], cached(commandsIn));

/** Each part between colons may be cut short, in any letter case: `t:u` for `test:unit`. */
function abbreviates(written: string, name: string): boolean {
  const parts = name.toLowerCase().split(':');
  const starts = written.toLowerCase().split(':');
  return starts.length === parts.length && starts.every((start, index) => parts[index]?.startsWith(start));
}

function requests(args: readonly Word[]): Request[] {
  const valued = ['-d', '--timeout', '--working-dir'];
  const given = readArguments(args, { valued });
  const [command, script] = given.operands;
  const [folder] = given.values('-d', '--working-dir');
  if (!command || given.has('-h', '--help')) return [];
  if (command.text === 'run' || command.text === 'run-script')
    return script && !given.has('-l', '--list') ? [{ task: script, folder }] : [];
  if (COMPOSER_COMMANDS.includes(command.text)) return [];
  const meant = (names: readonly string[]): string | undefined => {
    const matches = names.filter((name) => abbreviates(command.text, name));
    return matches.length === 1 ? matches[0] : undefined;
  };
  return [{ task: command, folder, tasksAt: withSpelling(commandsAt, command.text, meant) }];
}

export const composer: Runner = {
  program: 'composer',
  noun: 'script',
  manifest: 'composer.json',
  manifests: (snapshot) => snapshot.named('composer.json'),
  computedIn: /\.(?:json|php)$/,
  requests,
  tasksAt: scriptsAt,
};
