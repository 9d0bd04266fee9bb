import fs from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { copyIn, succeeds } from '../support/hooks.js';
import { Project, scratchFolder } from '../support/project.js';
import { SHOP } from '../support/shop.js';

const HOOK = '.git/hooks/pre-commit';

let healthy;
beforeAll(() => {
  healthy = Project.committed({ ...SHOP, '.agentsrc': { maxLines: 80 } });
  succeeds(healthy.guard('install'));
});

function copied() {
  const project = new Project(scratchFolder());
  fs.cpSync(healthy.dir, project.dir, { recursive: true });
  return project;
}

function problemsIn(project) {
  const { code, stdout } = project.guard('doctor', '--format', 'json');
  const problems = JSON.parse(stdout).checks.filter(({ status }) => status === 'problem');
  expect(code).toBe(problems.length > 0 ? 1 : 0);
  return problems;
}

test('names the hooks, the program, the config and the map in force', () => {
  const output = succeeds(healthy.guard('doctor'));
  expect(output).toMatch(/pre-commit +runs from \.git\/hooks\/pre-commit/);
  expect(output).toMatch(/program +the private copy/);
  expect(output).toMatch(/config +\.agentsrc: 80 lines/);
  expect(output).toMatch(/map +\.agents\/map\.json: 2 groups/);
});

test.each([
  ['does not call', (project) => project.write({ [HOOK]: '#!/bin/sh\nlint\n' })],
  ['is not executable', (project) => fs.chmodSync(project.path(HOOK), 0o644)],
  ['ends before it calls', (project) => project.write({ [HOOK]: project.read(HOOK).replace('\n', '\nexec lint\n') })],
  ['CRLF', (project) => project.write({ [HOOK]: project.read(HOOK).replaceAll('\n', '\r\n') })],
  ['sends git past our hook', (project) => project.git('config', 'core.hooksPath', '.githooks')],
  ['finds no agents-guard', (project) => fs.rmSync(project.path(copyIn(project)), { recursive: true })],
  ['is damaged', (project) => project.write({ [`${copyIn(project)}/dist/hooks.cjs`]: '' })],
])('finds that a hook or its program %s, and its command mends that', (words, damage) => {
  const project = copied();
  damage(project);
  const [{ message, mend }] = problemsIn(project);
  expect(message).toContain(words);
  succeeds(project.run('sh', ['-c', mend]));
  expect(problemsIn(project)).toEqual([]);
});

test('reports a config and a map that do not parse', () => {
  const project = copied();
  expect(problemsIn(project.write({ '.agents/map.json': '{' }))).toMatchObject([
    { subject: 'map', mend: 'git agents-guard check' },
  ]);
  expect(problemsIn(project.write({ '.agentsrc': { maxLine: 1 } }))).toMatchObject([
    { subject: 'config', message: expect.stringContaining('maxLines') },
  ]);
});
