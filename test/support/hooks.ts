import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { planInstall, planUninstall } from '../../src/install/install.js';
import { openSite } from '../../src/install/site.js';
import { CLI, PACKAGE_ROOT, Project, scratchFolder } from './project.js';
import { AGENTS, RISK, SHOP } from './shop.js';

export const CART = { 'src/cart/total.ts': 'export const total = (priceCents: number) => priceCents + 1;\n' };
export const FALSE_CLAIM = { 'AGENTS.md': `${AGENTS}- Stock: \`make restock\`\n` };

export const times = (text, part) => text.split(part).length - 1;

/** A project whose every program, hooks included, gets `env`. */
export function withEnvironment(project, env) {
  const run = project.run.bind(project);
  project.run = (command, args, options) => run(command, args, { ...options, env: { ...env, ...options?.env } });
  return project;
}

export function cloneOf(project) {
  const clone = new Project(scratchFolder('clone-'));
  project.git('clone', '-q', '.', clone.dir);
  return clone;
}

/** As `npm install` of a local folder would. */
export function linkPackage(project, folder = '') {
  project.write({ [path.join(folder, 'node_modules/agents-guard')]: { link: PACKAGE_ROOT } });
  fs.appendFileSync(project.path('.git/info/exclude'), 'node_modules\n');
}

export const copyIn = (project) => `.git/agents-guard/${project.read('.git/agents-guard/paths').split('\n')[0]}`;

export function succeeds(result) {
  expect(result.code, result.output).toBe(0);
  return result.output;
}

export const passed = (output) => ({ code: 0, output });
export const blocked = (text) => ({ code: 1, output: expect.stringContaining(text) });

/** A repository with `files` committed, and then the hooks installed. */
export function guarded(files = SHOP, options = {}) {
  const project = Project.committed(files, options);
  succeeds(project.guard('install'));
  // Stories start with no cache, so that they try the code which fills it.
  fs.rmSync(project.path('.git/agents-guard/cache'), { recursive: true, force: true });
  return project;
}

export const siteOf = (project) => openSite(project.repository(), PACKAGE_ROOT);

/** Carries out a plan in this process, without the private copy, which most stories have no use for. */
export async function carryOut(plan) {
  for (const step of plan.steps.filter(({ target }) => !/^(alias.|.git\/)agents-guard$/.test(target)))
    await step.apply();
  return plan.notices.map(({ message, lines = [] }) => [message, ...lines].join('\n')).join('\n');
}

/** Both return the notices. */
export const install = async (project, request) => carryOut(planInstall(await siteOf(project), request));
export const uninstall = async (project) => carryOut(planUninstall(await siteOf(project)));

/** Commits on a new branch with no hooks, as a colleague would. */
function colleagueAdds(project, branch) {
  project.git('checkout', '-qb', branch);
  succeeds(project.commit({ [`${branch}/index.ts`]: 'export {};\n' }, '--no-verify'));
  project.git('checkout', '-q', 'main');
}

/** What a guarded clone of the shop does, whatever runs its hooks. Each thing is said once. */
export function expectGuarded(project) {
  expect(times(succeeds(project.commit(CART)), RISK)).toBe(1);

  const blocked = project.commit(FALSE_CLAIM);
  expect(blocked.code).toBe(1);
  expect(blocked.output).toContain('restock');
  project.git('reset', '-q', '--hard');

  const deletion = project.commit({ Makefile: null });
  expect(deletion.code).toBe(1);
  expect(deletion.output).toContain('make seed');
  project.git('reset', '-q', '--hard');

  colleagueAdds(project, 'search');
  expect(times(succeeds(project.run('git', ['merge', '-q', 'search'])), 'map-coverage')).toBe(1);

  colleagueAdds(project, 'reviews');
  succeeds(project.commit({ 'src/pages/home.ts': 'export const home = 2;\n' }));
  expect(succeeds(project.run('git', ['rebase', '-q', 'reviews']))).toContain('reviews/');
  expect(succeeds(project.run('git', ['commit', '-q', '--amend', '-m', 'reworded']))).not.toContain('map-coverage');
}

/** Install, be reminded, be stopped, merge, uninstall. `afterInstall` is for what a manager's own set-up would do. */
export function wholeStory(project, { flags = [], afterInstall = () => {} } = {}) {
  const start = project.git('rev-parse', 'HEAD').trim();
  const gitConfig = project.read('.git/config');
  succeeds(project.run(process.execPath, [CLI, 'install', ...flags]));
  const shared = project
    .git('status', '--porcelain', '-uall')
    .split('\n')
    .filter(Boolean)
    .map((line) => line.slice(3));
  afterInstall();
  expect(JSON.parse(project.guard('install', ...flags, '--format', 'json').stdout).changes).toEqual([]);
  succeeds(project.commit({}, '--allow-empty'));
  succeeds(project.run('git', ['agents-guard', 'doctor']));

  expectGuarded(project);

  succeeds(project.run('git', ['agents-guard', 'uninstall']));
  expect(project.read('.git/config')).toBe(gitConfig);
  if (shared.length > 0) expect(project.git('diff', start, '--', ...shared)).toBe('');
  expect(succeeds(project.commit(FALSE_CLAIM))).not.toContain('agents-guard');
  expect(project.exists('.git/agents-guard')).toBe(false);
  return shared;
}
