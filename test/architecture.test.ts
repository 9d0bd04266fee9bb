import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from './support/project.js';

const read = (file) => fs.readFileSync(path.join(PACKAGE_ROOT, file), 'utf8');
const sources = ['src', 'rules'].flatMap((top) =>
  fs
    .readdirSync(path.join(PACKAGE_ROOT, top), { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `${top}/${file.replaceAll('\\', '/')}`),
);

test('no import leads back to its own file', () => {
  const importsOf = (file) =>
    Array.from(read(file).matchAll(/(?:from |import\()'(\.[^']+)\.js'/g), ([, name]) =>
      path.posix.join(path.posix.dirname(file), `${name}.ts`),
    );
  const [cycles, finished] = [[], new Set()];
  const visit = (file, trail) => {
    if (trail.includes(file)) return cycles.push([...trail.slice(trail.indexOf(file)), file].join(' → '));
    if (!finished.has(file)) for (const next of importsOf(file)) visit(next, [...trail, file]);
    finished.add(file);
  };
  for (const file of sources) visit(file, []);
  expect(finished.size).toBe(sources.length);
  expect(cycles).toEqual([]);
});

test('words of Chinese and Russian stand in src/language alone', () => {
  const outside = sources.filter((file) => !file.startsWith('src/language/'));
  expect(outside.filter((file) => /[\p{Script=Han}\p{Script=Cyrillic}]/u.test(read(file)))).toEqual([]);
});

test('each file and folder that the architecture page names is there', () => {
  const named = read('docs/architecture.md').match(/(?<=`)(?:src|rules|test|hooks)\/[\w./-]+(?=`)/g);
  expect(named.filter((file) => !fs.existsSync(path.join(PACKAGE_ROOT, file)))).toEqual([]);
});
