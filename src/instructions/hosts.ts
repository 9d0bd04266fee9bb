// What each coding agent (a host) reads in a repository. Every fact about a host's files stands here, as data.
// `npm run test:hosts` compares the entries of Claude Code, Codex, Gemini CLI and Copilot CLI with the real programs.
import type { HostFiles, HostName, Location, RuleLocation } from './host-files.js';

/** The name that hosts share. */
export const AGENTS_FILE = 'AGENTS.md';
export const OVERRIDE_FILE = 'AGENTS.override.md';
export const CLAUDE_FILE = 'CLAUDE.md';
/** In the line that opens a file which a host's `/init` wrote. */
export const INIT_OPENING = 'provides guidance to';
/** The files in which `@name` is found in any folder, as Cursor and Windsurf do. */
export const IMPORTS_BY_NAME = /\.mdc$|rules$|(?:^|\/)\.(?:cursor|windsurf)\//;
/** In Copilot's folder, people write imports from the folder above it, where the agent works. */
export const IMPORTS_FROM_ABOVE = /\.github\//;
/** Loaded by a host, but one person's own and usually ignored by git, so never checked. */
export const PERSONAL_FILE = 'CLAUDE.local.md';

/** The main files of hosts that have no entry below. All else of theirs is found by its shape (texts/shapes.ts). */
export const OTHER_MAIN_FILES = [
  'QWEN.md',
  'WARP.md',
  'CRUSH.md',
  'IFLOW.md',
  'CODEBUDDY.md',
  'replit.md',
  '.goosehints',
];

/** Slash commands and subagents that a host has by itself, and that a repository's own may stand in for. */
export const HOST_COMMANDS: readonly string[] = [
  'batch',
  'clear',
  'code-review',
  'compact',
  'debug',
  'explore',
  'help',
  'init',
  'plan',
  'pr-comments',
  'review',
  'security-review',
  'simplify',
  'status',
];
/** Where a repository turns on plugins, which bring skills, subagents and commands of their own. */
export const PLUGIN_SETTING = { file: '.claude/settings.json', key: 'enabledPlugins' };
/** The parts of a config that hold commands, and the keys of a command there. */
export const COMMAND_SECTIONS: readonly string[] = ['hooks', 'statusLine', 'mcpServers', 'mcp_servers', 'servers'];
export const COMMAND_KEYS: readonly string[] = ['command', 'bash'];
/** In such a command, these stand for the project's folder. */
export const ROOT_VARIABLES: readonly string[] = [
  'CLAUDE_PROJECT_DIR',
  'GEMINI_PROJECT_DIR',
  'CURSOR_PROJECT_DIR',
  'workspaceFolder',
];
/** The variables that stand for the folder of a skill or of a plugin, as the source of a pattern. */
export const OWN_FOLDER = String.raw`\$\{?(?:\w*(?:SKILL_DIR|PLUGIN_ROOT)|extensionPath)\}?|\{baseDir\}`;
/** The keys of a command or a subagent in TOML whose text the model is given. */
export const PROMPT_KEYS: readonly string[] = ['prompt', 'developer_instructions'];

const skillsIn = (...folders: string[]): Location[] => folders.map((path) => ({ path, ending: '/SKILL.md' }));
const markdownIn = (path: string): Location => ({ path, ending: '.md' });
const truthOnly = (location: Location, pathsKey?: string): RuleLocation => ({
  ...location,
  pathsKey,
  loadsUnscoped: true,
  isTruthOnly: true,
});

