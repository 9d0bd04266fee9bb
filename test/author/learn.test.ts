import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { learnLines, settlingLines } from '../../src/author/learn/report.js';
import { learn } from '../../src/author/learn/index.js';
import { BY_NAME } from '../../src/text/hint.js';
import { Project, scratchFolder } from '../support/project.js';
import { AGENTS, RISK, SHOP } from '../support/shop.js';

const LESSON = 'Refunds take two days.';

async function taught(files, request) {
  const project = Project.staged({ ...SHOP, ...files });
  const result = await learn(project.repository(), { lesson: LESSON, ...request });
  return { project, result, report: learnLines(result, BY_NAME).join('\n') };
}

describe('where a lesson goes', () => {
  const project = Project.staged(SHOP);
  const after = async (text, request) => {
    await learn(project.write({ 'AGENTS.md': text }).repository(), { lesson: LESSON, ...request });
    return project.read('AGENTS.md').replace(request?.lesson ?? LESSON, '§');
  };

  test.each([
    ['stars, CRLF and a BOM', '\uFEFF*   Use rem.  \r\n', '\uFEFF*   Use rem.  \r\n*   §\r\n'],
    ['a loose, numbered list', '1) Use rem.\n\n2) Use UTC.', '1) Use rem.\n\n2) Use UTC.\n\n3) §'],
    ['a nested list', '- Use rem\n  - in CSS\n\nThanks.\n', '- Use rem\n  - in CSS\n- §\n\nThanks.\n'],
    ['one rule a line', 'Use rem.\nUse UTC.\n', 'Use rem.\nUse UTC.\n§\n'],
    [
      'a list about something else',
      '## Rules\n\nOn Windows:\n\n- Use rem.\n',
      '## Rules\n\n- §\n\nOn Windows:\n\n- Use rem.\n',
    ],
    ['prerequisites', '## Requirements\n\n- Go\n', '## Requirements\n\n- Go\n\n## Rules\n\n- §\n'],
    ['a checklist', '## Refunds\n\n- [ ] Ask\n', '## Refunds\n\n- [ ] Ask\n\n## Rules\n\n- §\n'],
    ['only prohibitions', '## Never\n\n+ Use px.\n', '## Never\n\n+ Use px.\n\n## Rules\n\n+ §\n'],
    [
      "a tool's block",
      '## Notes\n\n- Use rem.\n\n<!-- BEGIN tool -->\n## Refunds\n\n- Ask.\n<!-- END tool -->\n',
      '## Notes\n\n- Use rem.\n- §\n\n<!-- BEGIN tool -->\n## Refunds\n\n- Ask.\n<!-- END tool -->\n',
    ],
  ])('in a file with %s', async (_, before, expected) => {
    expect(await after(before)).toBe(expected);
  });

  test.each([
    ['Run `make seed` after a reset.', 'Commands'],
    ['Freeze the clock in fixtures.', 'Testing'],
    ['Never log card numbers.', 'Never'],
    [LESSON, 'Conventions'],
  ])('"%s" goes under %s', async (lesson, title) => {
    const text = ['Commands', 'Testing', 'Conventions', 'Never'].map((each) => `## ${each}\n\n- x\n`).join('\n');
    expect(await after(text, { lesson })).toContain(`## ${title}\n\n- x\n- §\n`);
  });

  test('a named section is found loosely, or else added', async () => {
    expect(await after('## 2. Tests\n\n## Rules\n', { section: 'testing' })).toBe('## 2. Tests\n\n- §\n\n## Rules\n');
    expect(await after('### Rules', { section: 'Money' })).toBe('### Rules\n\n### Money\n\n- §\n');
  });

  test('with no instructions, an AGENTS.md is started in the language of the lesson', async () => {
    const { project, result } = await taught({ 'AGENTS.md': null }, { lesson: '退款需要两天。' });
    expect([result.created, project.read('AGENTS.md')]).toEqual(['file', '## 规则\n\n- 退款需要两天。\n']);
  });

  test('to the file that holds the rules, and not to one that points at it', async () => {
    const { result } = await taught({ 'AGENTS.md': 'See CLAUDE.md.\n', 'CLAUDE.md': AGENTS });
    expect(result.file).toBe('CLAUDE.md');
  });

  test('to the nearest file, even one that git ignores', async () => {
    const { result } = await taught(
      { '.gitignore': 'CLAUDE.md\n', 'src/CLAUDE.md': '- Use rem.\n' },
      { folder: 'src/cart' },
    );
    expect(result).toMatchObject({ file: 'src/CLAUDE.md', line: 2, lines: 2 });
  });

  test('a copy is named, and left as it was', async () => {
    const { project, report } = await taught({ 'GEMINI.md': AGENTS });
    expect(report).toContain('GEMINI.md had the same text');
    expect(project.read('GEMINI.md')).toBe(AGENTS);
  });
});

