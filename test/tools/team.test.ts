// One member does exactly what `install` prints. Then a fresh clone is guarded after its usual install, and no install
// fails. The package managers are real, and their registry is on loopback.
import { beforeAll, describe, expect, test } from 'vitest';
import { blocked, CART, cloneOf, FALSE_CLAIM, succeeds, times, withEnvironment } from '../support/hooks.js';
import { binOf, hasPackageManager } from '../support/package-managers.js';
import { CLI, PACKAGE_ROOT, Project } from '../support/project.js';
import { publishDependencies, publishFolder, startRegistry, userOf } from '../support/registry.js';
import { RISK, SCRIPTS, SHOP } from '../support/shop.js';

const SLOW = 600_000;
const NPM = { first: 'npm install', usual: 'npm ci', production: 'npm ci --omit=dev' };
const PNPM = { first: 'pnpm install', usual: 'pnpm install --frozen-lockfile', production: 'pnpm install --prod' };
const YARN = { first: 'yarn', usual: 'yarn --immutable', production: 'yarn workspaces focus --production' };
const yarnWith = (linker) => ({
  ...YARN,
  program: 'yarn 4',
  script: 'postinstall',
  files: { '.yarnrc.yml': `nodeLinker: ${linker}\n` },
});

const MANAGERS = {
  'npm 11': NPM,
  'npm 12': NPM,
  'pnpm 10': PNPM,
  // It leaves "prepare" out of a production install.
  'pnpm 12': { ...PNPM, buildsInProduction: false },
  'Yarn 4 with node_modules': yarnWith('node-modules'),
  "Yarn 4 with Plug'n'Play": yarnWith('pnp'),
  bun: { first: 'bun install', usual: 'bun install --frozen-lockfile', production: 'bun install --production' },
};

/** How the first member starts agents-guard, and what the project then depends on. Each tries one way to share. */
const SOURCES = {
  'from a checkout, with --husky': { install: `node "${CLI}" install --husky`, spec: /^file:.*\.tgz$|^\.\/.*\.tgz$/ },
  'from the registry, with --team': { install: 'npx --yes agents-guard install --team', spec: /^\^?\d/ },
};

let registry;

beforeAll(async () => {
  registry = await startRegistry();
  return registry.stop;
});

beforeAll(() => {
  publishDependencies(registry);
  const { files } = JSON.parse(new Project(PACKAGE_ROOT).read('package.json'));
  publishFolder(registry, PACKAGE_ROOT, ['package.json', ...files]);
}, SLOW);

const shell = (project, line) => succeeds(project.run('sh', ['-ec', line]));

describe.each(Object.keys(MANAGERS))('%s', (name) => {
  const {
    program = name,
    script = 'prepare',
    files,
    first,
    usual,
    production,
    buildsInProduction = true,
  } = MANAGERS[name];
  const member = (project) => withEnvironment(project, userOf(registry, binOf(program)));

  test.skipIf(!hasPackageManager(program)).each(Object.keys(SOURCES))(
    '%s',
    (source) => {
      const owner = member(
        Project.committed({
          ...SHOP,
          ...files,
          'package.json': { ...SHOP['package.json'], scripts: { ...SCRIPTS, [script]: 'touch built' } },
          '.gitignore': 'node_modules\n*.tgz\n.yarn\n.pnp.*\nbuilt\n',
          // bun writes no lockfile for a project without dependencies.
          ...(name === 'bun' && {
            'bun.lock': { lockfileVersion: 1, workspaces: { '': { name: 'bookshop' } }, packages: {} },
          }),
        }),
      );
      if (name !== 'bun') shell(owner, first);
      const [, printed] = /run:\n((?: {2}.*\n)+)/.exec(shell(owner, SOURCES[source].install));
      shell(owner, printed);
      succeeds(owner.commit({}));
      expect(JSON.parse(owner.read('package.json')).devDependencies['agents-guard']).toMatch(SOURCES[source].spec);

      const teammate = member(cloneOf(owner));
      shell(teammate, usual);
      expect(teammate.git('status', '--porcelain')).toBe('');
      expect(shell(teammate, 'git agents-guard read src/cart/total.ts')).toContain(RISK);
      expect(times(succeeds(teammate.commit(CART)), RISK)).toBe(1);
      expect(teammate.commit(FALSE_CLAIM)).toMatchObject(blocked('restock'));

      const server = member(cloneOf(owner));
      shell(server, production);
      expect(server.exists('built')).toBe(buildsInProduction);
      succeeds(server.commit(CART));
    },
    SLOW,
  );
});
