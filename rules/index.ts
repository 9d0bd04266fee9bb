import type { Level, Presets } from '../src/config/config.js';
import { DEFAULTS } from '../src/config/defaults.js';
import type { Rule } from '../src/lint/rule.js';

export interface RuleEntry {
  id: string;
  /** In the recommended preset. What is off there is an error in `strict`. */
  level: Level;
  /**
   * What in a change can raise it in an instruction file that the change leaves alone: nothing (`text`), an edit to
   * the files above or beside it (`chain`), an edit to a manifest (`tasks`), or a deletion. `map` rules read no such file.
   */
  reach: 'text' | 'chain' | 'tasks' | 'deletions' | 'map';
  summary: string;
  /** At commit it only warns. */
  sparesCommits?: boolean;
  /** A hook loads only the rules that it runs. */
  load(): Promise<{ default: Rule }>;
}

export const RULES: readonly RuleEntry[] = [
  {
    id: 'max-lines',
    level: 'error',
    reach: 'text',
    summary: 'The file has more non-blank lines than the cap.',
    load: () => import('./max-lines.js'),
  },
  {
    id: 'no-filler',
    level: 'error',
    reach: 'text',
    summary: 'A statement would fit any repository and names nothing to act on.',
    load: () => import('./no-filler.js'),
  },
  {
    id: 'unknown-command',
    level: 'error',
    reach: 'tasks',
    summary: 'A command names a task that no manifest defines.',
    load: () => import('./unknown-command.js'),
  },
  {
    id: 'removed-path',
    level: 'error',
    reach: 'deletions',
    summary: 'The change deletes or moves a path that the instructions still name.',
    load: () => import('./removed-path.js'),
  },
  {
    id: 'oversized-file',
    level: 'error',
    reach: 'text',
    summary: 'An instruction file is past the size or nesting limit.',
    load: () => import('./oversized-file.js'),
  },
  {
    id: 'missing-path',
    level: 'warn',
    reach: 'text',
    summary: 'A path, link or import leads nowhere.',
    load: () => import('./missing-path.js'),
  },
  {
    id: 'wrong-package-manager',
    level: 'warn',
    reach: 'tasks',
    summary: "A command uses another package manager than the repository's.",
    load: () => import('./wrong-package-manager.js'),
  },
  {
    id: 'duplicate-rule',
    level: 'warn',
    reach: 'chain',
    summary: 'The same rule stands twice, in a file or its ancestors.',
    load: () => import('./duplicate-rule.js'),
  },
  {
    id: 'conflicting-rules',
    level: 'warn',
    reach: 'chain',
    summary: 'A rule and its negation both stand, in a file or its ancestors.',
    load: () => import('./conflicting-rules.js'),
  },
  {
    id: 'max-bytes',
    level: 'warn',
    reach: 'chain',
    summary: 'The files from the root down to a folder pass the size at which Codex cuts them off.',
    load: () => import('./max-bytes.js'),
  },
  {
    id: 'max-line-length',
    level: 'warn',
    reach: 'text',
    summary: 'A line is longer than the cap.',
    load: () => import('./max-line-length.js'),
  },
  {
    id: 'shadowed-file',
    level: 'warn',
    reach: 'chain',
    summary: 'A CLAUDE.md hides the AGENTS.md beside it, or copies diverge.',
    load: () => import('./shadowed-file.js'),
  },
  {
    id: 'skipped-file',
    level: 'warn',
    reach: 'tasks',
    summary: 'A manifest or an instruction file cannot be read.',
    load: () => import('./skipped-file.js'),
  },
  {
    id: 'max-sections',
    level: 'off',
    reach: 'text',
    summary: 'The file has more sections than the cap.',
    load: () => import('./max-sections.js'),
  },
  {
    id: 'max-section-items',
    level: 'off',
    reach: 'text',
    summary: 'A section has more items than the cap.',
    load: () => import('./max-section-items.js'),
  },
  {
    id: 'require-prohibitions',
    level: 'off',
    reach: 'text',
    summary: 'The file says too little about what must not be done.',
    load: () => import('./require-prohibitions.js'),
  },
  {
    id: 'map-invalid',
    level: 'error',
    reach: 'map',
    summary: 'The map does not parse or fit its schema.',
    load: () => import('./map-invalid.js'),
  },
  {
    id: 'map-coverage',
    level: 'error',
    reach: 'map',
    summary: 'A file is in no group, or a group or rule matches no file.',
    sparesCommits: true,
    load: () => import('./map-coverage.js'),
  },
  {
    id: 'map-evidence',
    level: 'warn',
    reach: 'map',
    summary: 'The code that a note rests on has changed or gone.',
    load: () => import('./map-evidence.js'),
  },
];

const levels = (whereOff: Level): Record<string, Level> =>
  Object.fromEntries(RULES.map(({ id, level }) => [id, level === 'off' ? whereOff : level]));

export const PRESETS: Presets = {
  recommended: { ...DEFAULTS, rules: levels('off') },
  strict: { ...DEFAULTS, maxLines: 100, rules: levels('error') },
};
