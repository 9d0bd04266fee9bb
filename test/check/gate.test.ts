import { describe, expect, test } from 'vitest';
import { runCheck } from '../../src/check/request.js';
import { Project } from '../support/project.js';
import { AGENTS, ruleLines, SCRIPTS, SHOP } from '../support/shop.js';

const STALE = `${AGENTS}- Warm the cache with \`make warm\`.\n`;
const PAGE = { 'src/pages/home.ts': 'edited' };
const WITHOUT_E2E = { 'package.json': { scripts: { test: SCRIPTS.test, build: SCRIPTS.build } } };

const summary = ({ severity, rule, subject }) => [severity, rule, subject].filter(Boolean).join(' ');
const verdictOf = async (project) => (await project.findings({ staged: true })).map(summary);
const verdict = (before, change) => verdictOf(Project.committed({ ...SHOP, ...before }).stage(change));

describe.each([
  ['touched', [], ['error unknown-command warm'], ['error unknown-command test:e2e']],
  ['new', [], ['warn unknown-command warm'], ['error unknown-command test:e2e']],
  [
    'all',
    ['error unknown-command warm'],
    ['error unknown-command warm'],
    ['error unknown-command test:e2e', 'error unknown-command warm'],
  ],
])('with an old error, and "block": "%s"', (block, unrelated, edit, caused) => {
  const before = { 'AGENTS.md': STALE, '.agentsrc': { block } };
  test('an unrelated commit', async () => expect(await verdict(before, PAGE)).toEqual(unrelated));
  test('an edit that moves its line', async () =>
    expect(await verdict(before, { 'AGENTS.md': `${ruleLines(1)}\n${STALE}` })).toEqual(edit));
  test('a commit that causes another', async () => expect(await verdict(before, WITHOUT_E2E)).toEqual(caused));
});

test('an old error stays old when its command is only written anew', async () => {
  const before = { 'AGENTS.md': `${AGENTS}- Run \`make "wa"rm\`.\n`, '.agentsrc': { block: 'new' } };
  expect(await verdict(before, { 'AGENTS.md': `${STALE}- Run \`make cool\`.\n` })).toEqual([
    'warn unknown-command warm',
    'error unknown-command cool',
  ]);
});

test('a file over the cap may shrink or stay, but not grow', async () => {
  const project = Project.committed({ 'AGENTS.md': ruleLines(130) });
  expect(await verdictOf(project.stage({ 'AGENTS.md': ruleLines(125) }))).toEqual(['warn max-lines']);
  expect(await verdictOf(project.stage({ 'AGENTS.md': `\n${ruleLines(130)}` }))).toEqual(['warn max-lines']);
  expect(await verdictOf(project.stage({ 'AGENTS.md': ruleLines(131) }))).toEqual(['error max-lines']);
});

test('moving, copying or linking to a file with old errors is no edit of it', async () => {
  const old = STALE + ruleLines(130);
  const before = { 'AGENTS.md': null, 'CLAUDE.md': old };
  expect(await verdict(before, { 'CLAUDE.md': null, 'AGENTS.md': old })).toEqual([]);
  expect(await verdict(before, { 'AGENTS.md': old })).toEqual([]);
  expect(await verdict(before, { 'AGENTS.md': { link: 'CLAUDE.md' } })).toEqual([]);
  expect(await verdict(before, { 'AGENTS.md': old, 'CLAUDE.md': { link: 'AGENTS.md' } })).toEqual([]);
});

test('moving the text to AGENTS.md and leaving an import behind is no edit of it', async () => {
  const old = STALE + ruleLines(130);
  expect(
    await verdict({ 'AGENTS.md': null, 'CLAUDE.md': old }, { 'AGENTS.md': old, 'CLAUDE.md': '@AGENTS.md\n' }),
  ).toEqual([]);
});

test('a change of mode or of line ends is no edit', async () => {
  const project = Project.committed({ ...SHOP, 'AGENTS.md': STALE });
  project.git('update-index', '--chmod=+x', 'AGENTS.md');
  expect(await verdictOf(project)).toEqual([]);
  expect(await verdictOf(project.stage({ 'AGENTS.md': STALE.replaceAll('\n', '\r\n') }))).toEqual([]);
});

test('moving a map with an old error, or changing its line ends, is no edit of it', async () => {
  const map = `{\n"groups": [{ "id": "all", "files": ["**"], "checks": [{ "run": "make warm" }] }]\n}\n`;
  const elsewhere = { '.agents/map.json': null, '.readfirst/map.json': map };
  expect(await verdict(elsewhere, { '.readfirst/map.json': null, '.agents/map.json': map })).toEqual([]);
  const rewritten = (text) => verdict({ '.agents/map.json': map }, { '.agents/map.json': text });
  expect(await rewritten(map.replaceAll('\n', '\r\n'))).toEqual([]);
  expect(await rewritten(map.replace('all', 'shop'))).toEqual(['error unknown-command warm']);
});

