import { KINDS } from '../src/claims/index.js';
import type { Level, Presets } from '../src/config/config.js';
import { DEFAULTS } from '../src/config/defaults.js';
import {
  claimsOf,
  editedChains,
  editedFiles,
  editedImporters,
  editedInputs,
  editedLoads,
  editedMap,
  editedTexts,
  mapCoverage,
  mapEvidence,
} from '../src/lint/reach.js';
import type { RuleEntry } from '../src/lint/rule.js';

/** The cap that `learn`, `install` and the advice on what to cut are about. */
export const LINE_CAP = 'max-lines';
// The other rules that some command speaks of by name.
export const OVERSIZED_FILE = 'oversized-file';
export const DUPLICATE_RULE = 'duplicate-rule';
export const SECTION_ITEM_CAP = 'max-section-items';
export const MAP_COVERAGE = 'map-coverage';

export const RULES: readonly RuleEntry[] = [
  {
    id: LINE_CAP,
    level: 'error',
    topic: 'cap',
    reach: editedImporters,
    audit: 'length',
    measuresWholeFile: true,
    summary: 'The file has more non-blank lines than the cap.',
    load: () => import('./max-lines.js'),
  },
  {
    id: 'no-filler',
    level: 'error',
    topic: 'wording',
    reach: editedFiles,
    cut: 'filler',
    audit: 'no filler',
    summary: 'A statement would fit any repository and names nothing to act on.',
    load: () => import('./no-filler.js'),
  },
  {
    id: 'unknown-command',
    level: 'error',
    topic: 'truth',
    reach: claimsOf(KINDS.command),
    cut: 'dead',
    audit: 'real commands',
    summary: 'A command names a task that no manifest defines.',
    load: () => import('./unknown-command.js'),
  },
  {
    id: 'removed-path',
    level: 'error',
    topic: 'truth',
    reach: claimsOf(KINDS.path, { edited: false }),
    cut: 'dead',
    summary: 'The change deletes or moves a path that the instructions still name.',
    load: () => import('./removed-path.js'),
  },
  {
    id: OVERSIZED_FILE,
    level: 'error',
    topic: 'file',
    reach: editedFiles,
    audit: 'length',
    summary: 'An instruction file is past the size or nesting limit.',
    load: () => import('./oversized-file.js'),
  },
  {
    id: 'hidden-text',
    level: 'error',
    topic: 'loading',
    reach: editedTexts,
    summary: 'A text holds characters that a model reads and a reviewer cannot see.',
    load: () => import('./hidden-text.js'),
  },
  {
    id: 'malformed-file',
    level: 'warn',
    topic: 'loading',
    reach: editedTexts,
    summary: 'Front matter keeps a host from loading the file, or a fence is never closed.',
    load: () => import('./malformed-file.js'),
  },
  {
    id: 'missing-path',
    level: 'warn',
    topic: 'truth',
    reach: claimsOf(KINDS.path),
    cut: 'dead',
    summary: 'A path, link or import leads nowhere.',
    load: () => import('./missing-path.js'),
  },
  {
    id: 'stale-list',
    level: 'warn',
    topic: 'truth',
    reach: claimsOf(KINDS.list, { edited: false }),
    summary: 'A list that named every member of a folder lacks one, or a count of them is no longer right.',
    load: () => import('./stale-list.js'),
  },
  {
    id: 'stale-name',
    level: 'warn',
    topic: 'truth',
    reach: claimsOf(KINDS.name, { edited: false }),
    cut: 'dead',
    summary: 'The last use of a function, variable, flag, dependency or other name has left the code.',
    load: () => import('./stale-name.js'),
  },
  {
    id: 'stale-version',
    level: 'warn',
    topic: 'truth',
    reach: claimsOf(KINDS.version),
    summary: 'A version disagrees with its pin, or the code has changed a port or limit.',
    load: () => import('./stale-version.js'),
  },
  {
    id: 'unknown-option',
    level: 'warn',
    topic: 'truth',
    reach: claimsOf(KINDS.command),
    audit: 'real commands',
    summary: 'An option names an extra, group, feature, profile or package that no manifest defines.',
    load: () => import('./unknown-option.js'),
  },
  {
    id: 'wrong-package-manager',
    level: 'warn',
    topic: 'truth',
    reach: claimsOf(KINDS.command),
    audit: 'real commands',
    summary: "A command uses another package manager than the repository's.",
    load: () => import('./wrong-package-manager.js'),
  },
  {
    id: DUPLICATE_RULE,
    level: 'warn',
    topic: 'repetition',
    reach: editedChains,
    cut: 'repeated',
    summary: 'The same rule stands twice, in a file or its ancestors.',
    load: () => import('./duplicate-rule.js'),
  },
  {
    id: 'conflicting-rules',
    level: 'warn',
    topic: 'repetition',
    reach: editedChains,
    summary: 'A rule and its negation both stand, in a file or its ancestors.',
    load: () => import('./conflicting-rules.js'),
  },
  {
    id: 'max-bytes',
    level: 'warn',
    topic: 'cap',
    reach: editedLoads,
    audit: 'length',
    measuresWholeFile: true,
    summary: 'What Codex reads down to a folder, or Claude Code at its start, passes the cap on bytes.',
    load: () => import('./max-bytes.js'),
  },
  {
    id: 'max-line-length',
    level: 'warn',
    topic: 'wording',
    reach: editedFiles,
    audit: 'length',
    summary: 'A line is longer than the cap.',
    load: () => import('./max-line-length.js'),
  },
  {
    id: 'shadowed-file',
    level: 'warn',
    topic: 'file',
    reach: editedChains,
    summary: 'A CLAUDE.md hides an AGENTS.md, or copies diverge.',
    load: () => import('./shadowed-file.js'),
  },
  {
    id: 'skipped-file',
    level: 'warn',
    topic: 'file',
    reach: editedInputs,
    summary: 'A manifest or an instruction file cannot be read.',
    load: () => import('./skipped-file.js'),
  },
  {
    id: 'max-sections',
    level: 'off',
    topic: 'cap',
    reach: editedFiles,
    measuresWholeFile: true,
    summary: 'The file has more sections than the cap.',
    load: () => import('./max-sections.js'),
  },
  {
    id: SECTION_ITEM_CAP,
    level: 'off',
    topic: 'cap',
    reach: editedFiles,
    summary: 'A section has more items than the cap.',
    load: () => import('./max-section-items.js'),
  },
  {
    id: 'require-prohibitions',
    level: 'off',
    topic: 'file',
    reach: editedFiles,
    audit: 'prohibitions',
    summary: 'The file says too little about what must not be done.',
    load: () => import('./require-prohibitions.js'),
  },
  {
    id: 'map-invalid',
    level: 'error',
    topic: 'map',
    reach: editedMap,
    summary: 'The map does not parse or fit its schema.',
    load: () => import('./map-invalid.js'),
  },
  {
    id: MAP_COVERAGE,
    level: 'error',
    topic: 'map',
    reach: mapCoverage,
    summary: 'A file is in no group, or a group or rule matches no file.',
    sparesCommits: true,
    load: () => import('./map-coverage.js'),
  },
  {
    id: 'map-evidence',
    level: 'warn',
    topic: 'map',
    reach: mapEvidence,
    summary: 'The code that a note rests on has changed or gone.',
    load: () => import('./map-evidence.js'),
  },
];

export function measuresWholeFile(rule: string): boolean {
  return RULES.some((entry) => entry.id === rule && entry.measuresWholeFile);
}

const levels = (whereOff: Level): Record<string, Level> =>
  Object.fromEntries(RULES.map(({ id, level }) => [id, level === 'off' ? whereOff : level]));

export const PRESETS: Presets = {
  recommended: { ...DEFAULTS, rules: levels('off') },
  strict: { ...DEFAULTS, maxLines: 100, rules: levels('error') },
};
