import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { PACKAGE_ROOT, Project } from './support/project.js';
import { SHOP } from './support/shop.js';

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

test('learn has every option that the skill names, and admits its example', () => {
  const project = Project.committed({ ...SHOP, Makefile: 'generate:\n\tgen\ntest:\n\tt\n', 'db/schema.sql': '' });
  const options = (page) => [...new Set(page.match(/--[a-z][a-z-]+/g))];
  expect(options(project.guard('learn', '--help').stdout)).toEqual(expect.arrayContaining(options(text)));
  const lesson = /learn '(.+)'/.exec(text)[1];
  expect(project.guard('learn', lesson).code).toBe(0);
  expect(project.read('AGENTS.md')).toContain(lesson);
});
