const scripts = (...names) => Object.fromEntries(names.map((name) => [name, 'echo']));
const ROOT = { name: 'shop', packageManager: 'npm@10.0.0', workspaces: ['apps/*'] };

export const turbo = [
  {
    title: 'a workspace',
    files: {
      'package.json': { ...ROOT, scripts: scripts('format', 'tidy') },
      'turbo.json': { tasks: { build: {}, 'test:unit': {}, 'web#deploy': {}, '//#format': {} } },
      'apps/web/package.json': { name: 'web', scripts: scripts('build', 'deploy', 'serve', 'undeclared') },
      'apps/web/turbo.json': { extends: ['//'], tasks: { serve: {} } },
    },
    found: [
      'turbo run build',
      'turbo build test:unit',
      'turbo run deploy serve format',
      'turbo run web#build',
      'turbo run --filter web build',
      'turbo run build --output-logs errors-only',
      'apps/web$ turbo run build',
    ],
    missing: [
      'turbo run nope',
      'turbo run build nope',
      'turbo run undeclared',
      'turbo run tidy',
      'turbo test:nope',
      'turbo nope --filter=web',
    ],
    unknown: ['turbo nope'],
    silent: ['turbo prune web', 'turbo login', 'turbo run'],
  },
  {
    title: 'a single package',
    files: {
      'package.json': { name: 'one', packageManager: 'npm@10.0.0', scripts: scripts('build', 'tidy') },
      'turbo.jsonc': '// one package\n{ "tasks": { "build": {} } }\n',
    },
    found: ['turbo run build tidy'],
    missing: ['turbo run nope'],
  },
];

/** Nx runs only from a project's own node_modules. */
export const LINK_NX = `ln -s "$(realpath "$(command -v nx)" | sed 's#/node_modules/nx/.*#/node_modules#')" node_modules`;

const NX_PROJECTS = {
  '.gitignore': 'node_modules\n.nx\n',
  'package.json': ROOT,
  'apps/web/package.json': { name: 'web', scripts: scripts('serve', 'test:unit') },
  'libs/cart/project.json': {
    name: 'cart',
    targets: { build: { command: 'echo', configurations: { production: {} } } },
  },
};

export const nx = [
  {
    title: 'declared targets',
    setup: LINK_NX,
    files: { ...NX_PROJECTS, 'nx.json': {} },
    found: [
      'nx run cart:build',
      'nx run cart:build:production',
      'nx run web:test:unit',
      'nx serve web',
      'libs/cart$ nx build',
      'nx run-many -t build serve -p web',
      'nx affected --targets=build,serve --base=HEAD',
    ],
    missing: ['nx run cart:serve', 'nx build web'],
    strict: ['nx run-many -t nope', 'nx affected --target=nope --base=HEAD'],
    supplied: ['nx run-many -t build nope'],
    unknown: ['nx nope', 'nx nope unheard-of'],
    silent: ['nx graph', 'nx g lib x', 'nx format:write', 'nx affected:test', 'nx show project web'],
  },
  {
    title: 'installed with no nx.json',
    setup: LINK_NX,
    files: { ...NX_PROJECTS, 'package.json': { ...ROOT, devDependencies: { nx: '24' } } },
    found: ['nx run web:serve'],
    missing: ['nx run web:nope'],
  },
  {
    title: 'plugins',
    program: 'none',
    files: { ...NX_PROJECTS, 'nx.json': { plugins: [{ plugin: '@nx/vite/plugin' }] } },
    found: ['nx build cart'],
    unknown: ['nx test cart', 'nx run-many -t lint'],
  },
];
