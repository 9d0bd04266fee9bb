import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { diagnoseCi, planCi, planCiRemoval } from '../../src/install/ci/index.js';
import { siteOf } from '../support/hooks.js';
import { Project } from '../support/project.js';
import { applied } from './planned.js';

const FILE = '.gitlab-ci.yml';
const LINT = 'lint:\n  script: make lint\n';
const FOR_MERGE_REQUESTS = { rules: [{ if: expect.stringContaining('merge_request_event') }, expect.anything()] };
const AS_THE_OTHERS = { except: ['tags'] };

test.each([
  ['no file', undefined, { stage: 'test', ...FOR_MERGE_REQUESTS }],
  ['branch pipelines', LINT, AS_THE_OTHERS],
  ['a BOM, CRLF and no last line end', `\uFEFF${LINT.trim().replaceAll('\n', '\r\n')}`, AS_THE_OTHERS],
  ['rules', `${LINT}  rules:\n    - if: $CI_PIPELINE_SOURCE == 'merge_request_event'\n`, FOR_MERGE_REQUESTS],
  ['only', `${LINT}  only: [merge_requests]\n`, FOR_MERGE_REQUESTS],
  ['a rule against them', `${LINT}  rules:\n    - if: $CI_MERGE_REQUEST_IID\n      when: never\n`, AS_THE_OTHERS],
  ['a workflow', `workflow:\n  rules:\n    - if: $CI_MERGE_REQUEST_IID\n${LINT}`, AS_THE_OTHERS],
  ['stages of its own', `stages: [.pre, verify, ship]\n${LINT}`, { stage: 'verify' }],
  ['stages that may be included', 'include: ci/all.yml\n', { stage: '.post' }],
  ["GitLab's own tag", `${LINT}other:\n  script: !reference [lint, script]\n# the end\n`, { stage: 'test' }],
])('with %s, the job joins the pipelines that there are, and is taken out whole', async (_, text, expected) => {
  const project = Project.committed({ [FILE]: text ?? null });
  expect((await applied(project, planCi, 'gitlab')).notices).toEqual([]);
  expect(parse(project.read(FILE), { logLevel: 'error' })['agents-guard']).toMatchObject(expected);
  expect(diagnoseCi(await siteOf(project))).toMatchObject([{ status: 'ok' }]);
  expect(await applied(project, planCi)).toEqual({ steps: [], notices: [] });
  await applied(project, planCiRemoval);
  expect(project.git('status', '--porcelain')).toBe('');
});

test('a job that the team has changed gets a new pin and nothing else, and is not removed', async () => {
  const project = Project.committed({ [FILE]: LINT });
  await applied(project, planCi);
  const tuned = project.read(FILE).replace('node:22', 'node:24').replace('--quiet', '--verbose');
  project.write({ [FILE]: tuned.replace(/file:\S+/, 'agents-guard@0.1.9') });
  await applied(project, planCi);
  expect(project.read(FILE)).toBe(tuned);
  expect(await applied(project, planCiRemoval)).toEqual({
    steps: [],
    notices: [expect.stringContaining('still runs')],
  });
});

test('a file that does not parse is left alone, and the job is printed', async () => {
  const { steps, notices } = await applied(Project.committed({ [FILE]: 'spec: {}\n---\nlint: {}\n' }), planCi);
  expect([steps, notices]).toEqual([[], [expect.stringMatching(/left alone.*\nagents-guard:\n/)]]);
});
