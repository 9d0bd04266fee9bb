import { expect, test } from 'vitest';
import { fix } from '../../src/author/fix/index.js';
import { versionEntry } from '../../src/claims/kinds/version/entry.js';
import { Project } from '../support/project.js';

const rule = 'stale-version';
const needs = (dependencies, folder = '') => ({ [`${folder}package.json`]: { dependencies } });
const python = (range) => ({ 'pyproject.toml': `[project]\nname = "shop"\nrequires-python = "${range}"\n` });
const goMod = (...lines) => ({ 'go.mod': `module shop.example/app\n\n${lines.join('\n')}\n` });
const script = (dev) => ({ 'package.json': { scripts: { dev } } });
const workflow = (version) => ({
  '.github/workflows/unit-tests.yml': `steps:\n  - uses: a/shoplint-action@v8\n    with:\n      version: ${version}\n`,
});
const subjects = (findings) => findings.map(({ subject }) => subject);

/** What the gate says of the change, which must be what `check` says once it is committed. */
async function reported(text, before, after, file = 'AGENTS.md') {
  const project = Project.committed({ ...before, [file]: `${text}\n` }).stage(after);
  const atGate = subjects(await project.findings({ rule, staged: true }));
  project.commit({});
  expect(subjects(await project.findings({ rule }))).toEqual(atGate);
  return atGate;
}

test.each([
  ['Use Node 18.', { '.nvmrc': '18\n' }, { '.nvmrc': '22\n' }, '18'],
  ['Use\u00A0Node\u00A018.', { '.nvmrc': '18\n' }, { '.nvmrc': '22\n' }, '18'],
  ['The site is built on React 18.', needs({ react: '^18.2.0' }), needs({ react: '^19.0.0' }), '18'],
  ['| **Tailwind CSS** | v3 |', needs({ tailwindcss: '^3.4.0' }), needs({ tailwindcss: '^4.0.0' }), 'v3'],
  ['Routes use Next.js 14.2.', needs({ next: '^14.2.0' }), needs({ next: '15.0.0' }), '14.2'],
  [
    'Tests use Vue 3.4.',
    { ...needs({ vue: '>=2' }, 'lib/'), ...needs({ vue: '3.4.0' }) },
    needs({ vue: '3.5.0' }),
    '3.4',
  ],
  ['- Python 3.9 or later', python('>=3.9'), python('>=3.10'), '3.9'],
  ['- Python 3.11+', python('>=3.11'), python('>=3.10'), '3.11+'],
  ['需要 Python 3.9 以上。', python('>=3.9'), python('>=3.10'), '3.9'],
  [
    'Run `corepack prepare pnpm@9.1.0`.',
    { 'package.json': { packageManager: 'pnpm@9.1.0' } },
    { 'package.json': { packageManager: 'pnpm@9.4.0' } },
    '9.1.0',
  ],
  [
    '- **Node version**: ^18.0.0 || >=20.0.0',
    { 'package.json': { engines: { node: '^18.0.0 || >=20.0.0' } } },
    { 'package.json': { engines: { node: '>=20.0.0' } } },
    '^18.0.0 || >=20.0.0',
  ],
  [
    'Handlers take `a.example/web/v2`.',
    goMod('require a.example/web/v2 v2.1.0'),
    goMod('require a.example/web/v3 v3.0.0'),
    'v2',
  ],
  ['| App | Port |\n|-|-|\n| Shop | 4100 |', script('vite --port 4100'), script('vite --port 4800'), '4100'],
  ['Use port 4100. It is free.', script('vite --port 4100'), script('vite --port 4800'), '4100'],
  ['`npm run dev` serves on port 4100.', script('vite --port 4100'), script('vite --port 4800'), '4100'],
  [
    'Open http://localhost:8080/.',
    { 'cmd/main.go': 'http.ListenAndServe(":8080", nil)\n' },
    { 'cmd/main.go': 'http.ListenAndServe(":9090", nil)\n' },
    '8080',
  ],
  [
    'Keep to 88 characters per line.',
    { 'ruff.toml': 'line-length = 88\n' },
    { 'ruff.toml': 'line-length = 120\n' },
    '88',
  ],
  [
    'Uploads are retried at most 3 times.',
    { 'src/upload.ts': 'const MAX_RETRIES = 3;\n' },
    { 'src/upload.ts': 'const MAX_RETRIES = 5;\n' },
    '3',
  ],
  [
    'The test timeout is 5s.',
    { 'vitest.config.ts': 'export default { testTimeout: 5_000 };\n' },
    { 'vitest.config.ts': 'export default { testTimeout: 20_000 };\n' },
    '5',
  ],
  [
    '- Current version: 3.9.0',
    { 'package.json': { version: '3.9.0' } },
    { 'package.json': { version: '3.10.2' } },
    '3.9.0',
  ],
  [
    'Needs Swift 5.10 or later.',
    { 'Package.swift': '// swift-tools-version:5.10\n' },
    { 'Package.swift': '// swift-tools-version:6.1\n' },
    '5.10',
  ],
  [
    'Runs on: iOS 13.0+',
    { 'Package.swift': '//\r\n.iOS(.v13),\r\n' },
    { 'Package.swift': '//\r\n.iOS(.v16),\r\n' },
    '13.0+',
  ],
  ['- Min SDK 24', { 'app/build.gradle': 'minSdk 24\n' }, { 'app/build.gradle': 'minSdk 26\n' }, '24'],
  ['Built on Symfony 7.3.', needs({ 'symfony/console': '^7.3' }), needs({ 'symfony/console': '^8.0' }), '7.3'],
  ['CI runs shoplint v2.4.0.', workflow('v2.4.0'), workflow('v2.9.1'), 'v2.4.0'],
  [
    'Scripts target Bash 3.2.',
    { 'ci/bash-3.2.yml': 'image: bash:3.2\n' },
    { 'ci/bash-3.2.yml': null, 'ci/bash-4.0.yml': 'image: bash:4.0\n' },
    '3.2',
  ],
  [
    '`QUEUE_SIZE` defaults to 35.',
    { 'a.ts': 'Number(env.QUEUE_SIZE ?? 35);\n' },
    { 'a.ts': 'Number(env.QUEUE_SIZE ?? 64);\n' },
    '35',
  ],
  [
    'Branch coverage stays at 80%.',
    { 'jest.config.js': 'branches: 80,\n' },
    { 'jest.config.js': 'branches: 60,\n' },
    '80',
  ],
  ['Use Go 1.23.', { ...goMod('go 1.23'), 'ci/Dockerfile': 'FROM golang:1.23\n' }, goMod('go 1.24'), '1.23'],
  [
    '`max_failures` is 3, and then it retries.',
    { 'a.py': 'max_failures = 3\nmax_retries = 3\n' },
    { 'a.py': 'max_failures = 5\nmax_retries = 3\n' },
    '3',
  ],
])('"%s" goes stale', async (text, before, after, subject) => {
  expect(await reported(text, before, after)).toEqual([subject]);
});

