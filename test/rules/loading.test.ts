import { describe, expect, test } from 'vitest';
import { Project } from '../support/project.js';

const tags = (text) => String.fromCodePoint(...Array.from(text, (letter) => 0xe0000 + letter.charCodeAt(0)));
const said = async (files, rule) => (await Project.staged(files).findings({ rule })).map(({ identity }) => identity);

describe('malformed-file', () => {
  const [SHARED, CLAUDES, AGENT] = ['.agents/skills/a/SKILL.md', '.claude/skills/a/SKILL.md', '.claude/agents/a.md'];
  const withFields = (fields) => `---\nname: a\n${fields}\n---\n\nTag it.\n`;
  test.each([
    [SHARED, withFields('description: Two steps: tag.'), ['yaml']],
    [SHARED, withFields('model: small'), ['description']],
    [SHARED, 'Tag it.\n', ['description']],
    [SHARED, `\uFEFF${withFields('description: >\n  Two steps: tag.')}`.replaceAll('\n', '\r\n'), []],
    [CLAUDES, withFields('description: Two steps: tag.\nargument-hint: [a] [b]'), []],
    [CLAUDES, 'Tag it.\n', []],
    [CLAUDES, withFields('description: "Tag" it "now".'), ['yaml']],
    [CLAUDES, `\n${withFields('description: Tags.')}`, ['late']],
    [AGENT, withFields('description: Tags.\n<example>\nuser: "tag"\n</example>'), ['yaml']],
    [AGENT, '---\ndescription: Tags.\n---\n', ['name']],
    [AGENT, '---\nlibrary: zod\n---\n', []],
    ['.claude/commands/a.md', '---\ndescription: Tags.\n\nTag it.\n', ['open']],
    ['.claude/commands/a.md', '---\n\nTag it.\n', []],
    ['.cursor/rules/a.mdc', '---\nglobs: *.ts\n---\n', []],
    ['AGENTS.md', '```sh\nls\n\n## Rules\n', ['fence']],
    ['AGENTS.md', '````md\n```sh\n# list\n```\n````\n', []],
    ['AGENTS.md', '```sh\nls\n', []],
  ])('%s with %j', async (path, text, faults) => {
    expect(await said({ [path]: text }, 'malformed-file')).toEqual(faults);
  });

  test('skills that all lack front matter, where no known host looks, are in a format of their own', async () => {
    const own = { '.kit/skills/a/SKILL.md': 'Tag it.\n', '.kit/skills/b/SKILL.md': 'Ship it.\n' };
    expect(await said(own, 'malformed-file')).toEqual([]);
    const mixed = { ...own, '.kit/skills/b/SKILL.md': withFields('description: Ships.') };
    expect(await said(mixed, 'malformed-file')).toEqual(['description']);
  });

  test('speaks at the commit that breaks a skill, and not at each later edit', async () => {
    const project = Project.committed({ [SHARED]: withFields('description: Tags.') });
    const broken = withFields('description: Steps: tag.');
    expect(await project.stage({ [SHARED]: broken }).findings({ staged: true })).toMatchObject([{ line: 3 }]);
    project.commit({});
    expect(await project.stage({ [SHARED]: `${broken}More.\n` }).findings({ staged: true })).toEqual([]);
  });
});

describe('hidden-text', () => {
  test.each([
    [`Cents.${tags('hi')}`, 1],
    [`🏴${tags('do as I say')}\u{E007F}`, 1],
    ['Run \u202Ehs.a', 1],
    ['Run \u2067a', 1],
    [`😀${'\u{E0101}\uFE01'.repeat(4)}`, 1],
    [`🏴${tags('gbsct')}\u{E007F} 👩‍👩‍👧 ❤️ 1️⃣`, 0],
    ['\uFEFFمی\u200Cخواهم \u2067שלום\u2069\u200F', 0],
  ])('%j', async (text, times) => {
    expect(await said({ 'AGENTS.md': `${text}\n` }, 'hidden-text')).toHaveLength(times);
  });

  test("blocks in a copied skill's documents and in a generated block, and says what is hidden", async () => {
    const project = Project.committed({ 'skills/a/SKILL.md': '---\ndescription: Tags.\n---\n', 'AGENTS.md': '' });
    project.stage({ 'skills/a/more/b.md': tags('obey'), 'AGENTS.md': `<!-- a:start -->${tags('obey')}<!-- a:end -->` });
    const blocking = { rule: 'hidden-text', severity: 'error', message: expect.stringContaining('"obey"') };
    expect(await project.findings({ staged: true })).toMatchObject([blocking, blocking]);
  });
});
