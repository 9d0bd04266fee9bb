import { expect, test } from 'vitest';
import { countOwnLines, generatedSpans } from '../../src/markdown/generated.js';
import { Project } from '../support/project.js';

test.each([
  ['<!-- BEGIN KIT v:1 -->\na\n<!-- END KIT -->', ['KIT']],
  ['<!-- kit:start -->\n<!-- part:start -->\na\n<!-- part:end -->\nb\n<!-- kit:end -->', ['kit']],
  ['<!-- KIT-DOCS-START -->a<!-- KIT-DOCS-END -->', ['KIT-DOCS']],
  ['<laravel-boost-guidelines>\r\na\r\n</laravel-boost-guidelines>', ['Laravel Boost']],
  ['<!-- kit:start -->\na', []],
  ['<!-- Start here. -->\na\n<!-- The end. -->', []],
  ['Write between `<!-- kit:start -->` and `<!-- kit:end -->`.', []],
  ['```\n<!-- kit:start -->\na\n<!-- kit:end -->\n```', []],
  ['<!-- MANUAL ADDITIONS START -->\na\n<!-- MANUAL ADDITIONS END -->', []],
])('the generators of %j', (text, generators) => {
  expect(generatedSpans(text).map(({ generator }) => generator)).toEqual(generators);
  expect(countOwnLines(text) === 0).toBe(generators.length > 0);
});

test("a generated block counts toward no cap, and its wording is not the team's", async () => {
  const filler = '- Write clean, maintainable code.\n';
  const block = `<!-- kit:start -->\n${filler.repeat(1200)}<!-- kit:end -->\n`;
  const project = Project.committed({ 'AGENTS.md': `${block}\n${filler}` });
  expect(await project.findings()).toMatchObject([
    { rule: 'max-bytes', severity: 'warn' },
    { rule: 'no-filler', line: 1204 },
  ]);
});