test.each([
  ['The site is built on React 18.', needs({ react: '^18.2.0' }), needs({ react: '^18.3.1' })],
  ['Needs React 18+.', needs({ react: '^18.2.0' }), needs({ react: '^19.0.0' })],
  ['Needs React 20.', needs({ react: '^18.2.0' }), needs({ react: '^19.0.0' })],
  ['Works with React 18 and React 19.', needs({ react: '^18.2.0' }), needs({ react: '^19.0.0' })],
  ['Node 16 crashed on this in March.', { '.nvmrc': '16\n' }, { '.nvmrc': '20\n' }],
  ['Works with Node 16, 18, and 20.', { '.nvmrc': '16\n' }, { '.nvmrc': '20\n' }],
  ['React 18 broke the cart.', needs({ react: '^18.2.0' }), needs({ react: '^19.0.0' })],
  ['Pin exact versions, such as React 18.2.0.', needs({ react: '18.2.0' }), needs({ react: '19.0.0' })],
  ['On Python 3.10+, `zip` takes `strict`.', python('>=3.10'), python('>=3.11')],
  ['- Node 1 (leader)', { 'package.json': { engines: { node: '>=20' } } }, { 'a.txt': 'a' }],
  ['In React Router 6, routes nest.', needs({ 'react-router': '6' }), needs({ 'react-router': '7' })],
  ['Use Node 20.', needs({ '@types/node': '^20.0.0' }), needs({ '@types/node': '^22.0.0' })],
  ['Import from `zod/v3`.', needs({ zod: '^3.25.0' }), needs({ zod: '^4.0.0' })],
  [
    'The app uses React 18.',
    { ...needs({ react: '18' }, 'app/'), ...needs({ react: '18' }, 'site/') },
    needs({ react: '19' }, 'site/'),
  ],
  [
    'The app is on port 4100.',
    { ...script('vite --port 4100'), Dockerfile: 'EXPOSE 4100\n' },
    script('vite --port 4800'),
  ],
  ['The app is on port 4100.', { 'a.test.ts': 'const port = 4100;\n' }, { 'a.test.ts': 'const port = 4800;\n' }],
  ['A page has at most 3 banners.', { 'a.ts': 'const MAX_RETRIES = 3;\n' }, { 'a.ts': 'const MAX_RETRIES = 5;\n' }],
  ['Icons are 24dp wide.', { 'build.gradle': 'minSdk 24\n' }, { 'build.gradle': 'minSdk 26\n' }],
  [
    'The cache format changed in 2.6.1.',
    { 'package.json': { version: '2.6.1' } },
    { 'package.json': { version: '3.0.0' } },
  ],
  [
    'Issues close in 3 days.',
    { 'bot.yml': 'body: It will be closed in 3 days\n' },
    { 'bot.yml': 'body: It will be closed in 7 days\n' },
  ],
  ['Use Vue 2.', needs({ vue: '^2.0.0' }, 'examples/old/'), needs({ vue: '^3.0.0' }, 'examples/old/')],
])('"%s" is not reported', async (text, before, after) => {
  expect(await reported(text, before, after)).toEqual([]);
});

