import fs from 'node:fs';
import { expect, test } from 'vitest';
import { openForEdit } from '../../src/repo/disk/editable.js';
import { writeFiles } from '../../src/repo/disk/write.js';
import { CLI, Project, scratchFolder } from '../support/project.js';
import { AGENTS, ruleLines, SHOP } from '../support/shop.js';

const edit = (project, file, text) => openForEdit(project.dir, file).writeOf(text);
const status = (project) => project.git('status', '--porcelain', '--ignored');

test('an edit keeps the encoding, the mode and the link that leads to the file', () => {
  const project = Project.staged({ 'real.md': Buffer.from('\uFEFFold', 'utf16le'), 'AGENTS.md': { link: 'real.md' } });
  fs.chmodSync(project.path('real.md'), 0o440);
  writeFiles([edit(project, 'AGENTS.md', 'новый'), edit(project, 'real.md', 'новый')]);
  expect(fs.readFileSync(project.path('AGENTS.md'))).toEqual(Buffer.from('\uFEFFновый', 'utf16le'));
  expect(fs.readlinkSync(project.path('AGENTS.md'))).toBe('real.md');
  expect(fs.statSync(project.path('real.md')).mode & 0o777).toBe(0o440);
});

test.runIf(process.getuid?.() === 0)('an edit by root keeps the owner', () => {
  const project = Project.staged({ 'a.md': 'old' });
  fs.chownSync(project.path('a.md'), 1234, 5678);
  writeFiles([edit(project, 'a.md', 'new')]);
  expect(fs.statSync(project.path('a.md'))).toMatchObject({ uid: 1234, gid: 5678 });
});

test('each refusal names its cause', () => {
  const project = Project.staged({}).write({
    dangling: { link: '../nowhere.md' },
    out: { link: scratchFolder() },
    hook: { link: '.git/hooks/pre-commit' },
    gbk: Buffer.from([0xb9, 0xe6, 0xd4, 0xf2]),
    mixed: Buffer.concat([Buffer.from('# Shop\n'), Buffer.from('- Use tabs.\n', 'utf16le')]),
    'docs/a.md': '',
  });
  for (const [file, cause] of Object.entries({
    dangling: 'is a link out',
    'out/new.md': 'is a link out',
    hook: 'is a link out',
    gbk: 'is in a legacy encoding',
    mixed: 'has NUL characters',
    docs: 'is a folder',
    'gbk/new.md': 'cannot be written while gbk is a file',
  }))
    expect(() => edit(project, file, 'new')).toThrow(`${file} ${cause}`);
});

test.each([
  ['edited', 'b.md', { 'b.md': 'theirs' }],
  ['created', 'new.md', { 'new.md': 'theirs' }],
])('when one file was %s since it was read, none is written', (_, file, meanwhile) => {
  const project = Project.committed({ 'a.md': 'a', 'b.md': 'b' });
  const writes = [edit(project, 'a.md', 'ours'), edit(project, file, 'ours')];
  project.write(meanwhile);
  expect(() => writeFiles(writes)).toThrow(`${file} changed while this was running`);
  expect([project.read('a.md'), project.read(file)]).toEqual(['a', 'theirs']);
});

test('a folder that became a link since the file was read is not written through', () => {
  const [project, outside] = [Project.staged({}), scratchFolder()];
  const write = edit(project, 'docs/new.md', 'ours');
  project.write({ docs: { link: outside } });
  expect(() => writeFiles([write])).toThrow('docs/new.md changed');
  expect(fs.readdirSync(outside)).toEqual([]);
});

test('when a write fails, the edits, removals and new folders before it are undone', () => {
  const project = Project.staged({ 'a.md': 'a', 'run.sh': 'echo' });
  fs.chmodSync(project.path('run.sh'), 0o755);
  project.git('commit', '-qam', 'start');
  const writes = [
    edit(project, 'a.md', 'ours'),
    edit(project, 'run.sh', undefined),
    edit(project, 'new/deep/b.md', 'ours'),
    edit(project, 'new/deep/b.md/c.md', 'ours'),
  ];
  expect(() => writeFiles(writes)).toThrow('new/deep/b.md/c.md could not be written');
  expect([status(project), fs.existsSync(project.path('new'))]).toEqual(['', false]);
});

test('two different edits of one file are refused', () => {
  const project = Project.committed({ 'a.md': 'a', 'b.md': { link: 'a.md' } });
  expect(() => writeFiles([edit(project, 'a.md', '1'), edit(project, 'b.md', '2')])).toThrow('are one file');
  expect(status(project)).toBe('');
});

test('a file outside a sparse checkout is read from the index and never written; a deleted one is new', () => {
  const project = Project.committed({ 'src/a.md': 'a', 'docs/b.md': 'b', 'lib/docs': { link: '../docs' } });
  project.git('sparse-checkout', 'set', 'src');
  expect(openForEdit(project.dir, 'docs/b.md')).toMatchObject({ text: 'b', exists: true });
  expect(() => edit(project, 'docs/b.md', '')).toThrow('docs/b.md is tracked, but not in this sparse checkout');
  expect(() => edit(project, 'lib/docs/new.md', '')).toThrow('lib/docs is tracked');
  fs.rmSync(project.path('src/a.md'));
  writeFiles([edit(project, 'src/a.md', 'again')]);
  expect(project.read('src/a.md')).toBe('again');
});

test('a write that runs out of room says so, and leaves the file and its folder as they were', () => {
  const text = `${AGENTS}${ruleLines(60)}- Write clean code.\n`;
  const project = Project.committed({ ...SHOP, 'AGENTS.md': text });
  const result = project.run('sh', ['-c', 'trap "" XFSZ; ulimit -f 1; exec "$@"', 'sh', process.execPath, CLI, 'fix']);
  expect(result).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('AGENTS.md could not be written, and is as it was'),
  });
  expect([project.read('AGENTS.md'), project.git('status', '--porcelain')]).toEqual([text, '']);
});
