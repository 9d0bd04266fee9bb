import fs from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fix } from '../../src/author/fix/index.js';
import { Project } from '../support/project.js';

const TAX = 'export const rate = 0.2;\n';
const LINE = '- Taxes are in `src/tax.ts`.\n';
const MOVE = { 'src/tax.ts': null, 'src/vat.ts': TAX };
const moved = (files) => Project.committed({ 'src/tax.ts': TAX, ...files }).write(MOVE);
const repair = (project, options) => fix(project.repository(), options);

test('follows a move that is not staged, and says what it did and why', async () => {
  const project = moved({ 'AGENTS.md': `# Shop\n\n${LINE}` });
  const { edits, left } = await repair(project);
  const reason = 'src/tax.ts moved to src/vat.ts';
  expect(edits).toEqual([
    { file: 'AGENTS.md', line: 3, before: 'src/tax.ts', after: 'src/vat.ts', reason, class: 'certain' },
  ]);
  expect(project.read('AGENTS.md')).toBe('# Shop\n\n- Taxes are in `src/vat.ts`.\n');
  expect(left).toEqual([]);
});

test.each([{}, { base: 'HEAD~1' }])('follows a committed move, given %j', async (options) => {
  const project = moved({ 'AGENTS.md': LINE });
  project.commit({});
  expect((await repair(project, options)).edits).toHaveLength(1);
});

test('keeps the encoding, the line ends and a link to the file', async () => {
  const saved = (line) => Buffer.from(`\uFEFF* 税率  \r\n${line.replace('\n', '\r\n')}`, 'utf16le');
  const project = moved({ 'AGENTS.md': saved(LINE), 'CLAUDE.md': { link: 'AGENTS.md' } });
  await repair(project);
  expect(fs.readFileSync(project.path('AGENTS.md'))).toEqual(saved(LINE.replace('tax.ts', 'vat.ts')));
  expect(fs.readlinkSync(project.path('CLAUDE.md'))).toBe('AGENTS.md');
});

test('keeps copies alike', async () => {
  const project = moved({ 'AGENTS.md': LINE, 'CLAUDE.md': LINE });
  expect((await repair(project)).files).toMatchObject([{ path: 'AGENTS.md', copies: ['CLAUDE.md'] }]);
  expect(project.read('CLAUDE.md')).toBe(LINE.replace('tax.ts', 'vat.ts'));
});

test('leaves a path that only looks like another', async () => {
  const project = Project.committed({ 'AGENTS.md': LINE, 'src/tax.ts': TAX });
  const { edits, left } = await repair(project.write({ 'src/tax.ts': null, 'src/taxes.ts': 'something else\n' }));
  expect(edits).toEqual([]);
  expect(left.map(({ rule }) => rule)).toEqual(['removed-path']);
});

test('leaves what is silenced', async () => {
  const project = moved({ 'AGENTS.md': `<!-- agents-guard ignore removed-path -->\n\n${LINE}` });
  expect((await repair(project)).edits).toEqual([]);
});

test('removes a repeat that a repair brings about, and counts lines in the file as it was', async () => {
  const [stale, current] = ['tax', 'vat'].map((name) => `- Never round before \`src/${name}.ts\` has run.\n`);
  const project = moved({ 'AGENTS.md': `- Write clean code.\n${stale}${current}` });
  const planned = await repair(project, { dryRun: true });
  expect(planned.edits.map(({ line, after }) => [line, after])).toEqual([
    [1, ''],
    [2, 'src/vat.ts'],
    [3, ''],
  ]);
  expect(await repair(project)).toEqual(planned);
  expect(project.read('AGENTS.md')).toBe(current);
});

test('of a repeated line with a moved path, one stays and is mended', async () => {
  const line = '- Never round before `src/tax.ts` has run.\n';
  const project = moved({ 'AGENTS.md': line + line });
  await repair(project);
  expect(project.read('AGENTS.md')).toBe(line.replace('tax.ts', 'vat.ts'));
});

test('whatever moves, it changes only what it reports, and a second run changes nothing', async () => {
  const paths = ['src/cart/total.ts', 'src/cart/tax.ts', 'src/stock/count.ts', 'docs/returns.md'];
  const fates = fc.tuple(...paths.map(() => fc.constantFrom('stay', 'go', 'src/till', 'src/stock', 'lib')));
  const ways = [(path) => `\`${path}\``, (path) => `[this](${path})`, (path) => `\`${path.replace(/[^/]*$/, '')}\``];
  const lines = fc.array(fc.tuple(fc.constantFrom(...paths), fc.constantFrom(...ways)), { minLength: 2, maxLength: 5 });
  const groups = [
    { id: 'cart', files: ['src/cart/**'], risks: [{ text: 'in cents (src/cart/tax.ts:1)', files: [paths[1]] }] },
    { id: 'rest', files: ['src/stock/count.ts', 'docs/*.md', '*'] },
  ];
  const project = Project.committed({
    ...Object.fromEntries(paths.map((path) => [path, `${path}\n`])),
    '.agents/map.json': { groups },
  });
  const start = project.git('rev-parse', 'HEAD').trim();

  const property = fc.asyncProperty(fates, lines, async (moves, mentions) => {
    project.git('reset', '-q', '--hard', start);
    project.git('clean', '-fdq');
    project.commit({
      'AGENTS.md': mentions.map(([path, way], at) => `- Shelf ${at}:  see ${way(path)}.\r\n`).join(''),
    });
    paths.forEach((path, at) => {
      if (moves[at] !== 'stay') project.write({ [path]: null });
      if (!['stay', 'go'].includes(moves[at])) project.write({ [path.replace(/.*\//, `${moves[at]}/`)]: `${path}\n` });
    });
    const [text, map] = ['AGENTS.md', '.agents/map.json'].map((file) => project.read(file));
    const { edits } = await repair(project);

    const expected = text.split('\n');
    for (const { line, before, after } of edits.filter(({ file }) => file === 'AGENTS.md'))
      expected[line - 1] = expected[line - 1].replace(before, after);
    expect(project.read('AGENTS.md')).toBe(expected.join('\n'));
    const [old, now] = [map, project.read('.agents/map.json')].map((json) =>
      json.match(/"[^"]*"/g).map((each) => JSON.parse(each)),
    );
    const isReported = (side) => (string) =>
      edits.some((edit) => edit[side] && (edit[side].includes(string) || string.includes(edit[side])));
    expect(old.filter((string) => !now.includes(string) && !isReported('before')(string))).toEqual([]);
    expect(now.filter((string) => !old.includes(string) && !isReported('after')(string))).toEqual([]);
    expect((await repair(project)).edits).toEqual([]);
  });
  await fc.assert(property, { seed: 7, numRuns: 20 });
});

test('a file with an unresolved conflict is left alone', async () => {
  const text = `<<<<<<< HEAD\n${LINE}=======\n${LINE}- Prices are in cents.\n>>>>>>> topic\n`;
  const project = moved({ 'AGENTS.md': text });
  expect((await repair(project)).notices).toEqual([
    { file: 'AGENTS.md', message: 'AGENTS.md holds a merge conflict marker, so it is left alone.' },
  ]);
  expect(project.read('AGENTS.md')).toBe(text);
});
