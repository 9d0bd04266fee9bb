// A release from end to end: the workflow's own step publishes to verdaccio on loopback, and a user installs from there.
import fs from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { expectGuarded, succeeds } from '../support/hooks.js';
import { binOf, hasPackageManager } from '../support/package-managers.js';
import { PACKAGE_ROOT, Project } from '../support/project.js';
import { publishDependencies, startRegistry, userOf } from '../support/registry.js';
import { SHOP } from '../support/shop.js';
import { copyOfSource } from '../support/source.js';

const SLOW = 600_000;
const ours = new Project(PACKAGE_ROOT);
const { version } = JSON.parse(ours.read('package.json'));

let registry;
let source;

function release(tag) {
  const { steps } = parse(ours.read('.github/workflows/release.yml')).jobs.publish;
  const env = {
    ...userOf(registry),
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
  publishDependencies(registry);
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
    const env = userOf(registry, binOf(npm));
    const output = succeeds(project.run('sh', ['-c', 'npx agents-guard install'], { env }));
    expect(output).toContain(`agents-guard@${version}`);
    expect(project.git('status', '--porcelain', '--ignored')).toBe('');
    fs.rmSync(env.npm_config_cache, { recursive: true });
    expectGuarded(project);
    succeeds(project.run('git', ['agents-guard', 'doctor']));
  },
);
