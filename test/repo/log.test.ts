import { expect, test } from 'vitest';
import { Log } from '../../src/repo/history/log.js';
import { openRepository } from '../../src/repo/repository.js';
import { Snapshot } from '../../src/repo/snapshot/snapshot.js';
import { Project } from '../support/project.js';

function newLog() {
  const project = Project.committed({ 'a.txt': 'a\n' });
  project.commit({ 'b.txt': 'b\n' });
  project.commit({ 'a.txt': null, 'b.txt': 'bb\n' });
  project.commit({ 'a.txt': 'again\n' });
  const root = project.git('rev-parse', '--show-toplevel').trim();
  return new Log(openRepository(root), project.git('rev-parse', 'HEAD').trim());
}

test('each commit has what it changed, and the first has nothing', () => {
  const log = newLog();
  const changes = [0, 1, 2, 3, 4].flatMap((age) => (log.at(age) ? Object.fromEntries(log.at(age).paths) : []));
  expect(changes).toEqual([
    { 'a.txt': 'added' },
    { 'a.txt': 'deleted', 'b.txt': 'modified' },
    { 'b.txt': 'added' },
    {},
  ]);
});

test('a search finds the deletion of a file that was added again', () => {
  const log = newLog();
  log.at(0);
  const found = log.commitsThat((paths) => paths.get('a.txt') === 'deleted');
  expect(Array.from(found, ({ age }) => age)).toEqual([1]);
});

test('each commit has the files that git lists for it, through links, submodules and a file that becomes a folder', () => {
  const project = Project.committed({ a: '0\n', 'd/b': 'b\n' });
  project.commit({ a: '1\n' });
  project.commit({ a: null });
  project.commit({ 'a/inner': '2\n', 'd/b': null });
  const put = (mode, id, name) => {
    project.git('update-index', '--add', '--cacheinfo', `${mode},${id.trim()},${name}`);
    project.git('commit', '-qm', name);
  };
  project.commit({ target: 'a/inner' });
  project.git('config', 'diff.ignoreSubmodules', 'all');
  put('120000', project.git('rev-parse', 'HEAD:target'), 'link');
  project.git('update-index', '--add', '--cacheinfo', `160000,${project.git('rev-parse', 'HEAD').trim()},sub`);
  put('100644', project.git('rev-parse', 'HEAD~3:d/b'), 'link');
  const repository = openRepository(project.git('rev-parse', '--show-toplevel').trim());
  const log = new Log(repository, project.git('rev-parse', 'HEAD').trim());
  const contents = (snapshot) => [snapshot.kind('sub'), snapshot.files().map((file) => [file, snapshot.text(file)])];
  const commits = [6, 2, 0, 1, 3, 4, 5].map((age) => log.at(age));
  expect(commits.map((commit) => contents(log.snapshotOf(commit)))).toEqual(
    commits.map(({ id }) => contents(Snapshot.ofCommit(repository, id))),
  );
});