test("an edit of a link's target is an edit of the instructions", async () => {
  const before = { 'AGENTS.md': { link: 'guide.md' }, 'guide.md': AGENTS };
  expect(await verdict(before, { 'guide.md': STALE })).toEqual(['error unknown-command warm']);
});

test('a commit that edits the config shows the standing problems as warnings', async () => {
  const before = { 'AGENTS.md': STALE, 'loose/a.ts': '' };
  expect(await verdict(before, { '.agentsrc': { maxLines: 3 } })).toEqual([
    'warn map-coverage loose/',
    'warn max-lines',
    'warn unknown-command warm',
  ]);
  expect(await verdict(before, { 'package.json': { ...SHOP['package.json'], version: '2.0.0' } })).toEqual([]);
});

test('mending a manifest is not blamed for what it brings to light', async () => {
  expect(await verdict({ 'package.json': '{' }, WITHOUT_E2E)).toEqual([]);
});

test('an unstaged edit of the config that would change the verdict is pointed out', async () => {
  const project = Project.committed({ '.agentsrc': { maxLines: 5 } }).stage({ 'AGENTS.md': ruleLines(6) });
  const notice = async (config) =>
    (await runCheck(project.write({ '.agentsrc': config }).repository(), { staged: true })).notice;
  expect(await notice({ maxLines: 9 })).toContain('.agentsrc has an unstaged edit, with which this commit would pass');
  expect(await notice({ maxLines: 4 })).toBeUndefined();
});

test('concluding a merge is blamed only for what no parent has', async () => {
  const project = Project.committed(SHOP);
  project.git('checkout', '-qb', 'side');
  project.commit({ 'AGENTS.md': STALE });
  project.git('checkout', '-q', 'main');
  project.commit(PAGE);
  project.git('merge', '--no-commit', 'side');
  expect(await verdictOf(project)).toEqual([]);
  expect(await verdictOf(project.stage(WITHOUT_E2E))).toEqual(['error unknown-command test:e2e']);
});

test("a merge that joins one side's command to the other side's removal is blocked", async () => {
  const project = Project.committed({ ...SHOP, Makefile: `${SHOP.Makefile}warm:\n\t@true\n` });
  project.git('checkout', '-qb', 'side');
  project.commit({ Makefile: SHOP.Makefile });
  project.git('checkout', '-q', 'main');
  project.commit({ 'AGENTS.md': `${AGENTS}- Warm the cache with \`make warm\`.\n` });
  project.git('merge', '--no-commit', 'side');
  expect(await verdictOf(project)).toEqual(['error unknown-command warm']);
});

test("a manifest or a config that is a link is read from its target's staged text", async () => {
  const makefile = { Makefile: { link: 'main.mk' }, 'main.mk': SHOP.Makefile };
  expect(await verdict(makefile, { 'AGENTS.md': STALE, 'main.mk': `${SHOP.Makefile}warm:\n\t@true\n` })).toEqual([]);
  expect(await verdict(makefile, { 'main.mk': 'warm:\n\t@true\n' })).toEqual(['error unknown-command seed']);
  const config = { '.agentsrc': { link: 'limits.json' }, 'limits.json': { maxLines: 7 } };
  expect(await verdict(config, { 'AGENTS.md': AGENTS + ruleLines(3), 'limits.json': { maxLines: 10 } })).toEqual([]);
});

test('under "new", another mention of an old error is new, and a reworded one is not', async () => {
  const project = Project.committed({ ...SHOP, 'AGENTS.md': STALE, '.agentsrc': { block: 'new' } });
  const levels = async (text) =>
    (await project.stage({ 'AGENTS.md': text }).findings({ staged: true })).map(({ severity }) => severity);
  expect(await levels(`- Before a release: \`make warm\`\n\n${STALE}`)).toEqual(['error', 'warn']);
  expect(await levels(STALE.replace('Warm the cache', 'Fill the cache'))).toEqual(['warn']);
});

test('a bad config that is mended on disk alone is pointed out', async () => {
  const project = Project.staged({ '.agentsrc': { maxLine: 5 } }).write({ '.agentsrc': { maxLines: 5 } });
  await expect(verdictOf(project)).rejects.toMatchObject({ hint: expect.stringContaining('unstaged edit') });
});

test('saving a legacy file as UTF-8 is not blamed for its length, unless it grows', async () => {
  const before = { 'AGENTS.md': Buffer.from(`${ruleLines(130)}- caf\xE9\n`, 'latin1') };
  expect(await verdict(before, { 'AGENTS.md': `${ruleLines(130)}- café\n` })).toEqual(['warn max-lines']);
  expect(await verdict(before, { 'AGENTS.md': `${ruleLines(131)}- café\n` })).toEqual(['error max-lines']);
});

