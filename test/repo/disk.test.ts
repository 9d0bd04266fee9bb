import fs from 'node:fs';
import { expect, test } from 'vitest';
import { openForEdit, toRepositoryPath } from '../../src/repo/disk.js';
import { CLI, Project, scratchFolder } from '../support/project.js';
import { AGENTS, ruleLines, SHOP } from '../support/shop.js';

const folder = (files) => new Project(scratchFolder()).write(files);

test('an edit keeps the encoding, the mode and the link that leads to the file', () => {
  const project = folder({ 'real.md': Buffer.from('\uFEFFold', 'utf16le'), 'AGENTS.md': { link: 'real.md' } });
  fs.chmodSync(project.path('real.md'), 0o600);
  openForEdit(project.dir, 'AGENTS.md').save('новый');
  expect(fs.readFileSync(project.path('AGENTS.md'))).toEqual(Buffer.from('\uFEFFновый', 'utf16le'));
  expect([fs.readlinkSync(project.path('AGENTS.md')), fs.statSync(project.path('real.md')).mode & 0o777]).toEqual([
    'real.md',
    0o600,
  ]);
});

test('a link out of the repository or into .git, and a legacy encoding, are refused', () => {
  const project = folder({
    dangling: { link: '../nowhere.md' },
    out: { link: scratchFolder() },
    hook: { link: '.git/hooks/pre-commit' },
    gbk: Buffer.from([0xb9, 0xe6, 0xd4, 0xf2]),
  });
  for (const file of ['dangling', 'out/new.md', 'hook'])
    expect(() => openForEdit(project.dir, file)).toThrow(`${file} is a link out`);
  expect(() => openForEdit(project.dir, 'gbk')).toThrow('legacy encoding');
});

test('a typed path may be relative, absolute or reached through a link, but not outside', () => {
  const project = folder({ 'src/a.ts': '' });
  const alias = folder({ repo: { link: project.dir } }).path('repo');
  const typed = ['a.ts', project.path('src/a.ts'), `${alias}/src/a.ts`];
  expect(typed.map((each) => toRepositoryPath(project.dir, project.path('src'), each))).toEqual(
    Array(3).fill('src/a.ts'),
  );
  expect(() => toRepositoryPath(project.dir, project.dir, '../x')).toThrow('outside the repository');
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
