// The differential test. test/runners/stories.test.ts shows that our resolver gives each line of a story its verdict;
// this runs the same lines through the real programs.
import fs from 'node:fs';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { STORIES } from '../runners/stories/index.js';
import { LINK_NX } from '../runners/stories/monorepo.js';
import { casesOf } from '../runners/stories/story.js';
import { Project, scratchFolder } from '../support/project.js';
import { findTool, TOOLS, TOOLS_PATH } from '../support/tools.js';
import { resolveLine } from '../support/verdicts.js';

const inPackages = (...files) =>
  files.map((file) => path.join(TOOLS, 'node_modules', file)).find((file) => fs.existsSync(file));

/** These come with the tools' package.json or with the system, so their absence is a failure. */
const REQUIRED = {
  npm: findTool('npm'),
  make: findTool('make'),
  pnpm: findTool('pnpm'),
  yarn: inPackages('yarn/bin/yarn.js'),
  'yarn-berry': inPackages('yarn-berry/bin/yarn.js'),
};
const BUN = inPackages(
  ...['linux-x64-baseline', 'linux-aarch64', 'darwin-aarch64'].map((os) => `@oven/bun-${os}/bin/bun`),
);

const locate = (program) => (program === 'bun' ? BUN : (REQUIRED[program] ?? findTool(program)));
const isAbsent = (program) => !process.env.ALL_RUNNERS && !(program in REQUIRED) && !locate(program);

/** Returns a function that runs a shell line in the project, with `runner` as the name of `program`, and offline. */
function shellIn(project, runner, program) {
  if (!locate(program)) throw new Error(`${program} is not installed.`);
  const home = scratchFolder('home-');
  fs.symlinkSync(locate(program), path.join(home, runner));
  const env = {
    PATH: [home, TOOLS_PATH].join(path.delimiter),
    HOME: home,
    NO_COLOR: '1',
    NODE_EXTRA_CA_CERTS: undefined,
    DO_NOT_TRACK: '1',
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
    COMPOSER_ALLOW_SUPERUSER: '1',
    COMPOSER_DISABLE_NETWORK: '1',
    DENO_NO_UPDATE_CHECK: '1',
    MISE_OFFLINE: '1',
    MISE_TRUSTED_CONFIG_PATHS: project.dir,
    NX_DAEMON: 'false',
    NX_ISOLATE_PLUGINS: 'false',
    NX_NO_CLOUD: 'true',
    UV_OFFLINE: '1',
    PIP_NO_INDEX: '1',
    TURBO_NO_UPDATE_NOTIFIER: '1',
  };
  return (line, folder = '') => project.run('sh', ['-c', line], { cwd: project.path(folder), env, input: '' });
}

for (const story of STORIES.filter(({ program }) => program !== 'none')) {
  describe.skipIf(isAbsent(story.program))(`${story.program}: ${story.title}`, () => {
    let shell;
    beforeAll(() => {
      shell = shellIn(Project.committed(story.files), story.runner, story.program);
      if (story.setup) expect(shell(story.setup)).toMatchObject({ code: 0 });
    });

    const cases = casesOf(story).filter(({ succeeds }) => succeeds !== undefined);
    test.each(cases)('$written ($kind)', ({ line, folder, succeeds }) => {
      const { code, output } = shell(line, folder);
      expect(code === 0, output).toBe(succeeds);
    });
  });
}

/** How to make each program list its own commands, and where their names stand in the list. */
const BUILT_INS = [
  ['npm', 'npm', 'npm -l', /^ {4}([a-z][a-z-]+) {2,}\S/gm],
  ['pnpm', 'pnpm', 'pnpm help -a', /^ {2,6}(?:[a-z]+, )?([a-z][a-z-]+)(?: [a-z]+)? {2,}[A-Z]/gm],
  ['yarn', 'yarn', 'yarn help', /^ {4}- ([a-z-]+)/gm],
  ['yarn', 'yarn-berry', 'yarn --help', /^ {2}yarn ([a-z][a-z-]+)/gm],
  ['bun', 'bun', 'bun --help', /^ {2}([a-z]+) {2,}\S/gm],
  ['mise', 'mise', 'mise usage', /^(?:cmd| {4}alias) ([a-z-]+)/gm],
  ['composer', 'composer', 'composer list --raw', /^([a-z-]+) /gm],
  ['nx', 'nx', `${LINK_NX} && nx --help`, /^ {2}nx ([a-z][a-z:-]+)/gm],
  ['turbo', 'turbo', 'turbo --help', /^ {2}([a-z][a-z-]+)(?: {2,}|$)/gm],
];
/** These are commands that run the script of the same name. */
const SCRIPT_COMMANDS = ['test', 'start', 'stop', 'restart', 'install-test', 'install-ci-test'];

for (const [runner, program, help, pattern] of BUILT_INS) {
  test.skipIf(isAbsent(program))(`no command of ${program} is taken for a task`, () => {
    const project = Project.committed({
      'package.json': {},
      'composer.json': {},
      'mise.toml': '',
      'turbo.json': {},
      'nx.json': {},
    });
    const { output } = shellIn(project, runner, program)(help);
    const names = [...stripVTControlCharacters(output).matchAll(pattern)].map(([, name]) => name);
    const snapshot = project.snapshot();
    const isTaken = (name) =>
      resolveLine(snapshot, `${runner} ${name}`, '').some(({ verdict }) => verdict.status === 'missing');
    expect(names.length, output).toBeGreaterThan(10);
    expect(names.filter((name) => !SCRIPT_COMMANDS.includes(name) && isTaken(name))).toEqual([]);
  });
}
