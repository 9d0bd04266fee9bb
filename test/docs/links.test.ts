import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../support/project.js';

const PAGES = ['README.md', ...fs.readdirSync(path.join(PACKAGE_ROOT, 'docs')).map((name) => `docs/${name}`)];

const proseOf = (page) => fs.readFileSync(path.join(PACKAGE_ROOT, page), 'utf8').replace(/^```[^]*?^```$/gm, '');

/** As GitHub makes them from the headings. */
const anchorsOf = (page) =>
  Array.from(proseOf(page).matchAll(/^#+ (.+)/gm), ([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

function linksOf(page) {
  const links = proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g);
  return Array.from(links, ([, target, anchor]) => ({
    file: target ? path.posix.join(path.posix.dirname(page), target) : page,
    anchor,
  }));
}

test.each(PAGES)('each link in %s leads to a file and a heading that exist', (page) => {
  const resolves = ({ file, anchor }) =>
    fs.existsSync(path.join(PACKAGE_ROOT, file)) && (!anchor || anchorsOf(file).includes(anchor));
  expect(linksOf(page).filter((link) => !resolves(link))).toEqual([]);
});

test('the README links to every page', () => {
  expect(['README.md', ...linksOf('README.md').map(({ file }) => file)]).toEqual(expect.arrayContaining(PAGES));
});
