// Runs the steps of action.yml as a runner does, in a copy of this project that has no dist and no node_modules.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { startGitHub, TOKENS } from '../action/github.js';
import { PACKAGE_ROOT, Project, scratchFolder } from '../support/project.js';
import { RISK, SHOP } from '../support/shop.js';

async function runSteps(actionPath, workspace, token, env) {
  const { inputs, runs } = parse(fs.readFileSync(path.join(actionPath, 'action.yml'), 'utf8'));
  const github = { action_path: actionPath, token };
  const expand = (text) =>
    text.replace(/\$\{\{ (\w+)\.(\w+) \}\}/g, (_, context, key) =>
      context === 'inputs' ? expand(inputs[key].default) : github[key],
    );
  for (const step of runs.steps) {
    const own = Object.fromEntries(Object.entries(step.env ?? {}).map(([name, value]) => [name, expand(value)]));
    await promisify(execFile)(step.shell, ['--noprofile', '--norc', '-eo', 'pipefail', '-c', expand(step.run)], {
      cwd: path.resolve(workspace, expand(step['working-directory'])),
      env: { ...process.env, GITHUB_ACTION_PATH: actionPath, ...env, ...own },
    });
  }
}

test('the action builds itself, comments, and installs no hooks', { timeout: 600_000 }, async () => {
  const tracked = new Project(PACKAGE_ROOT).git('ls-files', '-z').split('\0');
  const present = tracked.filter((file) => file && fs.existsSync(path.join(PACKAGE_ROOT, file)));
  const action = Project.committed(
    Object.fromEntries(present.map((file) => [file, fs.readFileSync(path.join(PACKAGE_ROOT, file))])),
  );
  const shop = Project.committed(SHOP);
  shop.commit({ 'src/cart/total.ts': 'export const total = 2;\n' });
  const [base, head] = ['HEAD~', 'HEAD'].map((revision) => ({ sha: shop.git('rev-parse', revision).trim() }));
  const event = path.join(scratchFolder(), 'event.json');
  fs.writeFileSync(event, JSON.stringify({ pull_request: { number: 7, base, head } }));
  const github = await startGitHub(shop.dir);
  onTestFinished(github.stop);

  const hooks = () => [action, shop].map((each) => [each.read('.git/config'), fs.readdirSync(each.path('.git/hooks'))]);
  const before = hooks();
  await runSteps(action.dir, shop.dir, TOKENS.workflow, {
    NODE_ENV: 'production',
    GITHUB_EVENT_PATH: event,
    GITHUB_REPOSITORY: 'books/shop',
    GITHUB_API_URL: github.url,
    GITHUB_SERVER_URL: github.url,
  });
  expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining(RISK)]);
  expect(hooks()).toEqual(before);
  expect(action.exists('.husky/_')).toBe(false);
  expect(shop.git('status', '--porcelain', '--ignored')).toBe('');
});
