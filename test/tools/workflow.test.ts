import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { planCi } from '../../src/install/ci/index.js';
import { applied } from '../install/planned.js';
import { PACKAGE_ROOT, Project, run } from '../support/project.js';
import { findTool, TOOLS_PATH } from '../support/tools.js';

const FILE = '.github/workflows/agents-guard.yml';
const actionlint = findTool('actionlint');

test.skipIf(!actionlint)('actionlint accepts the workflow, and the action with its inputs', async () => {
  const project = Project.committed({ 'guard/action.yml': fs.readFileSync(path.join(PACKAGE_ROOT, 'action.yml')) });
  const lint = () => project.run(actionlint, [], { env: { PATH: TOOLS_PATH } });
  await applied(project, planCi);
  expect(lint()).toMatchObject({ code: 0, output: '' });

  await applied(project, planCi, 'books/guard@v1');
  expect(lint()).toMatchObject({ code: 0, output: '' });

  // It reads the metadata of an action only when that is in the repository.
  const local = project.read(FILE).replace(/books.*/, './guard\n        with: { comment: false, path: . }');
  project.write({ [FILE]: local });
  expect(lint()).toMatchObject({ code: 0, output: '' });
  project.write({ [FILE]: local.replace('comment: false', 'coment: false') });
  expect(lint().output).toContain('"coment" is not defined');
});

test.skipIf(!actionlint).each(fs.readdirSync(path.join(PACKAGE_ROOT, '.github/workflows')))(
  "actionlint accepts this repository's %s",
  (name) => {
    const result = run(actionlint, [`.github/workflows/${name}`], { cwd: PACKAGE_ROOT, env: { PATH: TOOLS_PATH } });
    expect(result).toMatchObject({ code: 0, output: '' });
  },
);
