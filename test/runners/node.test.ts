import { describe } from 'vitest';
import { testVerdicts } from '../support/verdicts.js';

const WORKSPACE = {
  'package.json': {
    name: 'garden',
    workspaces: { packages: ['beds/*'] },
    scripts: { water: 'x', 'all:weed': 'x' },
    devDependencies: {
      '@playwright/test': '1',
      'lint-staged': '1',
      typescript: '5',
      webdriverio: '9',
      '@acme/cli': '1',
    },
  },
  'server.js': '',
  'beds/rose/package.json': { name: '@garden/rose', scripts: { prune: 'x', build: 'x' }, bin: { snip: 'snip.js' } },
  'beds/herb/package.json': { name: 'herb', scripts: { dry: 'x' }, dependencies: { vite: '7' } },
  'beds/herb/src/mint.ts': '',
  'shed/package.json': { name: 'shed', scripts: { lock: 'x' } },
};

describe('npm', () =>
  testVerdicts(WORKSPACE, {
    found: [
      'npm -s run water -- -w x',
      'npm run dry -w beds',
      'npm run dry -ws',
      'npm --prefix=shed run lock',
      'cd beds/herb/src && npm run dry',
    ],
    missing: ['npm t', 'npm water', 'npm run tsc', 'npm run dry', 'npm run water --workspaces', 'npm run lock -ws'],
    unknown: ['npm start', 'npm run dry -w nothing', 'npm run x -w $BED', 'npm --prefix nowhere run x'],
    none: [
      'npm run',
      'npm run env',
      'npm inst x',
      'npm distTag ls',
      'npm run x --if-present',
      'npm --tag next publish',
    ],
  }));

describe('pnpm', () =>
  testVerdicts(WORKSPACE, {
    found: [
      'pnpm water --filter herb',
      'pnpm -F rose run prune',
      'pnpm --filter=./beds/* dry',
      'pnpm -F herb... build',
      'pnpm -F "!herb" build',
      'pnpm -F "*rose" build',
      'pnpm -F {beds/herb} dry',
      'pnpm recursive run dry',
      'pnpm -C beds/herb -w water',
    ],
    missing: ['pnpm test', 'pnpm lint', 'pnpm run tsc', 'pnpm -F herb water', 'pnpm -r lock', 'pnpm vite'],
    unknown: [
      'pnpm playwright test',
      'pnpm tsc',
      'pnpm wdio',
      'pnpm acme',
      'pnpm snip',
      'pnpm node x',
      'pnpm -F herb vite',
      'pnpm -F herb tsc',
      'pnpm clean',
    ],
    none: ['pnpm prune', 'pnpm -F herb add x', 'pnpm run "/^wa/"', 'pnpm -r --if-present x', 'pnpm exec x'],
  }));

describe('a pnpm workspace with exclusions', () =>
  testVerdicts(
    { ...WORKSPACE, 'package.json': {}, 'pnpm-workspace.yaml': 'packages: ["**", "!beds/herb"]\n' },
    { found: ['pnpm -r lock'], missing: ['pnpm -r dry'] },
  ));

describe('a workspace that includes its root', () =>
  testVerdicts({ ...WORKSPACE, '.npmrc': 'include-workspace-root=true\n' }, { found: ['pnpm -r water'] }));

describe('yarn classic', () =>
  testVerdicts(WORKSPACE, {
    found: ['yarn -s water', 'yarn workspace herb run dry', 'yarn workspaces run dry', 'yarn --cwd shed lock'],
    missing: ['yarn dry', 'yarn --cwd beds/herb all:weed', 'yarn workspace herb build'],
    unknown: ['yarn run tsc', 'yarn check'],
    none: ['yarn', 'yarn workspace herb add x', 'yarn workspaces info'],
  }));

describe('yarn berry', () =>
  testVerdicts(
    { ...WORKSPACE, '.yarnrc.yml': 'nodeLinker: pnp\n' },
    {
      found: [
        'yarn run -T water',
        'yarn workspaces foreach -Apt --include "h*" run dry',
        'yarn ../rose build',
        'yarn all:weed',
      ],
      missing: ['yarn water', 'yarn all:sow'],
      unknown: ['yarn constraints'],
    },
    'beds/herb',
  ));

describe('bun', () =>
  testVerdicts(WORKSPACE, {
    found: ['bun water', 'bun --watch run water', 'bun run --cwd shed lock', 'bun --filter "@garden/*" build'],
    missing: ['bun run lint', 'bun run test', 'bun dry'],
    unknown: ['bun lint', 'bun run tsc', 'bun server'],
    none: ['bun test', 'bun build', 'bun run src/main.ts', 'bun -e code'],
  }));

describe.each([
  ['package-lock.json', { packages: { 'node_modules/a': { bin: { frobnicate: 'cli.js' } } } }],
  ['bun.lock', '{ "packages": { "a": ["a@1", "", { "bin": { "frobnicate": "cli.js" } }] } }'],
  ['yarn.lock', '"a@npm:1":\n  version: 1\n  bin:\n    frobnicate: cli.js\n'],
  ['yarn.lock', 'frobnicate@^1:\n  version "1.0.0"\n'],
  ['pnpm-lock.yaml', "packages:\n\n  '@a/frobnicate@1.0.0':\n    resolution: {}\n    hasBin: true\n"],
])('a program in %s', (name, content) =>
  testVerdicts({ 'package.json': {}, [name]: content }, { unknown: ['yarn frobnicate'], missing: ['yarn twiddle'] }),
);

describe('a package.json that does not parse', () =>
  testVerdicts({ 'package.json': '{ "scripts": ' }, { unknown: ['npm test'] }));
