import { describe, expect, test } from 'vitest';
import { loadProjectContext } from '../../src/knowledge/context.js';
import { Project, scratchFolder } from '../support/project.js';
import { CHECK, RISK, SHOP } from '../support/shop.js';

const outsideGit = (files) => new Project(scratchFolder()).write(files);
const contextOf = (files, path = '.') => loadProjectContext(path, { cwd: Project.staged(files).dir });
const pathsIn = ({ files }) => files.map(({ path }) => path);

test('gives the files from the root down, each under its source, with lines and bytes', async () => {
  const files = {
    'AGENTS.md': 'root\n\n价\n',
    'a/AGENTS.md': 'a',
    'a/b/c/AGENTS.md': 'below',
    'z/AGENTS.md': 'beside',
  };
  const text = '# From AGENTS.md\n\nroot\n\n价\n\n# From a/AGENTS.md\n\na\n';
  expect(await contextOf(files, 'a/b')).toStrictEqual({
    version: 1,
    text,
    lines: 5,
    bytes: Buffer.byteLength(text),
    files: [
      { path: 'AGENTS.md', text: 'root\n\n价\n', lines: 2, bytes: 10 },
      { path: 'a/AGENTS.md', text: 'a\n', lines: 1, bytes: 2 },
    ],
    warnings: [],
  });
});

test('is empty with no file', async () => {
  expect(await contextOf({ 'README.md': 'x' })).toMatchObject({ text: '', lines: 0, bytes: 0, files: [] });
});

test.each([
  ['an override replaces AGENTS.md', { 'AGENTS.override.md': 'mine' }, ['AGENTS.override.md']],
  ['an empty override does too', { 'AGENTS.override.md': '\n' }, []],
  [
    'an ignored override counts',
    { 'AGENTS.override.md': 'mine', '.gitignore': '*.override.md' },
    ['AGENTS.override.md'],
  ],
  ['CLAUDE.md does not undo one', { 'AGENTS.override.md': 'mine', 'CLAUDE.md': '@AGENTS.md' }, ['AGENTS.override.md']],
  ['an override may import it', { 'AGENTS.override.md': 'mine\n@AGENTS.md' }, ['AGENTS.override.md', 'AGENTS.md']],
  ['a link and a copy are one file', { 'CLAUDE.md': { link: 'AGENTS.md' }, 'GEMINI.md': 'ours\r\n' }, ['AGENTS.md']],
  ['a copy with no last line end is one too', { 'CLAUDE.md': 'ours' }, ['AGENTS.md']],
  ['a file that differs is added', { 'CLAUDE.md': 'more' }, ['AGENTS.md', 'CLAUDE.md']],
  ['the config can leave one out', { 'CLAUDE.md': 'more', '.agentsrc': { ignore: ['CLAUDE.md'] } }, ['AGENTS.md']],
])('%s', async (_, files, expected) => {
  expect(pathsIn(await contextOf({ 'AGENTS.md': 'ours\n', ...files }))).toEqual(expected);
});

describe('imports', () => {
  test('follow their importer, relative to it and each once', async () => {
    const { files, text } = await contextOf({
      'AGENTS.md': 'top\n@docs/a.md\nSee @docs/a.md.\n',
      'docs/a.md': 'a, and @b\\ c.md#part',
      'docs/b c.md': 'b, and @../AGENTS.md',
    });
    expect(files).toMatchObject([
      { path: 'AGENTS.md', text: 'top\nSee @docs/a.md.\n' },
      { path: 'docs/a.md', importedBy: 'AGENTS.md' },
      { path: 'docs/b c.md', importedBy: 'docs/a.md' },
    ]);
    expect(text).toContain('# From docs/a.md (imported by AGENTS.md)\n');
  });

  test.each([
    '`x @a.md`',
    '```\n@a.md\n```',
    '<!-- @a.md -->',
    'me@a.md',
    '@missing.md',
    '@docs',
    '@a.md/x',
    '@a\u0001',
  ])('%j is none', async (text) => {
    expect(pathsIn(await contextOf({ 'AGENTS.md': text, 'a.md': 'a', 'docs/b.md': 'b' }))).toEqual(['AGENTS.md']);
  });

  test('stop at five deep, with a warning', async () => {
    const chain = Object.fromEntries([1, 2, 3, 4, 5, 6].map((n) => [`${n}.md`, `level ${n}\n@${n + 1}.md`]));
    const context = await contextOf({ 'AGENTS.md': '@1.md', ...chain });
    expect(pathsIn(context)).toEqual(['1.md', '2.md', '3.md', '4.md', '5.md']);
    expect(context.warnings).toEqual([expect.stringContaining('5.md')]);
  });
});