export const HOST_FILES: Readonly<Record<HostName, HostFiles>> = {
  claude: {
    name: 'claude',
    title: 'Claude Code',
    main: [CLAUDE_FILE, '.claude/CLAUDE.md', PERSONAL_FILE],
    fallback: [AGENTS_FILE, '.claude/AGENTS.md'],
    nested: 'all',
    shellReaders: ['cat', 'head', 'tail', 'sed', 'grep', 'rg'],
    imports: { depth: 4, opening: '*_', closing: '.,;:!?)*_', takesHeading: true, inComments: false },
    rules: [{ ...markdownIn('.claude/rules'), pathsKey: 'paths', pathsSyntax: 'gitignore', loadsUnscoped: true }],
    signs: [CLAUDE_FILE, '.claude'],
    extras: {
      skill: skillsIn('.claude/skills'),
      command: [markdownIn('.claude/commands')],
      subagent: [markdownIn('.claude/agents')],
      hooks: [{ path: '.claude/settings.json' }],
      mcp: [{ path: '.mcp.json' }],
    },
  },
  codex: {
    name: 'codex',
    title: 'Codex',
    main: [OVERRIDE_FILE, AGENTS_FILE],
    takesFirst: true,
    nested: 'none',
    budget: { bytes: 32 * 1024, file: '.codex/config.toml', key: 'project_doc_max_bytes' },
    rules: [],
    signs: [AGENTS_FILE, OVERRIDE_FILE, '.codex'],
    extras: {
      skill: skillsIn('.agents/skills', '.codex/skills'),
      prompt: [markdownIn('.codex/prompts')],
      subagent: [{ path: '.codex/agents', ending: '.toml' }],
      hooks: [{ path: '.codex/hooks.json' }],
      mcp: [{ path: '.codex/config.toml' }],
    },
  },
  gemini: {
    name: 'gemini',
    title: 'Gemini CLI',
    main: ['GEMINI.md'],
    alsoChecked: ['.gemini/GEMINI.md'],
    namesSetting: { file: '.gemini/settings.json', key: ['context', 'fileName'] },
    nested: 'all',
    imports: { depth: 5, opening: '', closing: '', takesHeading: false, inComments: true, start: /^[A-Za-z.]/ },
    rules: [],
    signs: ['GEMINI.md', '.gemini'],
    extras: {
      skill: skillsIn('.gemini/skills', '.agents/skills'),
      command: [{ path: '.gemini/commands', ending: '.toml' }],
      subagent: [markdownIn('.gemini/agents')],
      hooks: [{ path: '.gemini/settings.json' }],
      mcp: [{ path: '.gemini/settings.json' }],
    },
  },
  cursor: {
    name: 'cursor',
    title: 'Cursor',
    main: [AGENTS_FILE, CLAUDE_FILE, '.cursorrules'],
    nested: [AGENTS_FILE],
    rules: [{ path: '.cursor/rules', ending: '.mdc', pathsKey: 'globs', loadsUnscoped: false }],
    signs: ['.cursor', '.cursorrules'],
    extras: {
      skill: skillsIn('.cursor/skills', '.agents/skills'),
      command: [markdownIn('.cursor/commands')],
      subagent: [markdownIn('.cursor/agents')],
      hooks: [{ path: '.cursor/hooks.json' }],
      mcp: [{ path: '.cursor/mcp.json' }],
    },
  },
  copilot: {
    name: 'copilot',
    title: 'Copilot',
    main: ['.github/copilot-instructions.md', AGENTS_FILE, CLAUDE_FILE, 'GEMINI.md'],
    nested: [AGENTS_FILE, CLAUDE_FILE, '.claude/CLAUDE.md', 'GEMINI.md'],
    imports: {
      depth: 8,
      opening: '(',
      closing: '.,;:!?)',
      takesHeading: false,
      inComments: true,
      notIn: ['GEMINI.md'],
    },
    rules: [
      { path: '.github/instructions', ending: '.instructions.md', pathsKey: 'applyTo', loadsUnscoped: true },
      { ...markdownIn('.claude/rules'), pathsKey: 'paths', pathsSyntax: 'rooted', loadsUnscoped: true },
    ],
    signs: ['.github/copilot-instructions.md', '.github/instructions'],
    extras: {
      skill: skillsIn('.github/skills', '.agents/skills'),
      prompt: [{ path: '.github/prompts', ending: '.prompt.md' }],
      subagent: [markdownIn('.github/agents'), { path: '.github/chatmodes', ending: '.chatmode.md' }],
      hooks: [{ path: '.github/hooks', ending: '.json' }],
      mcp: [{ path: '.mcp.json' }, { path: '.vscode/mcp.json' }],
    },
  },
  windsurf: {
    name: 'windsurf',
    title: 'Windsurf',
    main: ['.windsurfrules'],
    nested: 'none',
    rules: [truthOnly(markdownIn('.windsurf/rules'), 'globs')],
    signs: ['.windsurf', '.windsurfrules'],
    extras: { command: [markdownIn('.windsurf/workflows')] },
  },
  cline: {
    name: 'cline',
    title: 'Cline',
    main: [],
    nested: 'none',
    rules: [truthOnly({ path: '.clinerules' }), truthOnly(markdownIn('.clinerules'), 'paths')],
    signs: ['.clinerules'],
    extras: {},
  },
  kiro: {
    name: 'kiro',
    title: 'Kiro',
    main: [],
    nested: 'none',
    rules: [truthOnly(markdownIn('.kiro/steering'), 'fileMatchPattern')],
    signs: ['.kiro'],
    extras: {},
  },
  junie: {
    name: 'junie',
    title: 'Junie',
    main: [],
    nested: 'none',
    rules: [truthOnly({ path: '.junie/guidelines.md' })],
    signs: ['.junie'],
    extras: {},
  },
  roo: {
    name: 'roo',
    title: 'Roo Code',
    main: [],
    nested: 'none',
    rules: [truthOnly(markdownIn('.roo/rules'))],
    signs: ['.roo'],
    extras: {},
  },
};

/** Unlike its CLI, Copilot in VS Code loads no nested file unless a setting of the user's says so. */
export const COPILOT_IN_VS_CODE: HostFiles = { ...HOST_FILES.copilot, nested: 'none' };

export const ALL_HOSTS: readonly HostFiles[] = Object.values(HOST_FILES);
