import { expect, test } from 'vitest';
import { toRepositoryPath } from '../../src/repo/disk/disk.js';
import { Project, scratchFolder } from '../support/project.js';

const folder = (files) => new Project(scratchFolder()).write(files);

test('a typed path may be relative, absolute or reached through a link, but not outside', () => {
  const project = folder({ 'src/a.ts': '' });
  const alias = folder({ repo: { link: project.dir } }).path('repo');
  const typed = ['a.ts', project.path('src/a.ts'), `${alias}/src/a.ts`];
  expect(typed.map((each) => toRepositoryPath(project.dir, project.path('src'), each))).toEqual(
    Array(3).fill('src/a.ts'),
  );
  expect(() => toRepositoryPath(project.dir, project.dir, '../x')).toThrow('outside the repository');
});
