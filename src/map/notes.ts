// What the map says about some paths.
import { matcher, PatternIndex } from '../text/patterns.js';
import type { ValidMap } from './load.js';
import type { Group } from './schema.js';

export interface Note {
  kind: 'rule' | 'risk' | 'check' | 'requires' | 'dependent' | 'deprecated';
  /** For a check, its command; for `requires`, the patterns that were left untouched; for a dependent, its repository. */
  text: string;
  why?: string;
}

/** The notes of one group, or (with no `group`) of the map's own rules, `requires` and dependents. */
export interface Section {
  group?: Group;
  title: string;
  /** The paths that brought it up. */
  paths: string[];
  notes: Note[];
}

interface Source {
  order: number;
  /** Sources with the same owner make one section. */
  owner: { group?: Group; title: string };
  notes(touches: (patterns: readonly string[]) => boolean): Note[];
}

const KINDS: Note['kind'][] = ['deprecated', 'rule', 'risk', 'requires', 'dependent', 'check'];
const indexes = new WeakMap<ValidMap, PatternIndex<Source>>();

/**
 * A section for each group or rule that applies to `paths`, in the map's order; a group's may have no notes. Each
 * note appears once. `changed` is all that the change touches, which settles `unless` and `requires`.
 */
export function notesFor(map: ValidMap, paths: readonly string[], changed: readonly string[] = paths): Section[] {
  const index = indexes.get(map) ?? indexSources(map);
  indexes.set(map, index);
  const reached = new Map<Source, string[]>();
  for (const path of paths) {
    for (const source of index.match(path)) {
      if (!reached.has(source)) reached.set(source, []);
      reached.get(source)?.push(path);
    }
  }

  const touches = (patterns: readonly string[]): boolean =>
    patterns.length > 0 && changed.some(matcher(patterns, map.patternOptions));
  const sections = new Map<Source['owner'], Section>();
  const seen = new Set<string>();
  const isFirst = ({ kind, text, why }: Note): boolean =>
    seen.size < seen.add(`${kind} ${text} ${kind === 'requires' ? why : ''}`).size;
  for (const [source, matched] of [...reached].sort(([a], [b]) => a.order - b.order)) {
    const section = sections.get(source.owner) ?? { ...source.owner, paths: [], notes: [] };
    section.paths = [...new Set([...section.paths, ...matched])];
    section.notes = [...section.notes, ...source.notes(touches).filter(isFirst)].sort(
      (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind),
    );
    if (section.group || section.notes.length > 0) sections.set(source.owner, section);
  }
  return [...sections.values()];
}

function indexSources({ data, patternOptions }: ValidMap): PatternIndex<Source> {
  const index = new PatternIndex<Source>(patternOptions);
  let order = 0;
  const add = (files: string[], owner: Source['owner'], notes: Source['notes']): unknown =>
    index.add(files, { order: order++, owner, notes });

  for (const rule of data.rules ?? []) add(rule.files, { title: rule.id ?? 'rule' }, () => ruleNotes(rule));
  for (const group of data.groups ?? []) {
    const owner = { group, title: group.title || group.id };
    add(group.files, owner, () => [...deprecation(group), ...checkNotes(group)]);
    for (const rule of group.rules ?? []) add(rule.files ?? group.files, owner, () => ruleNotes(rule));
    for (const { text, files = group.files, unless = [] } of group.risks ?? []) {
      add(files, owner, (touches) => (touches(unless) ? [] : [{ kind: 'risk', text }]));
    }
  }
  for (const { when, also, why } of data.requires ?? []) {
    add(when, { title: 'changes together' }, (touches) =>
      also.length === 0 || touches(also) ? [] : [{ kind: 'requires', text: also.join(', '), why }],
    );
  }
  for (const { files, repo, paths = [], why } of data.dependents ?? []) {
    const text = paths.length > 0 ? `${repo}: ${paths.join(', ')}` : repo;
    add(files, { title: 'used elsewhere' }, () => [{ kind: 'dependent', text, why }]);
  }
  return index;
}

function ruleNotes(rule: NonNullable<Group['rules']>[number]): Note[] {
  return [{ kind: 'rule', text: rule.rule, why: rule.why }, ...checkNotes(rule)];
}

function checkNotes({ checks = [] }: Pick<Group, 'checks'>): Note[] {
  return checks.map(({ run, why }) => ({ kind: 'check', text: run.trim(), why }));
}

function deprecation({ deprecated }: Group): Note[] {
  return deprecated
    ? [{ kind: 'deprecated', text: deprecated.why, why: deprecated.use && `use ${deprecated.use}` }]
    : [];
}
