import { expect, test } from 'vitest';
import { addRisk, printMap } from '../../src/author/map-edits.js';
import { parseMap } from '../../src/map/load.js';
import { Project } from '../support/project.js';
import { MAP, SHOP } from '../support/shop.js';

const snapshot = Project.staged({ ...SHOP, 'tools/seed.js': '' }).snapshot();
const mapOf = (data) => parseMap('.agents/map.json', Buffer.from(printMap(data)));
const readfirst = mapOf({ ...MAP, format: 'readfirst/map@1' });
const groupsAfter = (map, risk) => JSON.parse(addRisk(map, { text: 'slow', ...risk }, snapshot).text).groups;

test('with no map, a risk starts one that is scoped to its files', () => {
  expect(addRisk(undefined, { text: 'prices are in cents', files: ['src/cart/**'] }, snapshot).text).toBe(`{
  "format": "agents-guard/map@1",
  "scope": ["src/cart/**"],
  "groups": [
    {
      "id": "src-cart",
      "title": "cart",
      "files": ["src/cart/**"],
      "risks": [{ "text": "prices are in cents" }]
    }
  ]
}
`);
});

test('a risk joins the group that has its files, and names them only when they differ', () => {
  expect(groupsAfter(mapOf(MAP), { files: ['src/cart/**'] })[0].risks.at(-1)).toEqual({ text: 'slow' });
  expect(groupsAfter(mapOf(MAP), { files: ['src/api/**'] })[1].risks).toEqual([
    { text: 'slow', files: ['src/api/**'] },
  ]);
});

test('a risk that spans groups gets one of its own', () => {
  expect(groupsAfter(mapOf(MAP), { files: ['src/**'] })[2]).toMatchObject({ id: 'src', risks: [{ text: 'slow' }] });
});

test('a readfirst map gets no overlap, no evidence and no pattern that readfirst cannot read', () => {
  const groups = groupsAfter(readfirst, { files: ['src'], evidence: [{ file: 'Makefile' }] });
  expect(groups).toHaveLength(2);
  expect(groups[1].risks).toEqual([{ text: 'slow', files: ['src/**'] }]);
  expect(groupsAfter(readfirst, { files: ['tools/'] })[2].files).toEqual(['tools/**']);
  expect(() => groupsAfter(readfirst, { files: ['src/{api,cart}/**'] })).toThrow('braces');
});
