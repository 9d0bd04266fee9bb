import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { PACKAGE_ROOT } from './support/project.js';

const FOLDER = 'agents-guard';
const text = fs.readFileSync(path.join(PACKAGE_ROOT, 'skills', FOLDER, 'SKILL.md'), 'utf8');

test('the front matter fits the Agent Skills format', () => {
  const { name, description, compatibility, ...others } = parse(/^---\n([^]*?)\n---\n/.exec(text)[1]);
  expect(name).toBe(FOLDER);
  expect(description).toMatch(/Use when/);
  expect(description.length).toBeLessThanOrEqual(1024);
  expect(compatibility.length).toBeLessThanOrEqual(500);
  expect(['license', 'metadata', 'allowed-tools']).toEqual(expect.arrayContaining(Object.keys(others)));
});
