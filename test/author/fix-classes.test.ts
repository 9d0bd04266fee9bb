import { describe, expect, test } from 'vitest';
import { fix } from '../../src/author/fix/index.js';
import { Project } from '../support/project.js';

const lines = (count, line) => Array.from({ length: count }, (_, at) => `${line(at)}\n`).join('');
const LICENCE = lines(40, (at) => `// Clause ${at} of the licence.`);
const CODE = lines(10, (at) => `export const rate${at} = ${at};`);
const VALUES = lines(10, (at) => `key${at}: ${at}`);
const scripts = (all) => ({ 'package.json': { scripts: all } });
const moving = (from, to, text, next = text) => [{ [from]: text }, { [from]: null, [to]: next }];
const changed = (line, before, after) => Project.committed({ 'AGENTS.md': `${line}\n`, ...before }).stage(after);

describe('certain', () => {
  test.each([
    ['a file moved whole', '`src/tax.ts`', '`lib/vat.ts`', ...moving('src/tax.ts', 'lib/vat.ts', CODE)],
    [
      'with a new import',
      '`src/tax.ts`',
      '`lib/tax.ts`',
      ...moving('src/tax.ts', 'lib/tax.ts', CODE, `import './a';\n${CODE}`),
    ],
    ['a folder', '`src/tax/`', '`src/vat/`', ...moving('src/tax/a.ts', 'src/vat/a.ts', CODE)],
    ['a task', '`npm run a`', '`npm run b`', scripts({ a: 'tsc', c: 'x' }), scripts({ c: 'y', b: 'tsc' })],
    [
      'a target',
      '`make a`',
      '`make b`',
      { Makefile: '.PHONY: a\na: X=1\na:\n\tcc $(X)\n' },
      { Makefile: '.PHONY: b c\nb: X=1\nb:\n\tcc $(X)\nc:\n' },
    ],
  ])('%s', async (_, old, next, before, after) => {
    const project = changed(`Use ${old}.`, before, after);
    expect((await fix(project.repository())).edits).toMatchObject([{ class: 'certain' }]);
    expect(project.read('AGENTS.md')).toBe(`Use ${next}.\n`);
  });
});

describe('only suggested', () => {
  const nox = (python, name) => ({
    'noxfile.py': `import nox\n\n@nox.session(python="${python}")\ndef ${name}(s):\n    s.run("pytest")\n`,
  });
  test.each([
    ['a shared licence', '`src/a.ts`', ...moving('src/a.ts', 'lib/b.ts', `${LICENCE}let a;\n`, `${LICENCE}let b;\n`)],
    ['a licence alone', '`src/a/doc.go`', ...moving('src/a/doc.go', 'src/b/doc.go', LICENCE)],
    ['an empty file', '`app/a/__init__.py`', ...moving('app/a/__init__.py', 'app/b/__init__.py', '')],
    [
      'other settings',
      '`staging/app.yml`',
      ...moving('staging/app.yml', 'prod/app.yml', `${VALUES}a: 1\n`, `${VALUES}a: 2\n`),
    ],
    ['a copy', '`src/a.ts`', { 'src/a.ts': CODE }, { 'src/a.ts': null, 'web/a.ts': CODE, 'api/a.ts': CODE }],
    [
      'a README alone',
      '`api/README.md`',
      { 'api/README.md': CODE, 'api/a.ts': 'a' },
      { 'api/README.md': null, 'core/README.md': CODE },
    ],
    ['an archive', '`src/a.ts`', ...moving('src/a.ts', 'attic/a.ts', CODE)],
    ['an archived folder', '`src/tax/`', ...moving('src/tax/a.ts', 'src/tax-old/a.ts', CODE)],
    [
      'a variable of the target',
      '`make a`',
      { Makefile: 'a: X=1\na:\n\tcc $(X)\n' },
      { Makefile: 'b: X=2\nb:\n\tcc $(X)\n' },
    ],
    [
      'a variable of the file',
      '`make a`',
      { Makefile: 'X = 1\na:\n\tcc $(X)\n' },
      { Makefile: 'X = 2\nb:\n\tcc $(X)\n' },
    ],
    ['a recipe that reads its name', '`make a`', { Makefile: 'a:\n\tship $@\n' }, { Makefile: 'b:\n\tship $@\n' }],
    ['a hook left behind', '`npm run a`', scripts({ prea: 'x', a: 'tsc' }), scripts({ prea: 'x', b: 'tsc' })],
    ['another decorator', '`nox -s a`', nox('3.9', 'a'), nox('3.13', 'b')],
    ['a name', '`ENABLE_SYNC`', { 'a.js': 'process.env.ENABLE_SYNC;\n' }, { 'a.js': 'process.env.DISABLE_SYNC;\n' }],
    ['a version', 'Node 18', { '.nvmrc': '18\n' }, { '.nvmrc': '22\n' }],
  ])('%s', async (_, words, before, after) => {
    const project = changed(`Use ${words}.`, before, after);
    const { edits, suggestions, left } = await fix(project.repository());
    expect([edits, suggestions]).toMatchObject([[], [{ class: 'suggested' }]]);
    expect(left[0].message).not.toMatch(/renames|\bmoves/);
    expect(left[0].hint.command).toBe('fix --suggested');
    expect((await fix(project.repository(), { accept: () => true })).edits).toEqual(suggestions);
  });

  test('and not even that for a line that names both', async () => {
    const project = changed('Run `npm run a`, and later `npm run b`.', scripts({ a: 'tsc' }), scripts({ b: 'tsc' }));
    expect(await fix(project.repository())).toMatchObject({ edits: [], suggestions: [] });
  });

  test('a pattern of the map, which stays until the user decides', async () => {
    const map = { groups: [{ id: 'a', title: 'a', files: ['src/a.ts', 'src/z.ts'], risks: [{ text: 'In cents.' }] }] };
    const project = changed(
      'Dates are in UTC.',
      { '.agents/map.json': map, 'src/a.ts': `${LICENCE}let a;\n`, 'src/z.ts': CODE },
      { 'src/a.ts': null, 'lib/b.ts': `${LICENCE}let b;\n` },
    );
    expect(await fix(project.repository())).toMatchObject({ edits: [], suggestions: [{ after: 'lib/b.ts' }] });
    await fix(project.repository(), { accept: () => true });
    expect(JSON.parse(project.read('.agents/map.json')).groups[0].files).toEqual(['lib/b.ts', 'src/z.ts']);
  });

  test('is asked about once, and made only on a yes', async () => {
    const code = (a, b) => ({ 'a.js': `process.env.${a};\n`, 'b.js': `process.env.${b};\n` });
    const project = changed('Set `OLD_A`.\n\nSet `OLD_B`.', code('OLD_A', 'OLD_B'), code('NEW_A', 'NEW_B'));
    const asked = [];
    await fix(project.repository(), { accept: ([{ after }]) => asked.push(after) === 2 });
    expect([asked, project.read('AGENTS.md')]).toEqual([['NEW_A', 'NEW_B'], 'Set `OLD_A`.\n\nSet `NEW_B`.\n']);
  });
});

