import { readArguments } from '../../shell/arguments.js';
import type { Word } from '../../shell/word.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { EXCUSES, NPM_COMMANDS, RUN_COMMANDS } from './commands.js';
import { mayBeFlagValue, NODE_RUNNER, scriptRequest, serverFile } from './scripts.js';
import { newerRelease } from './versions.js';
import { packagesAbove } from './packages.js';
import type { Doubt, Request, Runner } from '../runner.js';

const VALUED = [
  '--prefix',
  '-C',
  '--workspace',
  '-w',
  '--loglevel',
  '--registry',
  '--script-shell',
  '--cache',
  '--userconfig',
];
/** The scripts that run without `run`. */
const SHORT_FORMS = new Map(Object.entries({ test: 'test', t: 'test', tst: 'test', start: 'start', stop: 'stop' }));
const FALLBACKS = [serverFile];

function requests(given: readonly Word[]): Request[] {
  // `-ws` is not `-w s`.
  const args = given.map((word) => (/^--?ws$/.test(word.text) ? { ...word, text: '--workspaces' } : word));
  const read = readArguments(args, { valued: VALUED });
  const [command, script] = read.operands;
  if (!command || read.has(...EXCUSES) || mayBeFlagValue(args, command)) return [];
  const filters = read.values('--workspace', '-w');
  const scope = filters.length > 0 || read.has('--workspaces') ? filters : 'here';
  const request = (task: Word): Request => scriptRequest(task, scope, FALLBACKS, read.values('--prefix', '-C').at(-1));

  if (RUN_COMMANDS.includes(command.text)) {
    const isBuiltIn = script?.text === 'env' || script?.text === 'restart';
    return script && !isBuiltIn && !mayBeFlagValue(args, script) ? [request(script)] : [];
  }
  const implied = SHORT_FORMS.get(command.text);
  if (implied) return [{ ...request({ ...command, text: implied }), spell: (name) => `run ${name}` }];
  const kebab = command.text.replace(/(?<=[a-z])[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  if ([...NPM_COMMANDS, ...RUN_COMMANDS, ...SHORT_FORMS.keys()].some((name) => name.startsWith(kebab))) return [];
  const doubt = (snapshot: Snapshot, folder: string): Doubt | undefined =>
    newerRelease('npm')(snapshot, packagesAbove(snapshot, folder), command.text);
  return [
    { ...request(command), refusal: { message: `npm has no command "${command.text}".`, prefix: 'npm run', doubt } },
  ];
}

export const npm: Runner = { ...NODE_RUNNER, program: 'npm', requests };
