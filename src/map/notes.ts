// What the map says about some paths.
import { matcher, PatternIndex } from '../text/patterns.js';
import { entriesOf, type Entry } from './entries.js';
import type { ValidMap } from './load.js';
import type { Check, Group } from './schema.js';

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
  owner: object;
  entry: Entry;
}

/** Whether the change touches a file that one of the patterns matches. */
type Touches = (patterns: readonly string[]) => boolean;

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

  const touches: Touches = (patterns) => patterns.length > 0 && changed.some(matcher(patterns, map.patternOptions));
  const sections = new Map<Source['owner'], Section>();
  const seen = new Set<string>();
  const isFirst = ({ kind, text, why }: Note): boolean => {
    const key = `${kind} ${text} ${kind === 'requires' ? why : ''}`;
    if (seen.has(key)) return false;
    seen.add(key);
    return true;
  };
  for (const [{ owner, entry }, matched] of [...reached].sort(([a], [b]) => a.order - b.order)) {
    const section = sections.get(owner) ?? { ...headingOf(entry), paths: [], notes: [] };
    section.paths = [...new Set([...section.paths, ...matched])];
    section.notes = [...section.notes, ...notesOf(entry, touches).filter(isFirst)].sort(
      (a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind),
    );
    if (section.group || section.notes.length > 0) sections.set(owner, section);
  }
  return [...sections.values()];
}

function indexSources({ data, patternOptions }: ValidMap): PatternIndex<Source> {
  const index = new PatternIndex<Source>(patternOptions);
  // A check applies wherever its group or rule does, so it comes with that, and its patterns are not matched again.
  entriesOf(data).forEach((entry, order) => {
    if (entry.kind !== 'check') index.add(entry.files, { order, entry, owner: entry.group ?? entry.value });
  });
  return index;
}

function headingOf({ kind, group, rule }: Entry): Pick<Section, 'group' | 'title'> {
  if (group) return { group, title: group.title || group.id };
  if (rule) return { title: rule.id ?? 'rule' };
  return { title: kind === 'requires' ? 'changes together' : 'used elsewhere' };
}

function notesOf({ kind, value }: Entry, touches: Touches): Note[] {
  switch (kind) {
    case 'group':
      return (value.checks ?? []).map(checkNote);
    case 'rule':
      return [{ kind, text: value.rule, why: value.why }, ...(value.checks ?? []).map(checkNote)];
    case 'check':
      return [checkNote(value)];
    case 'risk':
      return touches(value.unless ?? []) ? [] : [{ kind, text: value.text }];
    case 'deprecated':
      return [{ kind, text: value.why, why: value.use && `use ${value.use}` }];
    case 'requires':
      return value.also.length === 0 || touches(value.also)
        ? []
        : [{ kind, text: value.also.join(', '), why: value.why }];
    case 'dependent':
      return [
        { kind, text: value.paths?.length ? `${value.repo}: ${value.paths.join(', ')}` : value.repo, why: value.why },
      ];
  }
}

function checkNote({ run, why }: Check): Note {
  return { kind: 'check', text: run.trim(), why };
}