describe('what a tool owns gets no repair', () => {
  const LINE = 'Rates are in [the code](/src/tax.ts).\n';
  const SKILL = '.agents/skills/kit/SKILL.md';
  const skill = (keys = '') => `---\nname: kit\ndescription: Kit.\n${keys}---\n\n${LINE}`;
  test.each([
    ['a locked skill', { [SKILL]: skill(), 'skills-lock.json': { skills: { kit: {} } } }],
    ["Laravel Boost's skill", { [SKILL]: skill(), 'boost.json': { skills: ['kit'] } }],
    ['a generated skill', { [SKILL]: skill('metadata:\n  generatedBy: "1.0"\n') }],
    ['a generated file', { 'AGENTS.md': `<!-- Generated by a script. -->\n\n${LINE}` }],
    ['a generated block', { 'AGENTS.md': `<!-- kit:start -->\n\n${LINE}\n<!-- kit:end -->\n` }],
  ])('%s', async (_, files) => {
    const [before, after] = moving('src/tax.ts', 'src/vat.ts', CODE);
    const project = changed('Dates are in UTC.', { ...before, ...files }, after);
    const { edits, left } = await fix(project.repository(), { accept: () => true });
    expect([edits, left]).toMatchObject([[], [{ hint: expect.stringContaining('at its source') }]]);
  });
});

test("check's JSON has each finding's end and its repair", () => {
  const project = changed('\uFEFF# 🚀\r\n\r\n🚀 `npm run a`', scripts({ a: 'tsc' }), scripts({ b: 'tsc' }));
  const range = { line: 3, column: 13, endLine: 3, endColumn: 14 };
  expect(JSON.parse(project.guard('check', '--format', 'json').stdout).findings).toMatchObject([
    { ...range, repair: { class: 'certain', edits: [{ file: 'AGENTS.md', ...range, text: 'b' }] } },
  ]);
});

test('a file that leaves the folder of a nested text is only suggested', async () => {
  const project = Project.committed({
    'web/AGENTS.md': 'This folder keeps its rates in `lib/tax.ts`.\n',
    'web/lib/tax.ts': CODE,
  }).stage({ 'web/lib/tax.ts': null, 'server/tax.ts': CODE });
  expect(await fix(project.repository())).toMatchObject({ edits: [], suggestions: [{ after: 'server/tax.ts' }] });
});

test("a tree's entry does not follow a namesake under another folder", async () => {
  const tree = '```\n.notes/\n├── drafts/\n└── plans/\n```';
  const project = changed(tree, ...moving('skills/drafts/a.ts', 'skills/my-drafts/a.ts', CODE));
  expect(await fix(project.repository())).toMatchObject({ edits: [], suggestions: [], left: [] });
});

test('a hidden folder that lies further down than the line says is only suggested', async () => {
  const project = changed('Use `.shop/a.ts`.', ...moving('src/.shop/a.ts', 'src/.shop/base/a.ts', CODE));
  expect(await fix(project.repository())).toMatchObject({ edits: [], suggestions: [{ after: '.shop/base/a.ts' }] });
});
