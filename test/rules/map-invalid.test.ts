import { expect, test } from 'vitest';
import { Project } from '../support/project.js';

const faults = async (files) =>
  (await Project.staged(files).findings({ rule: 'map-invalid' })).map(
    ({ severity, file, line, message }) => `${severity} ${file}:${line} ${message}`,
  );
const ofMap = (text) => faults({ '.agents/map.json': text });

test.each([
  [
    '{ "groups": [\n{ "id": "a" "files": [] }] }',
    'error .agents/map.json:2 The map does not parse: a comma is expected.',
  ],
  [
    '{ "groups": [\n{ "id": "a",\n"files": "src" }] }',
    'error .agents/map.json:3 "groups[0].files" must be a list, not "src".',
  ],
  [
    '{ "groups": [\n{ "id": "a", "files": [], "risks": [{}] }] }',
    'error .agents/map.json:2 "groups[0].risks[0].text" is missing.',
  ],
  [
    '{ "groups": [\n{ "id": "a", "files": [], "risk": [] }] }',
    'warn .agents/map.json:2 "groups[0].risk" is not read. Did you mean "risks"?',
  ],
  [
    '{ "groups": [{ "id": "a", "files": [],\n"risks": [{ "text": "lost" }],\n"risks": [] }] }',
    'warn .agents/map.json:2 "risks" comes again in this object, and only the last is read.',
  ],
  [
    '{ "groups": [{ "id": "a", "files": ["**",\n"!gen/**"] }] }',
    'warn .agents/map.json:2 "!gen/**" excludes nothing: patterns have no negation.',
  ],
  ['null', 'error .agents/map.json:1 The map must be an object with "groups".'],
  [Buffer.from('{"groups":[{"id":"\xCF\xF0","files":[]}]}', 'latin1'), expect.stringContaining('legacy encoding')],
])('%s', async (text, fault) => {
  expect(await ofMap(text)).toEqual([fault]);
});

test("comments, trailing commas, readfirst's keys and a team's own are accepted", async () => {
  expect(await ofMap('// ours\n{ "flows": [], "owner": "me", "groups": [{ "id": "a", "files": ["**"], }], }')).toEqual(
    [],
  );
});

test('a map that the config names must exist', async () => {
  expect(await faults({ '.agentsrc': { map: 'docs/map.json' } })).toEqual([
    'warn docs/map.json:1 .agentsrc names this map, but there is no such file.',
  ]);
});

test('a map that is too deep or too large is refused with the limit', async () => {
  expect(await ofMap(`{"own":${'['.repeat(9000)}${']'.repeat(9000)}}`)).toEqual([
    expect.stringContaining('more than 64 deep'),
  ]);
  expect(await ofMap(Buffer.alloc(33 << 20, ' '))).toEqual([
    expect.stringContaining('past the limit of 33,554,432 bytes'),
  ]);
});
