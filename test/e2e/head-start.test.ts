// The launcher's calls to git stand in for the program's own.
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { CART, copyIn, FALSE_CLAIM, guarded, succeeds } from '../support/hooks.js';
import { CLI, Project } from '../support/project.js';
import { RISK, SHOP } from '../support/shop.js';

const staged = (files) => guarded({ ...SHOP, '.agentsrc': { maxLines: 50 } }).stage(files);

/** What a run prints, and the git commands that it starts. */
function traced(project, command, args) {
  const { code, output } = project
    .write({ '.git/trace': '' })
    .run(command, args, { env: { GIT_TRACE: project.path('.git/trace') } });
  return { code, output, calls: project.read('.git/trace').match(/(?<=built-in: ).*/g) };
}

test.each([
  ['an ordinary commit', CART],
  ['an empty one', {}],
])('for %s, its two calls are the only ones, and the result is the same', (_, files) => {
  const project = staged(files);
  // The first commit after an edit of the instructions also binds their rules to files.
  const { code, output } = traced(project, process.execPath, [CLI, 'hook', 'pre-commit']);
  const launched = traced(project, '.git/hooks/pre-commit', []);
  expect(launched).toMatchObject({ code, output });
  expect(launched.calls).toHaveLength(2);
});

test('an ordinary commit needs no rule and no Markdown parser, which are in the second script', () => {
  const project = guarded(SHOP);
  succeeds(project.commit({ 'notes.txt': '' }));
  project.write({ [`${copyIn(project)}/dist/gate.cjs`]: null });
  const output = succeeds(project.commit(CART));
  expect(output).toContain(RISK);
  expect(output).not.toContain('nothing was checked');
  expect(project.commit(FALSE_CLAIM).output).toContain('nothing was checked');
});

test('an edit of the instructions reads in one call the blobs that the last one needed', () => {
  const project = guarded({
    ...SHOP,
    'web/AGENTS.md': 'See `web/gone.ts`.\n',
    'web/package.json': {},
    'web/.gitignore': 'x',
  });
  const edit = (task) => {
    project.stage({ 'AGENTS.md': `${SHOP['AGENTS.md']}- Run \`npm run ${task}\`.\n` });
    const { code, output, calls } = traced(project, '.git/hooks/pre-commit', []);
    return { code, output, reads: calls.filter((call) => call.includes('cat-file')).length };
  };
  const first = edit('coffee');
  expect(first.reads).toBeGreaterThan(2);
  expect(edit('toffee')).toEqual({ code: 1, output: first.output.replaceAll('coffee', 'toffee'), reads: 2 });
});

test('a head start that was cut short is not believed', () => {
  const env = { AGENTS_GUARD_HEAD_START_2: 'HEAD:.agentsrc' };
  const { code, output } = staged(CART).run(process.execPath, [CLI, 'hook', 'pre-commit'], {
    env,
    input: 'HEAD:.agentsrc missing\n',
  });
  expect([code, output]).toEqual([0, expect.stringContaining(RISK)]);
});

test('install leaves code and results that the first commit can use, and nothing in the repository', () => {
  const project = Project.committed(SHOP);
  const objects = project.git('count-objects');
  succeeds(project.guard('install'));
  expect([project.git('status', '--porcelain'), project.git('count-objects')]).toEqual(['', objects]);
  expect(project.read('.git/agents-guard/cache/results')).toContain('make seed');
  const gate = fs.readFileSync(project.path('.git/agents-guard/cache/gate'));
  expect(project.commit(FALSE_CLAIM).code).toBe(1);
  // Code that V8 had refused would have been replaced, and not added to.
  expect(project.read('.git/agents-guard/cache/hooks').split('\n')[0]).toMatch(/,rehearse .*,pre-commit /);
  expect(fs.readFileSync(project.path('.git/agents-guard/cache/gate')).equals(gate)).toBe(true);
});
