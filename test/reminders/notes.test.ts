import { expect, test } from 'vitest';
import { PRESETS } from '../../rules/index.js';
import { resolveConfig } from '../../src/config/config.js';
import { remindersAtCommit } from '../../src/reminders/index.js';
import { reminderLines } from '../../src/report/hook.js';
import { PLAIN } from '../../src/report/style.js';
import { Project } from '../support/project.js';

const CONFIG = resolveConfig({}, undefined, PRESETS);
const FILES = { 'pay/charge.ts': 'amountCents\n', 'pay/tax.ts': 'rate\n', 'pay/old.ts': 'old\n' };
const withGroups = (...groups) => Project.committed({ ...FILES, '.agents/map.json': { groups } });
const withNotes = (notes) => withGroups({ id: 'pay', files: ['pay'], ...notes });
const printed = async (project, files) =>
  reminderLines(await remindersAtCommit(project.stage(files).change(), CONFIG), {
    style: PLAIN,
    invocation: () => 'guard',
  });

test('each note stands under the files that it is about', async () => {
  const project = withNotes({
    checks: [{ run: 'make pay' }, { run: 'make all', quiet: true }],
    risks: [
      { text: 'list it', on: ['added'] },
      { text: 'unlist it', on: ['deleted'] },
      { text: 'by law', files: ['pay/tax.ts'] },
    ],
  });
  expect(await printed(project, { 'pay/charge.ts': '', 'pay/new.ts': 'new', 'pay/tax.ts': '' })).toEqual([
    'pay  pay/new.ts',
    '  risk   list it',
    'pay  pay/tax.ts',
    '  risk   by law',
    'pay  pay/charge.ts and 2 more',
    '  check  make pay',
  ]);
});

test('"matching" looks at added and removed lines, and a rule takes its checks with it', async () => {
  const project = withNotes({ rules: [{ rule: 'cents', matching: ['amountCents'], checks: [{ run: 'make sums' }] }] });
  expect(await printed(project, { 'pay/charge.ts': 'amountCents\nfooter\n' })).toEqual([]);
  expect(
    await printed(project, { 'pay/charge.ts': 'footer\n', 'pay/old.ts': '', 'pay/tax.ts': 'amountCents\n' }),
  ).toEqual(['pay  pay/charge.ts and 1 more', '  rule   cents', '  check  make sums']);
});

test('a key that an older map uses in its own way narrows nothing, and is only a warning', async () => {
  const project = withNotes({ risks: [{ text: 'slow', on: 'Fridays' }] });
  expect(await printed(project, { 'pay/tax.ts': '' })).toEqual(['pay  pay/tax.ts', '  risk   slow']);
  expect(await project.findings({ rule: 'map-invalid' })).toMatchObject([
    {
      severity: 'warn',
      message: '"groups[0].risks[0].on" is not read: it must be a list of "added", "modified" or "deleted".',
    },
  ]);
});

test('on a full screen, checks give way to the risks of a later group', async () => {
  const checks = Array.from({ length: 30 }, (_, index) => ({ run: `make ${index}` }));
  const project = withGroups(
    { id: 'all', files: ['pay'], checks },
    { id: 'tax', files: ['pay/tax.ts'], risks: [{ text: 'by law' }] },
  );
  const lines = await printed(project, { 'pay/tax.ts': '' });
  const base = project.git('rev-parse', 'HEAD').slice(0, 12);
  expect([lines.length, lines[1], lines.at(-1)]).toEqual([
    21,
    '  risk   by law',
    `13 more notes: \`guard read --base ${base}\``,
  ]);
});
