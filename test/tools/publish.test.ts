// A release from end to end: the workflow's own step publishes to verdaccio on loopback, and a user installs from there.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { expectGuarded, succeeds } from '../support/hooks.js';
import { binOf, hasPackageManager } from '../support/package-managers.js';
import { PACKAGE_ROOT, Project, run, scratchFolder } from '../support/project.js';
import { startRegistry } from '../support/registry.js';
import { SHOP } from '../support/shop.js';
import { copyOfSource } from '../support/source.js';

const SLOW = 600_000;
const ours = new Project(PACKAGE_ROOT);
const { version } = JSON.parse(ours.read('package.json'));

// `npm run` lends the tests this checkout's programs and the caller's settings, which a new user does not have.
const PATH = process.env.PATH.split(path.delimiter).filter((folder) => !folder.includes('node_modules'));
for (const name of Object.keys(process.env)) if (/^npm_/i.test(name)) delete process.env[name];

let registry;
let source;

/** An npm with an empty cache, which knows only our registry. */
function npmEnvironment(npmrc = '') {
  const home = new Project(scratchFolder('home-')).write({ '.npmrc': npmrc });
  return {
    PATH: PATH.join(path.delimiter),
    npm_config_registry: registry.url,
    npm_config_userconfig: home.path('.npmrc'),
    npm_config_cache: home.path('cache'),
    npm_config_noproxy: '127.0.0.1',
  };
}

/** The installed copies of what the package needs at run time, without their own scripts and choice of registry. */
function publishDependencies() {
  const [, ...folders] = run('npm', ['ls', '--omit=dev', '--all', '--parseable'], { cwd: PACKAGE_ROOT })
    .stdout.trim()
    .split('\n');
  const env = npmEnvironment(`${registry.url.replace('http:', '')}:_authToken=${registry.token}`);
  for (const folder of folders) {
    const copy = new Project(scratchFolder('dependency-'));
    fs.cpSync(folder, copy.dir, { recursive: true, dereference: true });
    const manifest = JSON.parse(copy.read('package.json'));
    copy.write({ 'package.json': { ...manifest, scripts: undefined, publishConfig: undefined } });
    succeeds(copy.run('npm', ['publish', '--tag', 'latest'], { env }));
  }
}

function release(tag) {
  const { steps } = parse(ours.read('.github/workflows/release.yml')).jobs.publish;
  const env = {
    ...npmEnvironment(),
    HUSKY: '0',
    NPM_TOKEN: registry.token,
    GITHUB_REF_NAME: tag,
    GITHUB_SERVER_URL: 'https://github.example',
    GITHUB_REPOSITORY: 'books/guard',
  };
  return source.run('bash', ['-e', '-c', steps.find(({ name }) => name === 'Publish').run], { env });
}

beforeAll(async () => {
  registry = await startRegistry();
  return registry.stop;
});

beforeAll(() => {
  source = copyOfSource();
  publishDependencies();
  succeeds(release(`v${version}`));
}, SLOW);

test('the release has the version of its tag, and names its repository', async () => {
  const published = await (await fetch(`${registry.url}agents-guard/latest`)).json();
  expect(published).toMatchObject({ version, repository: { url: 'git+https://github.example/books/guard.git' } });
});

test('a tag that is not the version of the package is refused', () => {
  expect(release('v99.0.0')).toMatchObject({
    code: 1,
    output: `::error::The tag is v99.0.0, but package.json says ${version}.\n`,
  });
});

test.for(['npm 11', 'npm 12'])(
  'under %s, `npx agents-guard install` guards a repository',
  { timeout: SLOW },
  (npm, { skip }) => {
    skip(!hasPackageManager(npm));
    const project = Project.committed(SHOP);
    const env = { ...npmEnvironment(), PATH: [binOf(npm), ...PATH].join(path.delimiter) };
    const output = succeeds(project.run('sh', ['-c', 'npx agents-guard install'], { env }));
    expect(output).toContain(`agents-guard@${version}`);
    expect(project.git('status', '--porcelain', '--ignored')).toBe('');
    fs.rmSync(env.npm_config_cache, { recursive: true });
    expectGuarded(project);
    succeeds(project.run('git', ['agents-guard', 'doctor']));
  },
);