test("a nested file is judged by its own package's pin, or the catalog above it", async () => {
  const both = { ...needs({ react: '18' }), ...needs({ react: '18', vue: 'catalog:' }, 'app/') };
  const catalog = (version) => ({ 'pnpm-workspace.yaml': `catalog:\n  vue: ${version}\n` });
  const after = { ...needs({ react: '19' }), ...catalog('^3.0.0') };
  expect(await reported('React 18, Vue 2.', { ...both, ...catalog('^2.7.0') }, after, 'app/AGENTS.md')).toEqual(['2']);
});

test('without history, only a plain statement below the lowest accepted version is reported', async () => {
  const text = 'Needs Go 1.21+.\n\nSince Go 1.21, `min` is built in.\n\nUse Go 1.21 iterators.\n\nUse Go 1.24.\n';
  expect(await Project.committed({ ...goMod('go 1.23.2'), 'AGENTS.md': text }).findings()).toMatchObject([
    { rule, severity: 'warn', line: 1, message: 'This line gives 1.21+, but go.mod requires go 1.23.2.' },
  ]);
});

test('the SDK that global.json names is the lowest that works', async () => {
  const files = { 'global.json': { sdk: { version: '10.0.100' } }, 'AGENTS.md': '- .NET SDK 8.0+\n' };
  expect(subjects(await Project.committed(files).findings({ rule }))).toEqual(['8.0+']);
});

test('check names the commit, and fix follows the pin through a second change', async () => {
  const project = Project.committed({
    '.nvmrc': '18.1.0\n',
    'AGENTS.md': 'Use Node 18.\n\nNode 18 streams are fine.\n',
  });
  for (const version of ['18.2.0', '20.0.0', '22.3.0']) project.commit({ '.nvmrc': `${version}\n` });
  const commit = project.git('rev-parse', 'HEAD~1').trim();
  expect((await project.findings())[0]).toMatchObject({
    since: { commit },
    message: expect.stringContaining('changed node from 18.2.0 to 20.0.0 in .nvmrc, and this line still gives 18.'),
  });
  await fix(project.repository(), { accept: () => true });
  expect(project.read('AGENTS.md')).toBe('Use Node 22.\n\nNode 18 streams are fine.\n');
});

test('a change reaches only the texts that give a version of what it changes', async () => {
  const project = Project.committed({ ...needs({ react: '18', ky: '1' }), 'a.ts': 'let a = 1;\n' });
  expect(await versionEntry.affectedBy(project.stage({ 'a.ts': 'let a = 2;\n' }).change())).toBeUndefined();
  const affected = await versionEntry.affectedBy(project.stage(needs({ react: '18', ky: '2' })).change());
  expect(['Use ky 1.', 'Use ky with React 18.'].map(affected)).toEqual([true, false]);
});
