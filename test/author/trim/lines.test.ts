import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trim } from '../../../src/author/trim/index.js';
import { countOwnLines } from '../../../src/markdown/generated.js';
import { splitLines } from '../../../src/text/lines.js';
import { Project } from '../../support/project.js';

const FILLER = '- Write clean code.';
const times = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join('\n');

/** Each `N` becomes a number of its own, so that no line can stand in for another. */
const BLOCKS = [
  (n) => times(n, () => '- Shelf N is restocked on day N.'),
  (n) => times(n, (i) => `${i + 1}. Carry box N.\n   Then sign form N.`),
  (n) => `For shop N:\n\n${times(n, () => '- Aisle N\n  - holds crate N')}\n- Never push crate N.`,
  (n) => `\`\`\`sh\n${times(n, () => '# step N\n\ncurl localhost/N')}\nnpm test -- N\n\`\`\``,
  (n) => `| Key N | Use |\n| --- | --- |\n${times(n, () => '| N | aisle N |')}`,
  (n) => `<details>\n\n${times(n, () => 'Till N opens at N.')}\n\n</details>`,
  (n) => `<!-- tool start -->\n${times(n, () => '- Generated N.')}\n<!-- tool end -->`,
  (n) => times(n, () => '- Form N is checked in `web/a.ts`.'),
  (n) => times(n, () => '- Keep `web/N.ts` under N lines.'),
  () => `- Door N is blue.\n${FILLER}`,
  () => '> **WARNING** about gate N,\n> which sticks on day N.',
  () => 'Read [guide N](web/a.ts).',
  () => '---',
];
const TITLES = ['Releasing', 'Rules', 'Testing', 'Architecture', 'Layout', 'Examples', '部署', 'web'];

const block = fc.tuple(fc.constantFrom(...BLOCKS), fc.integer({ min: 1, max: 9 })).map(([make, size]) => make(size));
const section = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(...TITLES), fc.array(block, { maxLength: 3 }))
  .map(([depth, title, blocks]) => [`${'#'.repeat(depth)} ${title}`, ...blocks].join('\n\n'));
const file = fc.record({
  sections: fc.array(section, { minLength: 2, maxLength: 8 }),
  lineEnd: fc.constantFrom('\n', '\r\n'),
  name: fc.constantFrom('AGENTS.md', 'CLAUDE.md'),
  maxLines: fc.integer({ min: 8, max: 50 }),
});

/** Without what a move may change. */
const bare = (line) =>
  line
    .replace(/ \[[\w-]+\.md\]\(.*/, '')
    .replace(/^#+ /, '')
    .replace(/\]\(.*\)/, ']');

test('every line of text is kept, moved, or reported as deleted, and a second run changes nothing', async () => {
  const project = Project.committed({ 'package.json': { scripts: { test: 't' } }, 'web/a.ts': '', 'b.ts': '' });
  let moves = 0;
  const property = fc.asyncProperty(file, async ({ sections, lineEnd, name, maxLines }) => {
    let number = 0;
    const text = `${sections.join('\n\n')}\n`.replace(/\bN\b/g, () => number++).replaceAll('\n', lineEnd);
    project.git('clean', '-fdq');
    project.write({ [name]: text, '.agentsrc': { maxLines } });

    const { files, changes } = await trim(project.repository());
    const rest = project.read(name);
    const written = [rest, ...changes.filter(({ path }) => path !== name).map(({ path }) => project.read(path))];
    const pool = written.flatMap(splitLines).map(bare);
    const deleted = files.flatMap((each) => each.deleted);
    for (const [index, line] of splitLines(text).entries()) {
      if (/^(?:#+ .*|---)?$/.test(line) || deleted.some((each) => each.line === index + 1 && each.text === line))
        continue;
      expect(pool).toContain(bare(line));
      pool.splice(pool.indexOf(bare(line)), 1);
      if (/Generated/.test(line) || (/Never push/.test(line) && !files[0]?.moved.some((each) => each.rulesMoved > 0)))
        expect(splitLines(rest)).toContain(line);
    }
    expect(deleted.filter((each) => each.text !== FILLER && !each.text.startsWith('#'))).toEqual([]);
    for (const { lines, moved } of files) {
      expect(lines).toBe(countOwnLines(rest));
      expect(moved.reduce((left, { saved }) => left - saved, countOwnLines(text) - deleted.length)).toBe(lines);
      moves += moved.length;
    }
    expect((await trim(project.repository())).changes).toEqual([]);
  });
  await fc.assert(property, { seed: 14, numRuns: 80, endOnFailure: true });
  expect(moves).toBeGreaterThan(20);
}, 240_000);
