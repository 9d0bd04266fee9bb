import fs from 'node:fs';
import { expect, test } from 'vitest';
import { RULES } from '../../rules/index.js';
import { PACKAGE_ROOT, Project } from '../support/project.js';

const page = fs.readFileSync(`${PACKAGE_ROOT}/docs/rules.md`, 'utf8');
const sections = new Map(Array.from(page.matchAll(/^### `(.+)`\n\n(\w+)/gm), ([, id, opening]) => [id, opening]));

/** An example is about the rule after its "diff", or else that of its heading. */
const examples = Array.from(page.matchAll(/^```diff ?(.*)\n([^]*?)^```$/gm), ({ 1: named, 2: diff, index }) => ({
  rule: named || [...page.slice(0, index).matchAll(/^### `(.+)`$/gm)].at(-1)[1],
  diff,
}));

/** The findings with the lines marked `side`. With "old → new" or "name, after the commit", those of that change. */
async function findingsOf(diff, side) {
  const [files, move] = [{}, {}];
  for (const [, name, body] of diff.matchAll(/^@@ (.+) @@\n((?:[ +-].*\n)*)/gm)) {
    const [path, movedTo] = name.split(' → ');
    const lines = body.split('\n').filter((line) => line[0] === ' ' || line[0] === side);
    const written = lines.map((line) => `${line.slice(1)}\n`).join('');
    const text = written.replace(/<U\+(\w+)>/g, (_, code) => String.fromCodePoint(parseInt(code, 16)));
    const [, edited] = /(.+), after the commit$/.exec(name) ?? [];
    if (edited) move[edited] = text;
    else files[path] = text;
    if (movedTo) Object.assign(move, { [path]: null, [movedTo]: files[path] });
  }
  if (Object.keys(move).length === 0) return Project.staged(files).findings();
  return Project.committed(files).stage(move).findings({ staged: true });
}

test('every rule has an example, and a section that opens with its level', () => {
  expect([...sections.keys()].sort()).toEqual(RULES.map(({ id }) => id).sort());
  expect(new Set(examples.map(({ rule }) => rule))).toEqual(new Set(sections.keys()));
  const levelOf = (id) => ({ Error: 'error', Warning: 'warn' })[sections.get(id)] ?? 'off';
  expect(RULES.filter(({ id, level }) => levelOf(id) !== level)).toEqual([]);
});

test.each(examples)('an example fails by $rule alone, and then passes', async ({ rule, diff }) => {
  const failing = await findingsOf(diff, '-');
  expect([...new Set(failing.map((finding) => finding.rule))]).toEqual([rule]);
  expect(await findingsOf(diff, '+')).toEqual([]);
});

test.each(examples.filter(({ rule }) => !/^(?:map-|skipped-file|oversized-file|malformed-file)/.test(rule)))(
  'a comment silences $rule',
  async ({ diff }) => {
    const commented = diff.replace(/^@@ .+\.md @@\n/gm, '$& <!-- agents-guard disable -->\n');
    expect(await findingsOf(commented, '-')).toEqual([]);
  },
);

test('each line of filler that the page shows is reported', async () => {
  const { diff } = examples.findLast(({ rule }) => rule === 'no-filler');
  expect(await findingsOf(diff, '-')).toHaveLength(diff.match(/^-/gm).length);
});
