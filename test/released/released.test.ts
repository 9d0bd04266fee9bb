// What users have stored with a release keeps working. Each folder here holds what one release wrote, and is never to
// be edited: installs.json has each set-up's files before and after its `install`.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { blocked, CART, FALSE_CLAIM, guarded, linkPackage, succeeds, times } from '../support/hooks.js';
import { Project } from '../support/project.js';
import { RISK, SHOP } from '../support/shop.js';

const RELEASES = fs.readdirSync(import.meta.dirname).filter((name) => !/\.[jt]s$/.test(name));
const storedBy = (release, name) => fs.readFileSync(path.join(import.meta.dirname, release, name), 'utf8');
/** The team keeps its own version of another's action. */
const contents = (project, files) =>
  files.map((file) => project.exists(file) && project.read(file).replace(/checkout@v\d/, 'checkout'));

describe.each(RELEASES)('%s', (release) => {
  const stored = (name) => storedBy(release, name);
  const INSTALLS = JSON.parse(stored('installs.json'));

  function before(name) {
    const project = Project.committed({ ...SHOP, ...INSTALLS[name].before });
    if (name === 'hooks folder') project.git('config', 'core.hooksPath', '.githooks');
    return project;
  }

  /** Git's own hooks folder got the same scripts in every set-up that left git looking there. */
  function installed(name) {
    const { after, settings } = INSTALLS[name];
    const project = before(name).write({ ...('core.hookspath' in settings ? {} : INSTALLS.plain.after), ...after });
    for (const [key, value] of Object.entries(settings)) project.git('config', key, value);
    if (name === '--husky') succeeds(project.run(process.execPath, [path.resolve('node_modules/husky/bin.js')]));
    return project;
  }

  describe.each(Object.keys(INSTALLS))('%s', (name) => {
    const { flags, after } = INSTALLS[name];

    test('is upgraded once, to what a first install writes, and guards', () => {
      const [project, fresh] = [installed(name), before(name)];
      for (const each of [project, fresh]) succeeds(each.guard('install', ...flags));
      const parsed = (each) =>
        contents(each, Object.keys(after)).map((text) => (text && text.startsWith('{') ? JSON.parse(text) : text));
      expect(parsed(project)).toEqual(parsed(fresh));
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
    const project = before('hooks folder');
    succeeds(project.guard('install'));
    project.write({ '.git/agents-guard/launch': stored('launch') });
    expect(project.commit(FALSE_CLAIM)).toMatchObject(blocked('restock'));
  });

  test('a plain install leaves no bare husky in "prepare"', () => {
    const project = installed('--husky');
    succeeds(project.guard('install'));
    expect(JSON.parse(project.read('package.json')).scripts.prepare).toMatch(/^\(husky \|\| echo skipped\)/);
  });

  test('what its init and learn wrote, and its example config, still open', () => {
    const project = guarded({ ...SHOP, ...JSON.parse(stored('drafts.json')) });
    succeeds(project.guard('check'));
    expect(succeeds(project.commit(CART))).toContain(RISK);
    project.write({ '.agentsrc': stored('example-config.json') });
    succeeds(project.guard('check'));
  });

  test.runIf(release !== '066abca')('a document that its trim made is still checked as instructions', () => {
    const project = guarded({ ...SHOP, ...JSON.parse(stored('trimmed.json')) });
    expect(project.commit({ Makefile: 'other:\n\t@echo other\n' })).toMatchObject(blocked('make seed'));
  });
});
