import { describe, expect, test } from 'vitest';
import maxLineLength from '../../rules/max-line-length.js';
import maxLines from '../../rules/max-lines.js';
import maxSectionItems from '../../rules/max-section-items.js';
import maxSections from '../../rules/max-sections.js';
import requireProhibitions from '../../rules/require-prohibitions.js';
import { Project } from '../support/project.js';
import { linted } from './linted.js';

test('max-lines counts non-blank lines, and points at the first past the cap', () => {
  const text = 'one\r\n\r\n \t\r\ntwo\r\nthree\r\nfour';
  expect(linted(maxLines, text, { maxLines: 4 })).toEqual([]);
  expect(linted(maxLines, text, { maxLines: 2 })).toMatchObject([
    { line: 5, size: 4, message: 'The file has 4 non-blank lines; the cap is 2.', hint: 'Cut 2 lines.' },
  ]);
});

test('max-line-length counts characters, and not the padding of a table', () => {
  const text = `${'😀'.repeat(30)}\n| a${' '.repeat(40)}| b |\n${'x'.repeat(31)}\n`;
  expect(linted(maxLineLength, text, { maxLineLength: 30 })).toMatchObject([{ line: 3, column: 31, size: 31 }]);
});

test('max-sections does not count the title', () => {
  const text = '# Shop\n\n## One\n\n### Two\n\n## Three\n';
  expect(linted(maxSections, text, { maxSections: 3 })).toEqual([]);
  expect(linted(maxSections, text, { maxSections: 2 })).toMatchObject([{ line: 7, size: 3 }]);
});

test('max-section-items counts each section apart, nested items included', () => {
  const text = '## One\n\n- a\n- b\n\n## Two\n\n- a\n  - b\n- c\n';
  expect(linted(maxSectionItems, text, { maxSectionItems: 2 })).toMatchObject([
    { line: 10, size: 3, message: 'The section "Two" has 3 items; the cap is 2.' },
  ]);
});

describe('require-prohibitions', () => {
  test('counts items under a heading such as "Never", and not remarks with a "not" in them', () => {
    expect(linted(requireProhibitions, '## Never\n\n- Push to main.\n- Edit the lockfile.\n')).toEqual([]);
    expect(linted(requireProhibitions, '- Never push to main.\n- The tests do not need a server.\n')).toMatchObject([
      { message: 'The file has 1 prohibition; it needs at least 2.' },
    ]);
  });

  test('asks nothing of a file that only adds to another', () => {
    const files = {
      'CLAUDE.md': '@AGENTS.md\n',
      'web/AGENTS.md': '- Use rem.\n',
      '.cursor/rules/ui.mdc': '- Use rem.\n',
    };
    expect(linted(requireProhibitions, files)).toEqual([]);
  });
});

describe('max-bytes', () => {
  const tenBytes = '123456789\n';
  const over = (maxBytes, files) =>
    Project.staged({ ...files, '.agentsrc': { maxBytes } }).findings({ rule: 'max-bytes' });

  test('names the line of the file in which the cut falls, once', async () => {
    const files = { 'AGENTS.md': tenBytes, 'web/AGENTS.md': '规则规\n'.repeat(3), 'web/ui/AGENTS.md': tenBytes };
    expect(await over(24, files)).toMatchObject([
      { file: 'web/AGENTS.md', line: 2, column: 2, size: 40, message: expect.stringContaining('at line 2') },
    ]);
    expect(await over(50, files)).toEqual([]);
  });

  test('counts only what Codex reads: an override in place of AGENTS.md', async () => {
    expect(await over(20, { 'AGENTS.md': tenBytes.repeat(9), 'AGENTS.override.md': tenBytes })).toEqual([]);
  });

  test('counts what Claude Code loads at its start: imports, and the rules for no particular path', async () => {
    const files = {
      'CLAUDE.md': '@a.md    \n',
      'a.md': tenBytes,
      '.claude/rules/all.md': tenBytes,
      '.claude/rules/web.md': `---\npaths: web/**\n---\n${tenBytes}`,
      'web/CLAUDE.md': tenBytes,
    };
    expect(await over(29, files)).toMatchObject([{ file: 'CLAUDE.md', severity: 'warn', size: 30 }]);
    const project = Project.committed({ ...files, '.agentsrc': { maxBytes: 30 } });
    expect(await project.findings({ rule: 'max-bytes' })).toEqual([]);
    expect(await project.stage({ 'a.md': tenBytes.repeat(2) }).findings({ staged: true })).toMatchObject([
      { size: 40 },
    ]);
  });
});
