// What users have stored with the first release keeps working. The other files in this folder are what that release
// wrote, and are never to be edited: installs.json has each set-up's files before and after its `install`.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { blocked, CART, FALSE_CLAIM, guarded, linkPackage, succeeds, times } from '../support/hooks.js';
import { Project } from '../support/project.js';
import { RISK, SHOP } from '../support/shop.js';

const stored = (name) => fs.readFileSync(path.join(import.meta.dirname, name), 'utf8');
const INSTALLS = JSON.parse(stored('installs.json'));
const FIRST_LINE = 'f=node_modules/agents-guard/hooks/launch';

/** Git's own hooks folder got the same scripts in every set-up that left git looking there. */
function installed(name) {
  const { before, after, settings } = INSTALLS[name];
  const project = Project.committed({ ...SHOP, ...before });
  project.write({ ...('core.hookspath' in settings ? {} : INSTALLS.plain.after), ...after });
  for (const [key, value] of Object.entries(settings)) project.git('config', key, value);
  if (name === '--husky') succeeds(project.run(process.execPath, [path.resolve('node_modules/husky/bin.js')]));
  return project;
}

describe.each(Object.keys(INSTALLS))('%s', (name) => {
  const { flags, after } = INSTALLS[name];

  test('is upgraded once, and guards', () => {
    const project = installed(name);
    succeeds(project.guard('install', ...flags));
    expect(Object.keys(after).filter((file) => project.read(file).includes(FIRST_LINE))).toEqual([]);
    expect(JSON.parse(project.guard('install', ...flags, '--format', 'json').stdout).changes).toEqual([]);
    expect(times(succeeds(project.commit(CART)), RISK)).toBe(1);
    expect(project.commit(FALSE_CLAIM)).toMatchObject(blocked('restock'));
  });

  test.each(['as it is', 'after the upgrade'])('is uninstalled whole, %s', (when) => {
    const project = installed(name);
    if (when === 'after the upgrade') succeeds(project.guard('install', ...flags));
    succeeds(project.guard('uninstall'));
    expect(project.git('status', '--porcelain', '--ignored')).toBe('');
    expect(project.read('.git/config')).not.toContain('agents-guard');
    expect(succeeds(project.commit(FALSE_CLAIM))).not.toContain('agents-guard');
  });
});

test.each(['hooks folder', '--husky'])("the lines of %s start today's package", (name) => {
  const project = installed(name);
  linkPackage(project);
  expect(times(succeeds(project.commit(CART)), RISK)).toBe(1);
  expect(project.commit(FALSE_CLAIM)).toMatchObject(blocked('restock'));
});

test("its launcher starts today's program, and today's line starts its launcher", () => {
  const project = Project.committed({ ...SHOP, ...INSTALLS['hooks folder'].before });
  project.git('config', 'core.hooksPath', '.githooks');
  succeeds(project.guard('install'));
  project.write({ '.git/agents-guard/launch': stored('launch') });
  expect(project.commit(FALSE_CLAIM)).toMatchObject(blocked('restock'));
});

test('the bare husky that it put in "prepare" is mended by a plain install', () => {
  const project = installed('--husky');
  succeeds(project.guard('install'));
  expect(JSON.parse(project.read('package.json')).scripts.prepare).toBe('(husky || echo skipped)');
});

test('what its init and learn wrote, and its example config, still open', () => {
  const project = guarded({ ...SHOP, ...JSON.parse(stored('drafts.json')) });
  succeeds(project.guard('check'));
  expect(succeeds(project.commit(CART))).toContain(RISK);
  project.write({ '.agentsrc': stored('example-config.json') });
  succeeds(project.guard('check'));
});
