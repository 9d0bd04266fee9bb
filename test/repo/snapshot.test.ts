import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isIgnored } from '../../src/repo/snapshot/ignored.js';
import { Snapshot } from '../../src/repo/snapshot/snapshot.js';
import { Project, scratchFolder } from '../support/project.js';

const workingTree = (project) => Snapshot.ofWorkingTree(project.repository());
const head = (project) => Snapshot.ofCommit(project.repository(), 'HEAD');

test('the three snapshots agree on the same content', () => {
  const folder = fc.constantFrom('', 'a/', 'a b/', 'a/b/', 'a-b/', '账单/', '😀/', '（x）/');
  const name = fc.constantFrom('f.ts', '.hidden', 'tab\there', 'line\nbreak', 'é.md', 'a.b', '"q"');
  const path = fc.tuple(folder, name).map((parts) => parts.join(''));
  const content = fc.oneof(
    fc.string(),
    fc.constant('x\r\ny'),
    fc.constantFrom('f.ts', '../f.ts', '/etc/hostname', 'b').map((link) => ({ link })),
  );
  const tree = fc.dictionary(path, content, { maxKeys: 12 });
  const view = (snapshot, paths) => ({
    files: snapshot.files(),
    under: snapshot.files('a'),
    named: snapshot.named('f.ts', 'é.md'),
    folders: ['a', 'b'].map((name) => snapshot.foldersNamed(name)),
    each: [...paths, 'a', 'a/b', '😀'].map((each) => [
      snapshot.kind(each),
      snapshot.realPath(each),
      snapshot.text(each),
    ]),
  });
  fc.assert(
    fc.property(tree, tree, (first, second) => {
      const project = Project.committed(first);
      const paths = Object.keys({ ...first, ...second });
      project.write({
        ...Object.fromEntries(
          Object.keys(first)
            .slice(0, 3)
            .map((file) => [file, null]),
        ),
        ...second,
      });
      const unstaged = view(workingTree(project), paths);
      const staged = view(project.stage({}).snapshot(), paths);
      project.commit({}, '--allow-empty');
      expect(unstaged).toEqual(view(head(project), paths));
      expect(staged).toEqual(unstaged);
      expect(staged.files).toEqual(project.git('ls-files', '-z').split('\0').slice(0, -1).sort());
      expect(staged.folders).toEqual([[], staged.files.some((file) => file.startsWith('a/b/')) ? ['a/b'] : []]);
      expect(staged.named).toEqual(staged.files.filter((file) => /(f\.ts|é\.md)$/.test(file)));
    }),
    { seed: 7, numRuns: 20 },
  );
});

test('a link is followed inside the repository, and never out of it', () => {
  const outside = new Project(scratchFolder()).write({ 'secret.md': 'private' });
  const project = Project.committed({
    'docs/a.md': 'text',
    in: { link: 'docs' },
    out: { link: outside.dir },
    loop: { link: 'loop' },
  });
  for (const snapshot of [workingTree(project), head(project)]) {
    expect(['in/a.md', 'out/secret.md', 'loop'].map((path) => snapshot.text(path))).toEqual([
      'text',
      undefined,
      undefined,
    ]);
  }
});

test('a file added with -N is in the working tree but not in what is staged', () => {
  const project = Project.committed({ 'a.txt': '' }).write({ 'later.txt': 'x' });
  project.git('add', '-N', 'later.txt');
  expect(project.snapshot().files()).toEqual(['a.txt']);
  expect(workingTree(project).text('later.txt')).toBe('x');
});

test('a sparse checkout still has the files that are not on disk', () => {
  const project = Project.committed({ 'in/a.txt': 'a', 'out/b.txt': 'b' });
  project.git('sparse-checkout', 'set', '--sparse-index', 'in');
  expect(project.exists('out')).toBe(false);
  expect([workingTree(project).text('out/b.txt'), project.snapshot().text('out/b.txt')]).toEqual(['b', 'b']);
});

test('a partial clone fetches nothing: a blob that it lacks is unreadable, and the others are read', () => {
  const origin = Project.committed({ 'a/far.txt': 'far', 'near.txt': 'near' });
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const clone = new Project(scratchFolder());
  clone.git('clone', '-q', '--filter=blob:none', '--sparse', `file://${origin.dir}`, '.');
  const packs = fs.readdirSync(clone.path('.git/objects/pack'));
  const snapshot = clone.snapshot();
  snapshot.preload(snapshot.files());
  expect([snapshot.isFile('a/far.txt'), snapshot.text('a/far.txt'), snapshot.text('near.txt')]).toEqual([
    true,
    undefined,
    'near',
  ]);
  expect(fs.readdirSync(clone.path('.git/objects/pack'))).toEqual(packs);
});

test('a submodule is no file, and nothing in it is known', () => {
  const project = Project.committed({ 'a.txt': '' });
  project.git(
    '-c',
    'protocol.file.allow=always',
    'submodule',
    'add',
    '-q',
    Project.committed({ 'b.txt': '' }).dir,
    'libs/b',
  );
  for (const snapshot of [workingTree(project), project.snapshot()]) {
    expect(snapshot.files()).toEqual(['.gitmodules', 'a.txt']);
    expect([snapshot.kind('libs'), snapshot.kind('libs/b'), snapshot.inSubmodule('libs/b/b.txt')]).toEqual([
      'folder',
      'submodule',
      true,
    ]);
  }
});

test('.gitignore files apply to paths that do not exist, the nearest first', () => {
  const snapshot = Project.staged({ '.gitignore': 'dist/\n*.log\n', 'web/.gitignore': '!keep.log\n' }).snapshot();
  expect(
    ['dist', 'web/dist/a.js', 'web/keep.log', 'Dist', 'a.log'].filter((path) => isIgnored(snapshot, path)),
  ).toEqual(['dist', 'web/dist/a.js', 'a.log']);
});

test('a large repository is listed from the last listing and the differences since, or anew when that is damaged', () => {
  const project = Project.committed({ 'a.txt': 'a', 'b.txt': 'b' });
  const blob = project.git('rev-parse', 'HEAD:a.txt').trim();
  const input = Array.from({ length: 12_000 }, (_, index) => `100644 ${blob}\tmany/files/number-${index}.txt\n`).join(
    '',
  );
  project.run('git', ['update-index', '--index-info'], { input });
  project.git('commit', '-qm', 'many');
  expect(head(project).files()).toHaveLength(12_002);
  const kept = project.read('.git/agents-guard/cache/listing');

  project.git('mv', 'b.txt', 'c.txt');
  project.git('commit', '-qm', 'move');
  const listed = project.git('ls-tree', '-r', '--name-only', 'HEAD').trim().split('\n');
  expect([head(project).files(), head(project).text('c.txt')]).toEqual([listed, 'b']);
  expect(project.read('.git/agents-guard/cache/listing')).toBe(kept);
  project.write({ '.git/agents-guard/cache/listing': kept.replace('number-7.txt', 'number-X.txt') });
  expect(head(project).files()).toEqual(listed);
});
