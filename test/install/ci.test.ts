import { expect, test } from 'vitest';
import { HOSTS } from '../../src/agents/hosts/index.js';
import { diagnoseCi, planCi, planCiRemoval } from '../../src/install/ci/index.js';
import { reachOf } from '../../src/install/reach.js';
import { TARBALL } from '../../src/install/team/tarball.js';
import { siteOf } from '../support/hooks.js';
import { Project } from '../support/project.js';
import { SHOP } from '../support/shop.js';
import { applied } from './planned.js';

const FILE = '.github/workflows/agents-guard.yml';
const status = async (project) => diagnoseCi(await siteOf(project))[0].status;

test('with no argument the workflow runs the pinned copy, and is still ours once saved with CRLF', async () => {
  const project = Project.committed({});
  expect(await status(project)).toBe('note');
  expect(await applied(project, planCi)).toEqual({ steps: [`create ${FILE}`], notices: [] });
  const written = project.read(FILE).replaceAll('\n', '\r\n');
  expect(written).toContain(`- run: npx --yes file:.agents/${TARBALL} action`);

  project.write({ [FILE]: written.replace(/file:\S+/, 'agents-guard@0.1.9') });
  expect(await status(project)).toBe('ok');
  expect(await applied(project, planCi)).toEqual({ steps: [`edit ${FILE}`], notices: [] });
  expect(project.read(FILE)).toBe(written);
  await applied(project, planCiRemoval);
  expect(project.exists('.github')).toBe(false);
});

test.each([
  ['git@gitlab.example.com:books/shop.git', {}, '.gitlab-ci.yml'],
  ['https://github.com/books/gitlab-tools', { '.gitlab-ci.yml': 'test: { script: make }\n' }, FILE],
  ['https://git.example.com/books/github-tools', { '.gitlab-ci.yml': 'test: { script: make }\n' }, '.gitlab-ci.yml'],
  ['/srv/gitlab/shop', {}, FILE],
])('the service is told from the remote %s, and else from the files', async (url, files, written) => {
  const project = Project.committed(files);
  project.git('remote', 'add', 'origin', url);
  expect((await applied(project, planCi)).steps).toEqual([expect.stringContaining(written)]);
});

test('the action can be named at once, later, or anew', async () => {
  const [project, later] = [Project.committed({}), Project.committed({})];
  expect(await applied(project, planCi, 'books/guard@v1')).toEqual({ steps: [`create ${FILE}`], notices: [] });
  expect(await status(project)).toBe('ok');
  expect(reachOf(await siteOf(project)).lines.join()).not.toContain('--ci');
  for (const name of ['books/guard@v1', undefined])
    expect(await applied(project, planCi, name)).toEqual({ steps: [], notices: [] });
  await applied(project, planCi, 'books/tools/guard@v2');
  expect(project.read(FILE).match(/uses: .*/g)).toEqual(['uses: actions/checkout@v7', 'uses: books/tools/guard@v2']);

  await applied(later, planCi);
  later.write({ [FILE]: `# ours\n${later.read(FILE)}` });
  await applied(later, planCi, 'books/tools/guard@v2');
  expect(later.read(FILE)).toBe(`# ours\n${project.read(FILE)}`);
  for (const name of ['books/guard', 'OWNER/REPO@COMMIT'])
    await expect(applied(later, planCi, name)).rejects.toThrow('does not name an action');
});

test("a workflow of the team's that runs it is neither doubled nor removed", async () => {
  const project = Project.committed({
    '.github/workflows/ci.yml': 'steps:\n  - run: npx --yes git+file:///agents-guard.git#v1 check --base main\n',
  });
  expect(await applied(project, planCi)).toEqual({ steps: [], notices: [] });
  expect(await applied(project, planCiRemoval)).toEqual({
    steps: [],
    notices: [expect.stringContaining('ci.yml still runs')],
  });
});

test('another workflow under our name is left alone, and the lines to add are given', async () => {
  const project = Project.committed({ [FILE]: 'name: theirs\n' });
  expect((await applied(project, planCi)).notices[0]).toMatch(/left alone\. Add this yourself:\nname: agents-guard\n/);
  await applied(project, planCiRemoval);
  expect(project.read(FILE)).toBe('name: theirs\n');
});

test('the pull request that adds all that install writes passes the gate', async () => {
  const project = Project.committed(SHOP);
  project.guard('install', '--husky', '--ci', 'books/guard@v1', '--agents', HOSTS.map(({ name }) => name).join());
  project.git('add', '-A');
  expect(project.git('diff', '--cached', '--name-only')).toMatch(/cursor[^]*workflows[^]*husky/);
  project.git('commit', '-qnm', 'Adopt the gate');
  expect(await project.findings({ base: 'HEAD~1' })).toEqual([]);
});

/** The workflow as it was first released. */
const RELEASED = `name: agents-guard

on:
  pull_request:

permissions:
  contents: read
  pull-requests: write

# Two runs at once could each start a comment.
concurrency:
  group: agents-guard-\${{ github.ref }}
  cancel-in-progress: true

jobs:
  agents-guard:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
      # The repository that holds your copy of agents-guard, and a commit or tag of it.
      - uses: books/guard@v1
`;

test.each([
  ['LF', (text) => text],
  ['a BOM and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
])('a released workflow, saved with %s, gains the merge queue once and keeps its actions', async (_, saved) => {
  const project = Project.committed({ [FILE]: saved(RELEASED) });
  expect(await status(project)).toBe('note');
  expect(await applied(project, planCi)).toEqual({ steps: [`edit ${FILE}`], notices: [] });
  expect(project.read(FILE)).toBe(saved(RELEASED.replace('pull_request:', 'pull_request:\n  merge_group:')));
  expect(await applied(project, planCi)).toEqual({ steps: [], notices: [] });
  expect(await status(project)).toBe('ok');
});

test('a released workflow is upgraded and renamed in one step, or removed whole', async () => {
  const [renamed, removed] = [Project.committed({ [FILE]: RELEASED }), Project.committed({ [FILE]: RELEASED })];
  expect(await applied(renamed, planCi, 'books/guard@v2')).toEqual({ steps: [`edit ${FILE}`], notices: [] });
  expect(renamed.read(FILE)).toMatch(/merge_group:[^]*books\/guard@v2\n$/);
  await applied(removed, planCiRemoval);
  expect(removed.exists('.github')).toBe(false);
});