describe('what changes nothing', () => {
  const project = Project.staged({ ...SHOP, 'src/AGENTS.md': '@more.md\n', 'src/more.md': '- Ports are fixed.\n' });
  const ask = async (lesson, request) => {
    const result = await learn(project.repository(), { lesson, ...request });
    expect(project.git('diff', '--name-only')).toBe('');
    return result;
  };

  test.each([
    ['no-filler', 'Be careful.'],
    ['unknown-command', 'Run `make coffee` first.'],
    ['one-line', 'One rule.\nAnother rule.'],
    ['one-line', '  '],
    ['one-line', '## A heading'],
    ['one-line', 'Clear \u001B[2J it.'],
    ['one-line', 'Use rem. <!-- agents-guard disable -->'],
    ['max-line-length', 'A long story. '.repeat(50)],
  ])('%s refuses %j', async (rule, lesson) => {
    expect(await ask(lesson, { add: true })).toMatchObject({ outcome: 'refused', objections: [{ rule }] });
  });

  test('an equivalent of a rule in an ancestor or an import is dropped', async () => {
    expect(await ask("Don't touch `src/api/client.ts`.", { folder: 'src' })).toMatchObject({
      outcome: 'dropped',
      related: [{ file: 'AGENTS.md', line: 11 }],
    });
    expect((await ask('ports are fixed', { folder: 'src' })).related).toMatchObject([{ file: 'src/more.md' }]);
  });

  test('a dry run reports what would be done', async () => {
    expect(await ask(LESSON, { dryRun: true })).toMatchObject({ outcome: 'added', line: 12, lines: 8, maxLines: 120 });
  });

  test('a replacement needs a rule on its line, and the one that the caller saw', async () => {
    await expect(ask(LESSON, { replace: 3 })).rejects.toThrow('Line 3 of AGENTS.md holds no rule.');
    await expect(ask(LESSON, { replace: 5, expected: 'Use rem.' })).rejects.toThrow('has changed');
    expect((await ask('Tests: `npm test`', { replace: 6 })).objections).toMatchObject([{ rule: 'duplicate-rule' }]);
  });
});

test('a file that cannot be written back as it was is left alone', async () => {
  const outside = path.join(scratchFolder(), 'notes.md');
  fs.writeFileSync(outside, '- Private.\n');
  await expect(taught({ 'AGENTS.md': { link: outside } })).rejects.toThrow('link out of the repository');
  await expect(taught({ 'AGENTS.md': Buffer.from([0x2d, 0x20, 0xc4, 0xe3]) })).rejects.toThrow('legacy encoding');
  expect(fs.readFileSync(outside, 'utf8')).toBe('- Private.\n');
});

test('a replacement takes the place of a wrapped item, and says what it loses', async () => {
  const files = { 'AGENTS.md': '- Run `make seed` twice,\n  within 5 minutes.\n- Use rem.\n' };
  const { project, report } = await taught(files, { lesson: 'Run `make seed` once.', replace: 2 });
  expect(project.read('AGENTS.md')).toBe('- Run `make seed` once.\n- Use rem.\n');
  expect(report).toContain('The new wording loses `5`.\nAGENTS.md: 2 of 120 lines used, 118 left.');
});

test('a full file refuses with what to cut, in order, but still takes a replacement', async () => {
  const text = '- Keep `src/cart/total.ts` pure.\n- Write clean code.\n- Use rem.\n- Use rem.\n- Run `make gone`.\n';
  const { project, result, report } = await taught({ 'AGENTS.md': text, '.agentsrc': { maxLines: 5 } });
  expect(report).toMatch(/^ {2}dead\n +5 {2}- Run `make gone`/m);
  expect(result.cuts.map(({ kind, line }) => `${kind} ${line}`)).toEqual([
    'dead 5',
    'repeated 4',
    'filler 2',
    'local 1',
  ]);
  expect(project.read('AGENTS.md')).toBe(text);
  expect((await learn(project.repository(), { lesson: LESSON, replace: 2 })).outcome).toBe('replaced');
});

