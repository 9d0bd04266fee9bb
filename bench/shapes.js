// Repositories in which one thing is numerous. Each gives what is committed, what is then staged, and the command.
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const filesOf = (count, make) => Object.assign({}, ...times(count, make));
const sources = (count, folder) =>
  filesOf(count, (index) => ({ [`${folder}/f${index}.ts`]: `export function doThing${index}() {}\n` }));
const deleted = (files) => Object.fromEntries(Object.keys(files).map((file) => [file, null]));
const mapOf = (group) => ({ '.agents/map.json': { groups: [{ id: 'all', ...group }] } });
const member = (index, script) => ({ [`p/p${index}/package.json`]: { name: `p${index}`, scripts: { [script]: 'x' } } });
const linesOf = (count, make) => times(count, (index) => `${make(index)}\n`).join('');
const workspace = (count, command) => ({
  'pnpm-workspace.yaml': 'packages:\n  - p/*\n',
  ...filesOf(count, (index) => ({
    ...member(index, 'build'),
    [`p/p${index}/AGENTS.md`]: `- Run \`${command(index)}\`.\n`,
  })),
});

export const SHAPES = {
  'Packages: 200 to 2,000, one script renamed': (scale) => ({
    committed: workspace(200 * scale, (index) => `pnpm --filter p${index} build`),
    staged: member(1, 'compile'),
    args: ['check', '--staged'],
    says: 'compile',
  }),
  'Packages: 200 to 2,000, each naming another missing script': (scale) => ({
    committed: workspace(200 * scale, (index) => `pnpm gone${index}`),
    args: ['check'],
    says: 'gone1',
  }),
  "Packages: 200 to 2,000, each with `--filter '*'`, every script renamed": (scale) => ({
    committed: workspace(200 * scale, () => "pnpm --filter '*' build"),
    staged: filesOf(200 * scale, (index) => member(index, 'compile')),
    args: ['check', '--staged'],
    says: 'build',
  }),
  'Links to renamed headings: 200 to 2,000': (scale) => ({
    committed: {
      'AGENTS.md': linesOf(200 * scale, (index) => `- [Step](steps.md#step-${index}-old)`),
      'steps.md': linesOf(200 * scale, (index) => `# Step ${index} old`),
    },
    staged: { 'steps.md': linesOf(200 * scale, (index) => `# Step ${index} new`) },
    args: ['check', '--staged'],
    says: 'Step 1 old',
  }),
  'Moved files that the map lists: 300 to 3,000, `fix`': (scale) => ({
    committed: { ...sources(300 * scale, 'old'), ...mapOf({ files: Object.keys(sources(300 * scale, 'old')) }) },
    staged: { ...deleted(sources(300 * scale, 'old')), ...sources(300 * scale, 'new') },
    args: ['fix', '--dry-run'],
    says: 'new/f1.ts',
  }),
  'Cited files: 300 to 3,000, `check`': (scale) => ({
    committed: {
      ...sources(300 * scale, 'src'),
      ...mapOf({ files: ['src'], risks: times(300 * scale, (index) => ({ text: `see src/f${index}.ts:1` })) }),
    },
    args: ['check'],
    says: 'covers',
  }),
  'Quotes and nested lists: 350 to 3,500 of each, `check`': (scale) => ({
    committed: { 'AGENTS.md': '> a\n\n- a\n  - b\n'.repeat(350 * scale) },
    args: ['check'],
    says: 'max-lines',
  }),
};
