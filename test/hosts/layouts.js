// Repositories that between them hold each way in which a host finds, or misses, a file of instructions.
// Every file has a mark, by which it is recognised in what reaches the model.

export const SUBJECT = 'src/api/a.ts';
export const MARK = /MARK=([\w./-]+)=/g;

const marked = (files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, text]) => [path, typeof text === 'string' ? `${text}\n\nMARK=${path}=\n` : text]),
  );
const plain = (...paths) => Object.fromEntries(paths.map((path) => [path, 'A rule.']));

/** A file that names others in each way that might be an import. They lie in the folder `to`. */
const importing = (file, to) => ({
  [file]: [
    `@${to}/n1.md`,
    `See @${to}/inline.md for more.`,
    `Also @./${to}/dotted.md`,
    `See @${to}/full-stop.md.`,
    `Read @${to}/comma.md, then go on.`,
    `(@${to}/bracket.md )`,
    `**@${to}/bold.md**`,
    `@${to}/heading.md#part`,
    `@${to}/digit.md`,
    `[A link](${to}/link.md)`,
    `@/${to}/slash.md`,
    `\`see @${to}/span.md \``,
    `\`\`\`\n@${to}/block.md\n\`\`\``,
    `<!-- @${to}/comment.md -->`,
  ].join('\n\n'),
  ...Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`${to}/n${n + 1}.md`, `@n${n + 2}.md`])),
  [`${to}/digit.md`]: '@2nd.md',
  ...plain(
    ...'2nd inline dotted full-stop comma bracket bold heading link slash span block comment'
      .split(' ')
      .map((n) => `${to}/${n}.md`),
  ),
});

const PATTERNS = {
  brackets: '**/*.[jt]s',
  folder: 'api/',
  star: 'src/*',
  name: '*.ts',
  braces: 'src/**/*.{ts,tsx}',
  deep: 'api/**',
  anchored: 'api/*.ts',
  other: 'docs/**',
};
const rules = (folder, ending, key) => ({
  [`${folder}/bare${ending}`]: 'A rule.',
  [`${folder}/deep/described${ending}`]: '---\ndescription: any\n---\nA rule.',
  ...Object.fromEntries(
    Object.entries(PATTERNS).map(([name, pattern]) => [
      `${folder}/${name}${ending}`,
      `---\n${key}: "${pattern}"\n---\nA rule.`,
    ]),
  ),
});
const NESTED = plain('AGENTS.md', 'src/AGENTS.md', 'src/api/AGENTS.md');
const PAST_BUDGET = {
  'AGENTS.md': 'Forty bytes of rules stand on this line\n'.repeat(900),
  'src/AGENTS.md': 'A rule.',
};

/** `hosts` are those for which the layout can make a difference. `as` holds files that must stay as they are. */
const LAYOUTS = [
  {
    title: 'only AGENTS.md files, with imports',
    hosts: ['claude', 'codex', 'gemini', 'copilot'],
    files: { ...NESTED, ...importing('AGENTS.md', 'a'), ...plain('.claude/rules/bare.md', '.claude/AGENTS.md') },
  },
  {
    title: "every host's files at once",
    hosts: ['claude', 'codex', 'gemini', 'copilot'],
    files: {
      ...NESTED,
      ...importing('CLAUDE.md', 'c'),
      ...importing('GEMINI.md', 'g'),
      ...plain('.claude/CLAUDE.md', 'CLAUDE.local.md', '.gemini/GEMINI.md', '.github/copilot-instructions.md'),
      ...plain('src/GEMINI.md', 'src/.gemini/GEMINI.md', 'src/.claude/CLAUDE.md', 'src/CLAUDE.local.md'),
      ...plain('src/.claude/rules/bare.md', 'lib/CLAUDE.md', 'lib/GEMINI.md', 'AGENTS.override.md', '.cursorrules'),
      'src/.claude/rules/scoped.md': '---\npaths:\n  - api/*.ts\n---\nA rule.',
      'src/api/CLAUDE.md': '@AGENTS.md',
      ...rules('.claude/rules', '.md', 'paths'),
      ...rules('.github/instructions', '.instructions.md', 'applyTo'),
    },
  },
  { title: 'other spellings', hosts: ['claude', 'codex'], files: plain('agents.md', 'AGENT.md', 'claude.md') },
  {
    title: 'a CLAUDE.md that is a link',
    hosts: ['claude'],
    files: { ...NESTED, 'CLAUDE.md': { link: 'AGENTS.md' } },
  },
  { title: 'a CLAUDE.local.md', hosts: ['claude'], files: { ...NESTED, ...plain('CLAUDE.local.md') } },
  { title: 'a .claude/CLAUDE.md', hosts: ['claude'], files: { ...NESTED, ...plain('.claude/CLAUDE.md') } },
  { title: 'an empty CLAUDE.md', hosts: ['claude'], files: NESTED, as: { 'CLAUDE.md': '' } },
  { title: 'a CLAUDE.md below the root only', hosts: ['claude'], files: { ...NESTED, ...plain('src/CLAUDE.md') } },
  {
    title: 'an empty override, started two folders down',
    hosts: ['codex'],
    startIn: 'src/api',
    files: { ...NESTED, ...plain('src/api/AGENTS.override.md') },
    as: { 'src/AGENTS.override.md': '' },
  },
  { title: 'more than the budget', hosts: ['codex'], startIn: 'src', files: PAST_BUDGET },
  {
    title: 'a raised budget',
    hosts: ['codex'],
    startIn: 'src',
    files: PAST_BUDGET,
    as: { '.codex/config.toml': 'project_doc_max_bytes = 65536\n' },
  },
  {
    title: 'AGENTS.md named in the settings',
    hosts: ['gemini'],
    files: { ...NESTED, ...plain('GEMINI.md', 'src/GEMINI.md') },
    as: { '.gemini/settings.json': '{"context": {"fileName": "AGENTS.md"}}' },
  },
];

export function layoutsFor(host) {
  return LAYOUTS.filter(({ hosts }) => hosts.includes(host)).map(({ title, startIn, files, as }) => ({
    title,
    startIn,
    files: { ...marked(files), ...as, [SUBJECT]: 'let a;\n' },
  }));
}
