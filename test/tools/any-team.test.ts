// A team with no package.json, from the first install to CI. npx fetches from a registry on loopback.
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { parse } from 'yaml';
import { blocked, cloneOf, succeeds, withEnvironment } from '../support/hooks.js';
import { binOf, hasPackageManager, NEW_NODE } from '../support/package-managers.js';
import { Project, scratchFolder } from '../support/project.js';
import { publishDependencies, startRegistry, userOf } from '../support/registry.js';
import { findTool } from '../support/tools.js';

const SLOW = 600_000;
const AGENTS = '- Sample data: `make seed`\n';
const GO = { 'go.mod': 'module shop\n', Makefile: 'seed:\n\t@echo seeded\n', 'AGENTS.md': AGENTS };
const BAD = { Makefile: 'fill:\n\t@echo seeded\n' };
const GOOD = { 'AGENTS.md': `${AGENTS}- Dates are in UTC.\n` };

let registry;
beforeAll(async () => {
  registry = await startRegistry();
  return registry.stop;
});
beforeAll(() => publishDependencies(registry), SLOW);

function adopted(files, ...flags) {
  const project = Project.committed({ ...GO, ...files }, { prefix: 'our shop ' });
  succeeds(project.guard('install', '--team', ...flags));
  succeeds(project.commit({}));
  return project;
}

/** A branch whose first commit holds `files`, as CI checks it out: its last commit alone, and no other ref. */
function shallowCheckout(project, files) {
  project.git('checkout', '-qB', 'topic', 'main');
  for (const each of [files, { 'a.go': '' }, { 'b.go': '' }]) project.commit(each, '--no-verify');
  const checkout = new Project(scratchFolder('checkout-'));
  project.git('clone', '-q', '--depth=1', '--branch=topic', `file://${project.dir}`, checkout.dir);
  return checkout;
}

test.for(['npm 11', 'npm 12'])(
  'under %s the committed script guards a teammate',
  { timeout: SLOW },
  (npm, { skip }) => {
    skip(!hasPackageManager(npm));
    const teammate = cloneOf(adopted({}));
    succeeds(teammate.run('node', ['setup.mjs'], { cwd: teammate.path('.agents'), env: userOf(registry, binOf(npm)) }));
    expect(teammate.git('status', '--porcelain')).toBe('');
    expect(teammate.commit(BAD)).toMatchObject(blocked('git agents-guard fix'));
  },
);

test.skipIf(!findTool('pre-commit'))(
  'under the pre-commit framework a teammate is told the command, and is guarded after it',
  () => {
    const teammate = cloneOf(adopted({ '.pre-commit-config.yaml': 'repos: []\n' }));
    withEnvironment(teammate, { ...userOf(registry), PRE_COMMIT_HOME: scratchFolder('home-') });
    succeeds(teammate.run(findTool('pre-commit'), ['install']));
    const [, command] = /To install it, run (.*)/.exec(succeeds(teammate.commit(GOOD)));
    succeeds(teammate.run('sh', ['-c', command]));
    expect(teammate.commit(BAD)).toMatchObject(blocked('git agents-guard fix'));
  },
  SLOW,
);

test(
  "the workflow's step fails a bad branch and passes a good one",
  () => {
    const [project, user] = [adopted({}, '--ci'), userOf(registry)];
    const { run } = parse(project.read('.github/workflows/agents-guard.yml')).jobs['agents-guard'].steps.at(-1);
    const job = (files) => {
      const checkout = shallowCheckout(project, files);
      const [base, head] = ['main', 'topic'].map((name) => ({ sha: project.git('rev-parse', name).trim() }));
      const event = new Project(scratchFolder()).write({ event: { pull_request: { number: 7, base, head } } });
      return checkout.run('bash', ['-ec', run], { env: { ...user, GITHUB_EVENT_PATH: event.path('event') } });
    };
    expect(job(BAD)).toMatchObject(blocked(`${run.replace(/action$/, 'fix')} --base`));
    succeeds(job(GOOD));
  },
  SLOW,
);

test.skipIf(!NEW_NODE || !findTool('gitlab-ci-local') || !findTool('rsync')).each([
  [
    'a merge request',
    {},
    (base) => ['CI_PIPELINE_SOURCE=merge_request_event', `CI_MERGE_REQUEST_DIFF_BASE_SHA=${base}`],
  ],
  [
    'a branch',
    {
      '.gitlab-ci.yml':
        'stages: [verify]\ndefault:\n  before_script: [exit 9]\nvet:\n  stage: verify\n  script: go vet\n',
    },
    () => [],
  ],
])(
  "for %s, GitLab's job fails a bad change and passes a good one",
  (_, files, variablesFor) => {
    const [project, env] = [adopted(files, '--ci', 'gitlab'), userOf(registry)];
    env.PATH += path.delimiter + path.dirname(findTool('rsync'));
    const variables = ['CI_DEFAULT_BRANCH=main', ...variablesFor(project.git('rev-parse', 'main').trim())];
    const job = (change) => {
      const checkout = shallowCheckout(project, change);
      // It holds the file to GitLab's schema before it runs anything.
      const args = ['agents-guard', '--force-shell-executor', ...variables.flatMap((each) => ['--variable', each])];
      const result = checkout.run(NEW_NODE, [findTool('gitlab-ci-local'), ...args], { env });
      const rules =
        checkout.exists('gl-code-quality-report.json') && JSON.parse(checkout.read('gl-code-quality-report.json'));
      return { ...result, rules: rules && rules.map(({ check_name }) => check_name) };
    };
    expect(job(BAD)).toMatchObject({ ...blocked('"seed"'), rules: ['unknown-command'] });
    expect(job(GOOD)).toMatchObject({ code: 0, rules: [] });
  },
  SLOW,
);