describe('with files', () => {
  const files = ['src/cart/**'];

  test('a scoped map is started, which passes the check', async () => {
    const { project } = await taught({ '.agents/map.json': null }, { files });
    expect(JSON.parse(project.read('.agents/map.json'))).toMatchObject({
      scope: files,
      groups: [{ risks: [{ text: LESSON }] }],
    });
    expect([project.read('AGENTS.md'), await project.findings()]).toEqual([AGENTS, []]);
  });

  test('it is compared with the notes on those files, and can replace one', async () => {
    const lesson = `${RISK} until checkout`;
    const { project, result } = await taught({}, { files, lesson });
    expect(result).toMatchObject({ outcome: 'unsettled', related: [{ file: '.agents/map.json', text: RISK }] });
    const before = project.read('.agents/map.json');
    await learn(project.repository(), { files, lesson, replace: result.related[0].line });
    expect(project.read('.agents/map.json')).toBe(before.replace(RISK, lesson));
    expect((await learn(project.repository(), { files: ['src/api/**'], lesson })).outcome).toBe('added');
  });

  test('a rule of the instructions moves to the map only with add', async () => {
    const request = { files: ['src/api/**'], lesson: 'Never edit `src/api/client.ts`.' };
    const { project, result } = await taught({}, request);
    expect(result.outcome).toBe('dropped');
    expect(await learn(project.repository(), { ...request, add: true })).toMatchObject({
      outcome: 'added',
      related: [{ line: 11 }],
    });
  });

  test('a pattern that matches nothing and a broken map are refused', async () => {
    expect((await taught({}, { files: ['scr/**'] })).report).toContain('No file matches "scr/**".');
    await expect(taught({ '.agents/map.json': '{' }, { files })).rejects.toThrow('does not parse');
  });
});

describe('under a heading that forbids', () => {
  const files = { 'AGENTS.md': '## Never\n\n- Push to main\n' };

  test('a rule is quoted with that heading', async () => {
    const { report } = await taught(files, { lesson: 'Push to main.' });
    expect(report).toContain('It may contradict AGENTS.md:3, under "Never":');
  });

  test('a lesson that forbids nothing gets a warning', async () => {
    const { report } = await taught(files, { lesson: 'Seed the database first.', section: 'Never' });
    expect(report).toContain('Under "Never", the lesson reads as a prohibition.');
    expect((await taught(files, { lesson: 'Never log tokens.' })).result.objections).toEqual([]);
  });
});

describe('a note of the map about other paths than the lesson', () => {
  const groups = [{ id: 'a', files: ['lib/a/**'], risks: [{ text: LESSON }] }];
  const files = { '.agents/map.json': JSON.stringify({ groups }), 'lib/a/x': '', 'lib/a/y': '', 'lib/b/x': '' };

  test('is not replaced when the lesson would miss some of its files', async () => {
    const request = { files: ['lib/**'] };
    const { result, report } = await taught(files, request);
    expect(report).toContain('which is only about lib/a/**');
    expect(settlingLines(result, request, 'guard').join()).not.toContain('--replace');
    await expect(taught(files, { ...request, replace: 1 })).rejects.toThrow('is only about lib/a/**');
  });

  test('is replaced with a warning when the lesson would reach more files', async () => {
    const { report } = await taught(files, { lesson: 'Refunds take a week.', files: ['lib/a/x'], replace: 1 });
    expect(report).toContain('more than you named: lib/a/**');
  });
});

test('a file beside the main one can contradict the lesson, but does not drop it', async () => {
  const outcomeWith = async (rule) => {
    const { result } = await taught({ 'AGENTS.md': '- Use rem.\n', 'CLAUDE.md': `- ${rule}\n` });
    return [result.outcome, result.related[0].file, result.related[0].relation];
  };
  expect(await outcomeWith('Refunds take five days.')).toEqual(['unsettled', 'CLAUDE.md', 'contradiction']);
  expect(await outcomeWith(LESSON)).toEqual(['unsettled', 'CLAUDE.md', 'broader']);
});
