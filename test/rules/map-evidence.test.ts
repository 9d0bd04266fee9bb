import { describe, expect, test } from 'vitest';
import { Project } from '../support/project.js';

const TOTAL = 'src/cart/total.ts';
const CODE =
  'const tax = 0.2;\nconst priceCents = 100;\nconst rounded = Math.round(priceCents);\nexport default rounded;\n';
const mapWith = (...risks) => ({ '.agents/map.json': { groups: [{ id: 'cart', files: ['src/cart/**'], risks }] } });
const shop = (...risks) => Project.committed({ [TOTAL]: CODE, ...mapWith(...risks) });
const said = async (project, request) =>
  (await project.findings({ rule: 'map-evidence', ...request })).map(({ message }) => message.split('. The note')[0]);
const atCommit = (project, files) => said(project.stage(files), { staged: true });

describe('evidence', () => {
  const risk = { text: 'prices are in cents', evidence: [{ file: TOTAL, contains: 'const priceCents = 100' }] };

  test('holds while the text is in the file, however it is laid out', async () => {
    const laidOut = `// totals\r\n${CODE.replace('priceCents = ', 'priceCents =\r\n    ')}`;
    expect(await atCommit(shop(risk), { [TOTAL]: laidOut })).toEqual([]);
  });

  test('is reported by the commit that removes the text and by check, but not by later commits', async () => {
    const project = shop(risk);
    const gone = [`${TOTAL} does not contain "const priceCents = 100"`];
    expect(await atCommit(project, { [TOTAL]: 'const euros = 1;\n' })).toEqual(gone);
    project.commit({});
    expect(await said(project)).toEqual(gone);
    expect(await said(project, { base: 'HEAD~1' })).toEqual(gone);
    expect(await atCommit(project, { [TOTAL]: 'const euros = 2;\n' })).toEqual([]);
  });

  test('is told once at a commit, however often the note is repeated', async () => {
    const project = shop(risk, risk, risk).stage({ [TOTAL]: 'const euros = 1;\n' });
    expect(await project.findings({ rule: 'map-evidence', staged: true })).toMatchObject([
      { message: expect.stringContaining('It stands 3 times in the map.') },
    ]);
    expect(await said(project)).toHaveLength(3);
  });

  test('tells a deleted file from a moved one', async () => {
    const project = shop(risk);
    expect(await atCommit(project, { [TOTAL]: null })).toEqual([`${TOTAL} does not exist`]);
    expect(await atCommit(project, { 'src/cart/sum.ts': CODE })).toEqual([`${TOTAL} moved to src/cart/sum.ts`]);
  });

  test('is checked by the commit that adds it', async () => {
    const typo = { ...risk, evidence: [{ file: `./${TOTAL}`, contains: 'priceCent;' }] };
    expect(await atCommit(shop(), mapWith(typo))).toEqual([`${TOTAL} does not contain "priceCent;"`]);
  });

  test('may rest on a folder, or on a file that git ignores', async () => {
    const project = shop({ text: 'built', evidence: [{ file: 'src/cart/' }, { file: 'dist/a.js', contains: 'x' }] });
    expect(await said(project.write({ '.gitignore': 'dist\n' }))).toEqual([]);
  });
});

describe('a citation', () => {
  test.each([`${TOTAL}:2`, 'cart/total.ts:1-3', 'total.ts:4, 2'])('%s is told of a rewrite', async (cited) => {
    const project = shop({ text: `in cents (${cited})` });
    expect(await atCommit(project, { [TOTAL]: `${CODE}// the end\n` })).toEqual([]);
    expect(await atCommit(project, { [TOTAL]: CODE.replace('100', '1.0') })).toEqual([
      expect.stringContaining('has been rewritten'),
    ]);
  });

  test('is not disturbed by indenting, or by the line moving past others', async () => {
    const [tax, price, ...rest] = CODE.split('\n');
    const project = shop({ text: `${TOTAL}:1 and ${TOTAL}:2` });
    expect(await atCommit(project, { [TOTAL]: [`\t${price}`, ...rest, tax, ''].join('\r\n') })).toEqual([]);
  });

  test('keeps to its code over commits that shift it', async () => {
    const project = shop({ text: `in cents (${TOTAL}:2)` });
    expect(await atCommit(project, { [TOTAL]: `// one\n// two\n${CODE}` })).toEqual([]);
    project.commit({});
    expect(await said(project)).toEqual([`The code at ${TOTAL}:2 is now at line 4`]);
    expect(await atCommit(project, { [TOTAL]: `// one\n// 2\n${CODE}` })).toEqual([]);
    expect(await atCommit(project, { [TOTAL]: `// one\n// two\n${CODE.replace('100', '1')}` })).toHaveLength(1);
  });

  test('stays reported by check until its note is reworded', async () => {
    const project = shop({ text: `in cents (${TOTAL}:2)` });
    project.commit({ [TOTAL]: CODE.replace('100', '200') });
    expect(await said(project)).toEqual([`The code at ${TOTAL}:2 has been rewritten`]);
    expect(await said(project.write(mapWith({ text: `still in cents (${TOTAL}:2)` })))).toEqual([]);
  });

  test('must name a file and a line that exist, which a host and its port do not claim', async () => {
    const text = `see ${TOTAL}:9 and tax.ts:1, not localhost:3000, db.example.com:5432, node:20 or http://a.io/b.js:3`;
    expect(await said(shop({ text }))).toEqual([`${TOTAL} has only 4 lines`, 'tax.ts does not exist']);
  });

  test("by a name that several files have means the one in the note's group", async () => {
    const project = shop({ text: 'total.ts:1' });
    project.commit({ 'src/report/total.ts': 'one\n' });
    expect(await atCommit(project, { 'src/report/total.ts': 'two\n' })).toEqual([]);
    expect(await atCommit(project, { [TOTAL]: 'two\n' })).toHaveLength(1);
  });

  test('is pointed at in the map, past any escapes', async () => {
    const [finding] = await shop({ text: '"cents"\n(tax.ts:1)' }).findings({ rule: 'map-evidence' });
    expect(finding.excerpt.substr(finding.column - 1, finding.length)).toBe('tax.ts');
  });
});
