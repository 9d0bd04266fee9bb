// However a file was saved, `fix` changes the bytes that it reports and no others.
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fix } from '../../src/author/fix/index.js';
import { Project, scratchFolder } from '../support/project.js';

const MAP = '.agents/map.json';
const TAX = 'export const rate = 0.2;\n';
const manifest = (name) => ({ scripts: { [name]: 'playwright test', test: 'vitest' } });
const BEFORE = { 'src/tax.ts': TAX, 'package.json': manifest('test:e2e') };
const CHANGE = { 'src/tax.ts': null, 'src/vat.ts': TAX, 'package.json': manifest('browser') };
const bytesOf = (project, file) => fs.readFileSync(project.path(file));

const SAVED = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-16LE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
};

/** Each line as it is written, and as it must be afterwards; null when it goes. */
const LINES = [
  ['- 税率 🧾 are in `src/tax.ts`.  ', '- 税率 🧾 are in `src/vat.ts`.  '],
  ['-\tСтавки: [the\u00A0rates](src/tax.ts#L1)', '-\tСтавки: [the\u00A0rates](src/vat.ts#L1)'],
  ['- Before a release, run `npm run test:e2e`.', '- Before a release, run `npm run browser`.'],
  ['- Write clean code.', null],
  ['- Prices   are in cents, e\u0301 and all.\t', '- Prices   are in cents, e\u0301 and all.\t'],
];

test.each(Object.keys(SAVED))('in %s, with any line ends, only the repairs differ', async (encoding) => {
  const save = SAVED[encoding];
  const project = Project.committed(BEFORE);
  const ends = fc.array(fc.constantFrom('\n', '\r\n', '\r'), { minLength: 1, maxLength: 2 });
  const property = fc.asyncProperty(fc.shuffledSubarray(LINES, { minLength: 2 }), ends, async (lines, breaks) => {
    const ended = (all) => all.map((line, at) => (line === null ? '' : line + breaks[at % breaks.length])).join('');
    const instructions = (side) => save(ended(['# Shop', ...lines.map((line) => line[side]), '- Ship on `main`.']));
    const map = (file) =>
      save(ended(['{ // 税', `\t"groups": [{"id":"tax", "files": ["src/${file}", "*"]}],`, '"ours": 1.0 }']));
    project.commit({ ...BEFORE, 'src/vat.ts': null, 'AGENTS.md': instructions(0), [MAP]: map('tax.ts') });
    project.write(CHANGE);

    const { edits } = await fix(project.repository());
    expect(bytesOf(project, 'AGENTS.md')).toEqual(instructions(1));
    expect(bytesOf(project, MAP)).toEqual(map('vat.ts'));
    const repaired = lines.flatMap(([before, after], at) => (before === after ? [] : [`AGENTS.md:${at + 2}`]));
    expect(edits.map(({ file, line }) => `${file}:${line}`)).toEqual([`${MAP}:2`, ...repaired]);
    expect((await fix(project.repository())).edits).toEqual([]);
  });
  await fc.assert(property, { seed: 11, numRuns: 5 });
});

test('a file in a legacy encoding is never rewritten, and the user is told', async () => {
  const project = Project.committed(BEFORE);
  const letters = fc.uint8Array({ min: 0xc0, max: 0xff, minLength: 2, maxLength: 12 });
  const property = fc.asyncProperty(letters, async (word) => {
    const bytes = Buffer.concat([Buffer.from('- '), word, Buffer.from(' is in `src/tax.ts`.\r\n')]);
    project.commit({ ...BEFORE, 'src/vat.ts': null, 'AGENTS.md': bytes });
    const { edits, notices } = await fix(project.write(CHANGE).repository());
    expect(bytesOf(project, 'AGENTS.md')).toEqual(bytes);
    expect(edits).toEqual([]);
    expect(notices).toEqual([{ file: 'AGENTS.md', message: expect.stringContaining('legacy encoding') }]);
  });
  await fc.assert(property, { seed: 11, numRuns: 5 });
});

test('nothing is written through a link out of the repository, to a file or to its folder', async () => {
  const outside = scratchFolder('outside-');
  const texts = {
    'notes.md': '- Taxes are in `src/tax.ts`.\n',
    'map.json': '{ "groups": [{ "id": "tax", "files": ["src/tax.ts"] }] }\n',
  };
  new Project(outside).write(texts);
  const links = { 'AGENTS.md': { link: path.join(outside, 'notes.md') }, '.agents': { link: outside } };
  const project = Project.committed({ ...BEFORE, ...links, 'GEMINI.md': texts['notes.md'] }).write(CHANGE);

  const { files } = await fix(project.repository());
  expect(files.flatMap((file) => [file.path, ...file.copies])).toEqual(['GEMINI.md']);
  const now = fs.readdirSync(outside).map((name) => [name, fs.readFileSync(path.join(outside, name), 'utf8')]);
  expect(Object.fromEntries(now)).toEqual(texts);
  expect(fs.readlinkSync(project.path('AGENTS.md'))).toBe(links['AGENTS.md'].link);
});
