import { expect, test } from 'vitest';
import { changeSince, workingChange } from '../../src/repo/change/change.js';
import { Project } from '../support/project.js';

const entries = (map) => Object.fromEntries(map);
const long = Array.from({ length: 20 }, (_, line) => `line ${line}\n`).join('');

function conflicted() {
  const project = Project.committed({ 'both.txt': 'base' });
  project.git('checkout', '-qb', 'side');
  project.commit({ 'both.txt': 'theirs', 'theirs.txt': '' });
  project.git('checkout', '-q', 'main');
  project.commit({ 'both.txt': 'ours' });
  project.run('git', ['merge', 'side']);
  return project;
}

test('a move is a deletion and an addition, paired on request; empty files are not paired', () => {
  const change = Project.committed({ 'old.txt': long, 'empty.py': '' })
    .stage({ 'old.txt': null, 'new.txt': `${long}more\n`, 'empty.py': null, 'other.py': '' })
    .change();
  expect(entries(change.paths)).toEqual({
    'old.txt': 'deleted',
    'new.txt': 'added',
    'empty.py': 'deleted',
    'other.py': 'added',
  });
  expect(entries(change.moves())).toEqual({ 'old.txt': 'new.txt' });
});

test('a move that is not staged is recognised by its content', () => {
  const project = Project.committed({ 'old.txt': long }).write({ 'old.txt': null, 'docs/new.txt': long });
  expect(entries(workingChange(project.repository()).moves())).toEqual({ 'old.txt': 'docs/new.txt' });
});

test('concluding a merge changes only what differs from every parent', () => {
  const change = conflicted().stage({ 'both.txt': 'settled' }).change();
  expect([change.parents.length, entries(change.paths)]).toEqual([2, { 'both.txt': 'modified' }]);
});

test('an unmerged index is refused by name, and the working tree lists the file once', () => {
  const project = conflicted();
  expect(() => project.change()).toThrow('conflicts in both.txt');
  expect(workingChange(project.repository()).snapshot.files()).toEqual(['both.txt', 'theirs.txt']);
});

test('--base compares from the merge base', () => {
  const repository = conflicted().repository();
  expect(entries(changeSince(repository, 'main', 'side').paths)).toEqual({
    'both.txt': 'modified',
    'theirs.txt': 'added',
  });
  expect(() => changeSince(repository, '--nope')).toThrow('"--nope" names no commit');
});

test("a user's diff settings hide nothing", () => {
  const project = Project.committed({ 'a.txt': long });
  for (const setting of ['diff.renames=copies', 'color.ui=always', 'diff.relative=true'])
    project.git('config', ...setting.split('='));
  expect(entries(project.stage({ 'a.txt': null, 'b.txt': long }).change().paths)).toEqual({
    'a.txt': 'deleted',
    'b.txt': 'added',
  });
});
