// Installs the newest release of each package manager, whatever test/tools pins. When one gains a command, this fails:
// add it to src/runners/node/commands.ts, and raise NEWEST_KNOWN there.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { Project, scratchFolder } from '../support/project.js';
import { resolveLine } from '../support/verdicts.js';

const PACKAGES = ['npm', 'pnpm', '@yarnpkg/cli-dist', 'bun'];
/** These are commands that run the script of the same name. */
const SCRIPT_COMMANDS = ['test', 't', 'tst', 'start', 'stop'];

let folder;
beforeAll(() => {
  folder = scratchFolder('managers-');
  fs.writeFileSync(path.join(folder, 'package.json'), '{}');
  const wanted = PACKAGES.map((name) => `${name}@latest`);
  execFileSync('npm', ['install', '--ignore-scripts', '--no-audit', ...wanted], { cwd: folder, stdio: 'pipe' });
}, 600_000);

const installed = (...parts) => path.join(folder, 'node_modules', ...parts);
const output = (file, ...args) => stripVTControlCharacters(execFileSync(file, args, { cwd: folder, encoding: 'utf8' }));

/** Each manager's commands and their aliases. */
const COMMANDS = {
  npm() {
    const { commands, aliases } = createRequire(import.meta.url)(installed('npm/lib/utils/cmd-list.js'));
    return [...commands, ...Object.keys(aliases)];
  },
  pnpm() {
    const [, list] = output(installed('.bin/pnpm'), 'help', '-a').split(/^(?:Commands|Options):$/m);
    const aliases = list.match(/(?<=\[alias(?:es)?: )[^\]]+/g).flatMap((names) => names.split(', '));
    return [...list.match(/(?<=^ {2})[a-z-]+/gm), ...aliases];
  },
  yarn: () => output(installed('.bin/yarn'), '--help').match(/(?<=^ {2}yarn )[a-z-]+/gm),
  bun() {
    // Without its install script, the program is only in the package for this platform.
    const builds = fs.readdirSync(installed('@oven')).sort();
    return output(installed('@oven', builds[0], 'bin/bun'), '--help').match(/(?<=^ {2})[a-z]+(?= {2})/gm);
  },
};

test.each(Object.keys(COMMANDS))('no command of the newest %s is taken for a missing script', (manager) => {
  const snapshot = Project.committed({ 'package.json': {} }).snapshot();
  const isMissing = (name) =>
    resolveLine(snapshot, `${manager} ${name}`).some(({ verdict }) => verdict.status === 'missing');
  const names = COMMANDS[manager]().filter((name) => !SCRIPT_COMMANDS.includes(name));
  expect(names.length).toBeGreaterThan(20);
  expect([...names, 'no-such-command'].filter(isMissing)).toEqual(['no-such-command']);
});
