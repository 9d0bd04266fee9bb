import fs from 'node:fs';
import path from 'node:path';
import { succeeds } from './hooks.js';
import { PACKAGE_ROOT, Project, run } from './project.js';

/** This checkout as a repository of its own, to pack or publish from: both run `prepare`, which rebuilds dist/. */
export function copyOfSource() {
  const source = Project.staged({}, { prefix: 'source-' });
  const listing = succeeds(run('git', ['ls-files', '-z', '-co', '--exclude-standard'], { cwd: PACKAGE_ROOT }));
  for (const file of listing.split('\0')) {
    const from = path.join(PACKAGE_ROOT, file);
    if (fs.lstatSync(from, { throwIfNoEntry: false })?.isFile()) fs.cpSync(from, source.path(file));
  }
  succeeds(source.commit({}));
  return source.write({ node_modules: { link: path.join(PACKAGE_ROOT, 'node_modules') } });
}
