// More files of one kind must not mean more git processes.
import { afterEach, expect, test, vi } from 'vitest';
import { judgeCommit } from '../../src/check/commit.js';
import { Project } from '../support/project.js';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const filesOf = (count, make) => Object.assign({}, ...times(count, make));
const sources = (count, text) => filesOf(count, (index) => ({ [`src/f${index}.ts`]: text(index) }));
const documents = (count, text) => filesOf(count, (index) => ({ [`docs/d${index}.md`]: text(index) }));
const declaring = (index) => `export function doThing${index}() {}\n`;
const mapWith = (risks) => ({ '.agents/map.json': { groups: [{ id: 'all', files: ['src'], risks }] } });

afterEach(() => vi.unstubAllEnvs());

async function gitCalls({ committed, later = [], staged = {}, request }, count) {
  const project = Project.committed(committed);
  for (const files of later) project.commit(files);
  project.stage(staged);
  vi.stubEnv('GIT_TRACE', project.path('.git/trace'));
  expect(await project.findings(request)).toHaveLength(count);
  vi.unstubAllEnvs();
  return project.read('.git/trace').match(/built-in: /g).length;
}

test.each(
  Object.entries({
    'cited files': (count) => ({
      committed: {
        ...sources(count, declaring),
        ...mapWith(times(count, (index) => ({ text: `see src/f${index}.ts:1` }))),
      },
      staged: sources(count, (index) => `// ${index}\n`),
      request: { rule: 'map-evidence', staged: true },
    }),
    'files that are evidence': (count) => ({
      committed: {
        ...sources(count, declaring),
        ...mapWith(
          times(count, (index) => ({
            text: `risk ${index}`,
            evidence: [{ file: `src/f${index}.ts`, contains: 'doThing' }],
          })),
        ),
      },
      staged: sources(count, (index) => `// ${index}\n`),
      request: { rule: 'map-evidence', staged: true },
    }),
    'removed names': (count) => ({
      committed: {
        ...sources(count, declaring),
        'AGENTS.md': times(count, (index) => `- Call \`doThing${index}()\` first.\n`).join(''),
      },
      staged: sources(count, (index) => `// doThing${index} was here\n`),
      request: { rule: 'stale-name', staged: true },
    }),
    'instruction files that name a removed function': (count) => ({
      committed: {
        ...sources(count, declaring),
        ...filesOf(count, (index) => ({ [`p${index}/AGENTS.md`]: `- Call \`doThing${index}()\` first.\n` })),
      },
      staged: sources(count, (index) => `// doThing${index} was here\n`),
      request: { rule: 'stale-name', staged: true },
    }),
    'edited documents that name a deleted file': (count) => ({
      committed: {
        ...sources(count, declaring),
        ...documents(count, (index) => `Edit \`src/f${index}.ts\`.\n`),
        'AGENTS.md': times(count, (index) => `- [More](docs/d${index}.md)\n`).join(''),
      },
      staged: { ...sources(count, () => null), ...documents(count, (index) => `# A\n\nEdit \`src/f${index}.ts\`.\n`) },
      request: { rule: 'removed-path', staged: true },
    }),
    'instruction files with a missing task': (count) => ({
      committed: {
        'package.json': { scripts: { build: 'x' } },
        ...filesOf(count, (index) => ({ [`p${index}/AGENTS.md`]: `- Run \`npm run gone${index}\`.\n` })),
      },
      request: { rule: 'unknown-command' },
    }),
  }),
)('120 %s take as many calls to git as 60', async (_, shape) => {
  // Both are large commits: one of up to 50 paths reads its documents with the first call, and so takes fewer.
  expect(await gitCalls(shape(120), 120)).toBe(await gitCalls(shape(60), 60));
});

test.each(
  Object.entries({
    'delete a named file': (count) => ({
      committed: {
        ...sources(count, declaring),
        'AGENTS.md': times(count, (index) => `- Edit \`src/f${index}.ts\`.\n`).join(''),
      },
      later: times(count, (index) => ({ [`src/f${index}.ts`]: null })),
      request: { rule: 'missing-path' },
    }),
    'remove a named script': (count) => {
      const manifest = (from) => ({ scripts: filesOf(count - from, (index) => ({ [`job${from + index}`]: 'x' })) });
      return {
        committed: {
          'package.json': manifest(0),
          'AGENTS.md': times(count, (index) => `- Run \`npm run job${index}\`.\n`).join(''),
        },
        later: times(count, (index) => ({ 'package.json': manifest(index + 1) })),
        request: { rule: 'unknown-command' },
      };
    },
  }),
)('12 commits that each %s take as many calls to git as 3', async (_, shape) => {
  expect(await gitCalls(shape(12), 12)).toBe(await gitCalls(shape(3), 3));
});

test('an edit of the instructions reads no skill, and from the second on reads its files with one call', async () => {
  const skill = '.claude/skills/seed/SKILL.md';
  const project = Project.committed({
    'AGENTS.md': '# Shop\n',
    [skill]: 'Read [the top](../../../AGENTS.md#shop).\n',
    'web/AGENTS.md': '- Pages are static.\n',
    'web/package.json': { scripts: { build: 'x' } },
  });
  const readsOf = async (line) => {
    project.stage({ 'AGENTS.md': `# Shop\n\n- Run \`npm --prefix web run ${line}\`.\n` });
    const change = project.change();
    project.write({ '.git/trace': '' });
    vi.stubEnv('GIT_TRACE', project.path('.git/trace'));
    expect((await judgeCommit(change)).report.findings).toMatchObject([{ rule: 'unknown-command' }]);
    vi.unstubAllEnvs();
    return project.read('.git/trace').match(/built-in: git cat-file/g).length;
  };
  expect(await readsOf('one')).toBeGreaterThan(1);
  expect(await readsOf('two')).toBe(1);
  const read = project.read('.git/agents-guard/cache/blobs-instructions');
  const idOf = (file) => project.git('rev-parse', `HEAD:${file}`).trim();
  expect(read).toContain(idOf('web/package.json'));
  expect(read).not.toContain(idOf(skill));
});
