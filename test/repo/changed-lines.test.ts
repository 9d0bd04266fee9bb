import fs from 'node:fs';
import { expect, test } from 'vitest';
import { changeBetween, workingChange } from '../../src/repo/change/change.js';
import { changedLines } from '../../src/repo/change/changed-lines.js';
import { Project } from '../support/project.js';

const linesOf = (change, paths) => Object.fromEntries(changedLines(change, paths));
const hunk = (removed, added, heading = '') => ({ heading, removed, added });
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

test('each run of changed lines is a hunk, under the definition above it', () => {
  const project = Project.committed({ 'a.ts': 'class Cart {\n  one;\n  kept;\n-- two\n}\n', 'gone.ts': 'x\n' });
  project.git('config', 'diff.context', '9');
  project.git('config', 'diff.interHunkContext', '9');
  project.stage({ 'a.ts': 'class Cart {\n  uno;\n  kept;\n}\n', 'gone.ts': null });
  expect(linesOf(project.change())).toEqual({
    'a.ts': [hunk(['  one;'], ['  uno;'], 'class Cart {'), hunk(['-- two'], [], 'class Cart {')],
    'gone.ts': [hunk(['x'], [])],
  });
  expect(Object.keys(linesOf(project.change(), ['gone.ts', 'untouched.ts']))).toEqual(['gone.ts']);
});

test('odd names and encodings give the same lines, and a picture none', () => {
  const files = (word) => ({
    'a b.ts': `\uFEFF${word}\r\n`,
    'цена "x".ts': word,
    'wide.cs': utf16(`kept\r\n${word}\r\n`),
    'logo.png': Buffer.from(`\0${word}`),
  });
  const same = [hunk(['old'], ['new'])];
  expect(linesOf(Project.committed(files('old')).stage(files('new')).change())).toEqual({
    'a b.ts': same,
    'цена "x".ts': same,
    'wide.cs': same,
    'logo.png': [],
  });
});

test('in the working tree, an untracked file is all new', () => {
  const project = Project.committed({ 'a.ts': 'one\n' }).write({ 'a.ts': 'two\n', 'b.ts': 'three\n' });
  expect(linesOf(workingChange(project.repository()))).toEqual({
    'a.ts': [hunk(['one'], ['two'])],
    'b.ts': [hunk([], ['three'])],
  });
});

test('a blob that the clone lacks hides only its own file', () => {
  const project = Project.committed({ 'a.ts': 'lost\n', 'b.ts': 'one\n' });
  const id = project.git('rev-parse', 'HEAD:a.ts').trim();
  project.commit({ 'a.ts': 'found\n', 'b.ts': 'two\n' });
  fs.rmSync(project.path(`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`));
  expect(linesOf(changeBetween(project.repository(), 'HEAD^', 'HEAD'))).toEqual({
    'a.ts': [],
    'b.ts': [hunk(['one'], ['two'])],
  });
});