test('reads nothing from outside the repository or from .git', async () => {
  const other = outsideGit({ 'AGENTS.md': 'private', 'rules/a.md': 'private' });
  const secret = other.path('AGENTS.md');
  const context = await contextOf(
    {
      'AGENTS.md': `@${secret} @../${secret.split('/').slice(-2).join('/')} @linked.md @.git/config`,
      'linked.md': { link: secret },
      'CLAUDE.md': { link: secret },
      '.claude': { link: other.dir },
      away: { link: other.dir },
    },
    'away',
  );
  expect(pathsIn(context)).toEqual(['AGENTS.md']);
  expect(context.warnings).toContain('CLAUDE.md is left out: it is a link out of the repository.');
});

test.each([
  ['src/a.ts', ['.claude/rules/all.md', '.claude/rules/src.md', '.cursor/rules/always.mdc', '.cursor/rules/ts.mdc']],
  ['src/', ['.claude/rules/all.md', '.claude/rules/src.md', '.cursor/rules/always.mdc']],
  ['a.py', ['.claude/rules/all.md', '.cursor/rules/always.mdc', '.github/instructions/py.instructions.md']],
])("a host's rule files apply to %s by their front matter", async (path, expected) => {
  const context = await contextOf(
    {
      '.claude/rules/all.md': 'all',
      '.claude/rules/src.md': '---\npaths:\n  - "src/**"\n---\nsrc',
      '.cursor/rules/always.mdc': '---\ndescription: a: b\nalwaysApply: true\n---\nalways',
      '.cursor/rules/asked.mdc': '---\ndescription: on request\n---\nasked',
      '.cursor/rules/ts.mdc': '---\r\nglobs: *.{ts,tsx}, *.js\r\n---\r\nts',
      '.github/instructions/py.instructions.md': '---\napplyTo: "**/*.py"\n---\npy',
    },
    path,
  );
  expect(pathsIn(context)).toEqual(expected);
  expect(context.text).not.toContain('---');
});

test("adds the map's notes for a file, written or not, and not for a folder", async () => {
  for (const file of ['src/cart/total.ts', 'src/cart/new.ts']) {
    expect((await contextOf(SHOP, file)).files.at(-1)).toMatchObject({
      path: '.agents/map.json',
      text: `Notes on ${file}:\n\n- Risk: ${RISK}\n- Check: ${CHECK} (totals)\n`,
    });
  }
  expect(pathsIn(await contextOf(SHOP, 'src/cart'))).toEqual(['AGENTS.md']);
});

test('decodes what it can, and says what it leaves out', async () => {
  const { files, warnings } = await contextOf({
    'AGENTS.md': Buffer.from('\uFEFFцены\r\n\tin cents\u001B[2J\r\n', 'utf16le'),
    'CLAUDE.md': Buffer.from([0x89, 0x50, 0, 0, 1]),
    'GEMINI.md': 'word '.repeat(200_000),
  });
  expect(files).toMatchObject([{ text: expect.stringMatching(/^цены\n\tin cents/) }]);
  expect(files[0].text).not.toContain('\u001B');
  expect(warnings).toEqual([expect.stringMatching(/^CLAUDE.md .*not text/), expect.stringMatching(/^GEMINI.md /)]);
});

describe('the root', () => {
  const files = { 'AGENTS.md': 'root', 'a/AGENTS.md': 'a' };

  test("is the repository's, from any folder in it", async () => {
    const project = Project.staged(files);
    expect(pathsIn(await loadProjectContext('.', { cwd: project.path('a') }))).toEqual(Object.keys(files));
    expect(pathsIn(await loadProjectContext(project.path('a/new/b.ts')))).toEqual(Object.keys(files));
    await expect(loadProjectContext('..', { cwd: project.dir })).rejects.toThrow(/outside the repository/);
  });

  test('outside git is the current folder', async () => {
    const { dir } = outsideGit(files);
    expect(pathsIn(await loadProjectContext('a', { cwd: dir }))).toEqual(Object.keys(files));
    expect(pathsIn(await loadProjectContext('.', { cwd: `${dir}/a` }))).toEqual(['AGENTS.md']);
  });

  test('outside git is a folder above that holds the config', async () => {
    const { dir } = outsideGit({ ...files, '.agentsrc': {} });
    expect(pathsIn(await loadProjectContext('.', { cwd: `${dir}/a` }))).toEqual(Object.keys(files));
  });
});
