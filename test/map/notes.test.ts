import { expect, test } from 'vitest';
import { parseMap } from '../../src/map/load.js';
import { notesFor } from '../../src/map/notes.js';

const map = parseMap(
  '.agents/map.json',
  Buffer.from(
    JSON.stringify({
      groups: [
        {
          id: 'api',
          files: ['api'],
          checks: [{ run: 'make test' }],
          risks: [{ text: 'public' }, { text: 'generated', files: ['api/gen/**'], unless: ['api/schema.json'] }],
        },
        { id: 'go', title: 'Go code', files: ['**/*.go'], checks: [{ run: 'make test' }, { run: 'make vet' }] },
      ],
      rules: [{ id: 'columns', rule: 'never drop a column', files: ['db/**'] }],
      requires: [{ when: ['db/**'], also: ['docs/tables.md'], why: 'it lists them' }],
    }),
  ),
);
const notes = (...paths) =>
  notesFor(map, paths).map(({ title, notes }) => [title, ...notes.map(({ kind, text }) => `${kind} ${text}`)]);

test('every group that matches applies, and each note appears once', () => {
  expect(notes('api/a.go', 'api/b.go')).toEqual([
    ['api', 'risk public', 'check make test'],
    ['Go code', 'check make vet'],
  ]);
  expect(notes('README.md')).toEqual([]);
});

test('a risk keeps to its own files, and is quiet when the change touches its "unless"', () => {
  expect(notes('api/gen/a.ts')[0]).toContain('risk generated');
  expect(notes('api/gen/a.ts', 'api/schema.json')[0]).not.toContain('risk generated');
});

test('"requires" is shown only when it is unmet', () => {
  expect(notes('db/1.sql')).toEqual([
    ['columns', 'rule never drop a column'],
    ['changes together', 'requires docs/tables.md'],
  ]);
  expect(notes('db/1.sql', 'docs/tables.md')).toEqual([['columns', 'rule never drop a column']]);
});

test('two "requires" of one file each give their reason', () => {
  const requires = ['tables', 'routes'].map((why) => ({ when: [why], also: ['README.md'], why }));
  const both = notesFor(parseMap('map.json', Buffer.from(JSON.stringify({ requires }))), ['tables', 'routes']);
  expect(both.flatMap((section) => section.notes.map(({ why }) => why))).toEqual(['tables', 'routes']);
});
