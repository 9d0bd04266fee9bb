const scripts = (...names) => Object.fromEntries(names.map((name) => [name, 'echo done']));

const WORKSPACE = {
  'package.json': {
    name: 'shop',
    private: true,
    workspaces: ['apps/*', 'libs/**'],
    scripts: scripts('build', 'test:unit', 'lint'),
  },
  'apps/web/package.json': { name: '@shop/web', version: '1.0.0', scripts: scripts('serve', 'test') },
  'apps/web/src/main.js': '',
  'apps/api/package.json': {
    name: '@shop/api',
    version: '1.0.0',
    scripts: scripts('migrate', 'test'),
    dependencies: { cart: '1.0.0' },
  },
  'libs/deep/cart/package.json': { name: 'cart', version: '1.0.0', scripts: scripts('bench', 'test') },
};

export const npm = [
  {
    title: 'a workspace',
    files: { ...WORKSPACE, 'site/package.json': { name: 'site' }, 'site/server.js': '' },
    found: [
      'npm run build',
      'npm run-script lint',
      'npm run --silent test:unit -- --watch',
      'npm --loglevel error run build',
      'npm run serve -w apps/web',
      'npm run serve --workspace=@shop/web',
      'npm -w cart run bench',
      'npm test -w apps',
      'npm test --workspaces',
      'npm --prefix apps/api run migrate',
      'npm run migrate --prefix=apps/api',
      'npm -C apps/web t',
      'apps/web/src$ npm run serve',
      'apps/web$ npm test',
    ],
    missing: [
      'npm run nope',
      'npm build',
      'npm lint',
      'npm stop',
      'npm run serve -w @shop/api',
      'npm run nope --workspaces',
      'npm --prefix apps/api run build',
      'npm --prefix . test',
    ],
    supplied: ['npm --prefix site start'],
    silent: ['npm ci', 'npm run', 'npm run nope --if-present'],
  },
];

export const pnpm = [
  {
    title: 'a workspace',
    files: {
      ...WORKSPACE,
      'pnpm-workspace.yaml': "packages:\n  - apps/*\n  - 'libs/**'\nlinkWorkspacePackages: true\n",
    },
    found: [
      'pnpm build',
      'pnpm run lint',
      'pnpm test:unit --watch',
      'pnpm --filter @shop/web serve',
      'pnpm --filter api migrate',
      'pnpm -F ./apps/web run serve',
      'pnpm --filter "@shop/*" serve',
      'pnpm --filter "./libs/**" bench',
      'pnpm --filter api... bench',
      'pnpm --filter "!web" migrate',
      'pnpm -r serve',
      'pnpm run -r test',
      'pnpm -C apps/api migrate',
      'pnpm --dir=apps/web test',
      'apps/web$ pnpm -w build',
      'apps/web/src$ pnpm serve',
    ],
    missing: [
      'pnpm nope',
      'pnpm run nope',
      'pnpm -r nope',
      'pnpm --filter @shop/api serve',
      'pnpm -C apps/api run serve',
      'pnpm -w run serve',
      'pnpm -C . run test',
    ],
    lenient: ['pnpm --filter api... serve'],
    silent: ['pnpm install', 'pnpm why cart', 'pnpm run --if-present nope'],
  },
];

const YARN = {
  found: [
    'yarn build',
    'yarn run lint',
    'yarn test:unit --watch',
    'yarn workspace @shop/web serve',
    'yarn workspace cart run bench',
    'yarn --cwd apps/api migrate',
    'apps/web/src$ yarn serve',
  ],
  missing: ['yarn nope', 'yarn run nope', 'yarn workspace @shop/web migrate', 'yarn --cwd apps/api serve'],
  silent: ['yarn', 'yarn install', 'yarn why cart'],
};

export const yarn = [
  {
    title: 'classic',
    files: { ...WORKSPACE, 'yarn.lock': '# yarn lockfile v1\n' },
    found: [...YARN.found, 'yarn workspaces run test', 'yarn -s build'],
    missing: [...YARN.missing, 'yarn workspaces run nope'],
    silent: YARN.silent,
  },
  {
    title: 'berry',
    program: 'yarn-berry',
    setup: 'yarn install',
    files: {
      ...WORKSPACE,
      'yarn.lock': '',
      '.yarnrc.yml': 'enableTelemetry: false\nenableNetwork: false\nenableImmutableInstalls: false\n',
    },
    found: [
      ...YARN.found,
      'yarn workspaces foreach -A run serve',
      'apps/web$ yarn run -T build',
      'yarn --cwd apps/web test:unit',
    ],
    missing: YARN.missing,
    strict: ['yarn workspaces foreach -A run nope'],
    silent: YARN.silent,
  },
];

export const bun = [
  {
    title: 'a workspace',
    files: { ...WORKSPACE, 'tools/seed.js': '' },
    found: [
      'bun run build',
      'bun test:unit',
      'bun run --silent lint',
      'bun run --filter @shop/web serve',
      'bun --filter "*" migrate',
      'bun --filter ./apps/web serve',
      'bun run --cwd apps/api migrate',
      'bun --cwd=apps/api run migrate',
      'apps/web/src$ bun run serve',
    ],
    missing: ['bun run nope', 'bun nope', 'bun run --filter @shop/web migrate', 'bun run --cwd apps/api serve'],
    silent: ['bun install', 'bun test', 'bun run tools/seed.js'],
  },
];
