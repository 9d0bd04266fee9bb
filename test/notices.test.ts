import { expect, test } from 'vitest';
import { noticesFor } from '../scripts/notices.js';
import { Project, scratchFolder } from './support/project.js';

function noticeOf(name, files) {
  const folder = new Project(`${scratchFolder()}/node_modules/${name}`);
  folder.write({ 'package.json': { name, version: '1.0.0', license: 'MIT' }, ...files });
  return noticesFor([`${folder.dir}/index.js`]);
}

test("a bundled package's notice holds its licence text", () => {
  expect(noticeOf('shelf', { 'LICENSE.md': 'Do as you like.\n' })).toContain('shelf 1.0.0\n\nDo as you like.');
  expect(noticeOf('remark-lint', {})).toMatch(/Titus Wormer\n\nPermission is hereby granted/);
});

test.each([{}, { LICENSE: '\n' }])('the build fails for a package without one: %o', (files) => {
  expect(() => noticeOf('shelf', files)).toThrow('shelf is bundled, but');
});
