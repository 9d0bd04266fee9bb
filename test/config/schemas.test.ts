// The files in schemas/ are generated here, from the definitions that validate a config and a map: `npm run schemas`.
import fs from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import Ajv from 'ajv';
import { expect, test } from 'vitest';
import { PRESETS, RULES } from '../../rules/index.js';
import { configSchema } from '../../src/config/schema.js';
import { mapSchema } from '../../src/map/schema.js';
import { Project } from '../support/project.js';
import { MAP } from '../support/shop.js';

const ruleIds = RULES.map(({ id }) => id);
const config = { title: 'agents-guard config', ...toJsonSchema(configSchema(ruleIds, Object.keys(PRESETS))) };
const map = { title: 'agents-guard map', ...toJsonSchema(mapSchema) };

test.each([
  ['agentsrc', config],
  ['map', map],
])('schemas/%s.schema.json is current', async (name, schema) => {
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(`../../schemas/${name}.schema.json`);
});

test('the example config fits the schema and loads; a misspelt key does not fit', async () => {
  const example = fs.readFileSync('.agentsrc.example.json', 'utf8');
  const fits = new Ajv().compile(config);
  expect(fits(JSON.parse(example))).toBe(true);
  expect(fits({ maxLine: 1 })).toBe(false);
  expect(await Project.staged({ '.agentsrc': example }).findings()).toEqual([]);
});

test('a map fits its schema, and a group with no files does not', () => {
  const fits = new Ajv().compile(map);
  expect(fits(MAP)).toBe(true);
  expect(fits({ groups: [{ id: 'a' }] })).toBe(false);
});
