import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { CART, siteOf } from '../support/hooks.js';
import { planInstall } from '../../src/install/install.js';
import { CLI, Project, scratchFolder } from '../support/project.js';
import { MAP, RISK, SHOP } from '../support/shop.js';

const SETTINGS = { '.claude/settings.json': { permissions: { deny: ['Read(.env)'] } } };
const status = (project) => project.git('status', '--porcelain', '--untracked-files=no');

describe('in a sparse checkout', () => {
  function sparse(files) {
    const project = Project.committed({ ...SHOP, ...files });
    project.git('sparse-checkout', 'set', 'src');
    return project;
  }
  const cause = (file) => expect.stringContaining(`${file} is tracked, but not in this sparse checkout`);

  test("install leaves the team's agent settings and husky hook alone", () => {
    const project = sparse({ ...SETTINGS, '.husky/pre-commit': 'echo theirs\n' });
    expect(project.guard('install', '--agents', 'claude').output).toEqual(cause('.claude/settings.json'));
    expect(project.guard('install', '--husky')).toMatchObject({ code: 1, output: cause('.husky/pre-commit') });
    expect([status(project), project.exists('.husky')]).toEqual(['', false]);
  });

  test('learn leaves the map alone, and works after the command that it gives', () => {
    const project = sparse();
    const learn = () => project.guard('learn', 'Totals include VAT.', '--files', 'src/cart/**');
    const refused = learn();
    expect(refused).toMatchObject({ code: 1, output: cause('.agents/map.json') });
    project.git(.../`git (.*?)`/.exec(refused.output)[1].split(' '));
    expect([learn().code, project.read('.agents/map.json')]).toEqual([0, expect.stringContaining(RISK)]);
  });

  test("an agent and context get the map's notes", () => {
    const project = sparse();
    const file = project.path('src/cart/total.ts');
    const input = JSON.stringify({
      hook_event_name: 'PostToolUse',
      session_id: 'one',
      cwd: project.dir,
      tool_name: 'Read',
      tool_input: { file_path: file },
    });
    expect(project.run(process.execPath, [CLI, 'hook', 'agent', 'claude'], { input }).stdout).toContain(RISK);
    expect(project.guard('context', file).output).toContain('.agents/map.json');
  });
});

test.each(['.husky', '.husky/_'])('install --husky writes nothing through a link at %s', (link) => {
  const outside = scratchFolder();
  const project = Project.committed({ ...SHOP, [link]: { link: outside } });
  const output = expect.stringContaining(`${link} is a link out of the repository`);
  expect(project.guard('install', '--husky')).toMatchObject({ code: 1, output });
  expect([fs.readdirSync(outside), status(project)]).toEqual([[], '']);
});

test('a hook that is saved after install has made its plan is kept', async () => {
  const project = Project.committed(SHOP);
  const { steps } = planInstall(await siteOf(project), {});
  project.write({ '.git/hooks/pre-commit': 'echo theirs\n' });
  const step = steps.find(({ target }) => target === '.git/hooks/pre-commit');
  expect(() => step.apply()).toThrow('.git/hooks/pre-commit changed while this was running');
  expect(project.read('.git/hooks/pre-commit')).toBe('echo theirs\n');
});

describe('a map that git ignores', () => {
  const WAY = 'git add -f .agents/map.json';
  const ignoring = () => Project.committed({ ...SHOP, '.gitignore': '.agents/\n' });

  test('is used by every command, which says how to share it until that is done', () => {
    const project = ignoring().stage(CART);
    const commands = [
      ['check'],
      ['read', 'src/cart/total.ts'],
      ['verify', '--dry-run'],
      ['learn', 'Totals include VAT.', '--files', 'src/cart/**'],
      ['hook', 'pre-commit'],
    ];
    const telling = () => commands.filter((args) => project.guard(...args).output.includes(WAY));
    expect(telling()).toEqual(commands);
    expect(project.guard('prompt').code).toBe(0);
    project.git(...WAY.split(' ').slice(1));
    expect(telling()).toEqual([]);
  });

  test('is checked, but blocks no commit', async () => {
    const project = ignoring().write({ '.agents/map.json': '{' }).stage(CART);
    expect((await project.findings()).map(({ rule }) => rule)).toEqual(['map-invalid']);
    expect(project.guard('hook', 'pre-commit').code).toBe(0);
  });

  test('follows a move under fix', () => {
    const project = ignoring().write({ '.agents/map.json': MAP });
    project.git('mv', 'src/cart', 'src/basket');
    project.guard('fix');
    expect(project.read('.agents/map.json')).toContain('src/basket/**');
  });
});