test('a merge is not blamed for what one side wrote in a file that the other moved', async () => {
  const text = ruleLines(20);
  const project = Project.committed({ Makefile: SHOP.Makefile, 'old/AGENTS.md': text });
  project.git('checkout', '-qb', 'side');
  project.commit({ 'old/AGENTS.md': `${text}- Warm the cache with \`make warm\`.\n` });
  project.git('checkout', '-q', 'main');
  project.commit({ 'old/AGENTS.md': null, 'new/AGENTS.md': text });
  project.git('merge', '--no-commit', 'side');
  expect(await verdictOf(project)).toEqual([]);
});

test('a map is judged through a link to its folder', async () => {
  const before = { '.agents': { link: '.claude' }, '.claude/map.json': { ignore: ['**'] } };
  expect(await verdictOf(Project.committed(before).stage({ '.claude/map.json': '{' }))).toEqual(['error map-invalid']);
});

test("a map's fault keeps its identity when a group is put above it", async () => {
  const before = { '.agentsrc': { block: 'new' }, '.agents/map.json': { groups: [{ id: 'a' }] } };
  const groups = [{ id: 'b', files: ['**'] }, { id: 'a' }];
  expect(await verdict(before, { '.agents/map.json': { groups } })).toEqual(['warn map-invalid']);
});

test('a file that is ignored is not judged through a link to it', async () => {
  const before = { '.agentsrc': { ignore: ['AGENTS.md'] }, 'CLAUDE.md': { link: 'AGENTS.md' } };
  expect(await verdict(before, { 'AGENTS.md': STALE })).toEqual([]);
});

describe('a line that was true on the way', () => {
  const MENU = { 'src/ui/menu.ts': 'export const menu = [];\n' };
  const SAYS_MENU = { 'AGENTS.md': `${AGENTS}- Copy the layout of \`menu.ts\`.\n` };
  const NO_MENU = { 'src/ui/menu.ts': null };
  const BASE = { ...SHOP, '.agents/map.json': null };

  async function verdictOfBranch(before, ...commits) {
    const project = Project.committed({ ...BASE, ...before });
    project.git('checkout', '-qb', 'topic');
    for (const files of commits) project.commit(files);
    return (await project.findings({ base: 'main' })).map(summary);
  }

  test.each([
    ['then breaks it', MENU, [SAYS_MENU, PAGE, NO_MENU]],
    [
      'breaks it, and goes on for long',
      MENU,
      [SAYS_MENU, NO_MENU, ...[...'abcdef'].map((name) => ({ [`${name}.txt`]: name }))],
    ],
    ['makes it true, and then breaks it', {}, [SAYS_MENU, MENU, NO_MENU, PAGE]],
  ])('fails a branch that writes it, %s', async (_, before, commits) => {
    expect(await verdictOfBranch(before, ...commits)).toEqual(['error removed-path menu.ts']);
  });

  test.each([
    ['mends it', [SAYS_MENU, NO_MENU, { 'AGENTS.md': AGENTS }]],
    ['brings the file back', [SAYS_MENU, NO_MENU, MENU]],
    ['writes it with the deletion', [PAGE, { ...SAYS_MENU, ...NO_MENU }, { 'notes.txt': '' }]],
  ])('passes a branch that %s', async (_, commits) => {
    expect(await verdictOfBranch(MENU, ...commits)).toEqual([]);
  });

  test('does not blame a branch for a line that main broke, and that it merged', async () => {
    const project = Project.committed({ ...BASE, ...MENU, ...SAYS_MENU });
    project.git('checkout', '-qb', 'topic');
    project.commit({ 'AGENTS.md': `${SAYS_MENU['AGENTS.md']}- Dates are in UTC.\n` });
    project.git('checkout', '-q', 'main');
    project.commit(NO_MENU);
    project.git('checkout', '-q', 'topic');
    project.git('merge', '-q', '--no-edit', 'main');
    expect(await project.findings({ base: 'main' })).toEqual([]);
  });

  test('blocks the amend that brings it back, with a command that repairs it', async () => {
    const project = Project.committed({ ...BASE, ...MENU, ...SAYS_MENU });
    const mended = { 'AGENTS.md': SAYS_MENU['AGENTS.md'].replace('menu.ts', 'nav.ts') };
    project.commit({ ...NO_MENU, 'src/ui/nav.ts': MENU['src/ui/menu.ts'], ...mended });
    expect(await project.stage(SAYS_MENU).findings({ staged: true })).toMatchObject([
      {
        severity: 'error',
        message: expect.stringContaining('it is back'),
        hint: expect.stringContaining("fix --base 'HEAD~1'"),
      },
    ]);
    project.guard('fix', '--base', 'HEAD~1');
    expect(project.read('AGENTS.md')).toBe(mended['AGENTS.md']);
  });
});
