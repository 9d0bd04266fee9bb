// What the map says about some paths, and the part of that which a change shows.
import type { Change } from '../repo/change/change.js';
import { changedLines, type Hunk } from '../repo/change/changed-lines.js';
import { groupedBy } from '../text/groups.js';
import { onceForEach } from '../text/once.js';
import { matcher, PatternIndex } from '../text/patterns.js';
import { entriesOf, type Entry } from './entries.js';
import type { ValidMap } from './load.js';
import type { Group, Narrowing } from './schema.js';

export interface Note {
  kind: 'rule' | 'risk' | 'check' | 'requires' | 'dependent' | 'deprecated';
  /** For a check, its command; for `requires`, the patterns that were left untouched; for a dependent, its repository. */
  text: string;
  why?: string;
}

/** The notes that one group (or, with no `group`, a rule, `requires` or dependent of the map) has on the same paths. */
export interface Section {
  group?: Group;
  title: string;
  /** The paths that each of its notes is about. */
  paths: string[];
  notes: Note[];
}

/** A map that is loaded, or one that is being drafted. */
export type NoteMap = Pick<ValidMap, 'data' | 'patternOptions'>;

/** An entry of the map, and the paths that bring it up. */
export interface Match {
  entry: Entry;
  paths: string[];
}

/** The most important first. */
const NOTE_KINDS: Note['kind'][] = ['deprecated', 'rule', 'risk', 'requires', 'dependent', 'check'];

/** The entries that share one list of patterns, as a group's notes do, each with its place in the map. */
type EntryGroup = { order: number; entry: Entry }[];

/**
 * The sections that apply to `paths`, in the map's order; a group's may have no notes. Each note appears once.
 * `changed` is all that the change touches, which settles `unless` and `requires`.
 */
export function notesFor(map: NoteMap, paths: readonly string[], changed: readonly string[] = paths): Section[] {
  return sectionsOf(matchesFor(map, paths, changed));
}

/** What a commit or a pull request shows: those that `on`, `matching` and `quiet` leave. */
export function notesOnChange(map: NoteMap, change: Change): Section[] {
  return sectionsOf(matchesOnChange(map, change.paths, () => change)).filter(({ notes }) => notes.length > 0);
}

/** `load` is called, and the changed lines are read, only when a note that applies has `matching`. */
export function matchesOnChange(map: NoteMap, statuses: Change['paths'], load: () => Change): Match[] {
  const changed = [...statuses.keys()];
  const matches = matchesFor(map, changed, changed)
    .filter(({ entry }) => !(entry.kind === 'check' && entry.value.quiet))
    .map(({ entry, paths }) => {
      const { on } = narrowingOf(entry);
      return { entry, paths: on ? paths.filter((path) => on.some((each) => each === statuses.get(path))) : paths };
    });
  const searched = new Set(matches.flatMap(({ entry, paths }) => (narrowingOf(entry).matching ? paths : [])));
  const hunks = searched.size > 0 ? changedLines(load(), searched) : undefined;
  return matches
    .map(({ entry, paths }) => {
      const { matching } = narrowingOf(entry);
      return { entry, paths: matching ? paths.filter((path) => holdsAny(hunks?.get(path) ?? [], matching)) : paths };
    })
    .filter(({ paths }) => paths.length > 0);
}

/** A rule's checks are shown when the rule is. */
function narrowingOf({ kind, value, rule }: Entry): Narrowing {
  return kind === 'risk' ? value : (rule ?? {});
}

function holdsAny(hunks: readonly Hunk[], texts: readonly string[]): boolean {
  const holds = (line: string): boolean => texts.some((text) => line.includes(text));
  return hunks.some(({ removed, added }) => removed.some(holds) || added.some(holds));
}

function matchesFor(map: NoteMap, paths: readonly string[], changed: readonly string[]): Match[] {
  const index = indexOf(map);
  const reached = new Map<EntryGroup, string[]>();
  for (const path of paths) {
    for (const source of index.match(path)) {
      if (!reached.has(source)) reached.set(source, []);
      reached.get(source)?.push(path);
    }
  }
  const touches = (patterns: readonly string[] = []): boolean =>
    patterns.length > 0 && changed.some(matcher(patterns, map.patternOptions));
  const isSettled = ({ kind, value }: Entry): boolean =>
    (kind === 'risk' && touches(value.unless)) ||
    (kind === 'requires' && (value.also.length === 0 || touches(value.also)));
  return [...reached]
    .flatMap(([source, matched]) => source.map((each) => ({ ...each, paths: matched })))
    .sort((a, b) => a.order - b.order)
    .map(({ entry, paths: matched }) => ({ entry, paths: matched }))
    .filter(({ entry }) => !isSettled(entry));
}

const indexOf = onceForEach(({ data, patternOptions }: NoteMap): PatternIndex<EntryGroup> => {
  const index = new PatternIndex<EntryGroup>(patternOptions);
  const entries = entriesOf(data).map((entry, order) => ({ entry, order }));
  for (const [files, source] of groupedBy(entries, ({ entry }) => entry.files)) index.add(files, source);
  return index;
});

function sectionsOf(matches: readonly Match[]): Section[] {
  const byOwner = new Map<object, Map<string, Section>>();
  const seen = new Set<string>();
  const keys = new Map<string[], string>();
  for (const { entry, paths } of matches) {
    const note = noteOf(entry);
    if (note && seen.has(identityOf(note))) continue;
    const [owner, key] = [entry.group ?? entry.rule ?? entry.value, keys.get(paths) ?? paths.join('\0')];
    keys.set(paths, key);
    const sections = byOwner.get(owner) ?? new Map<string, Section>();
    const section = sections.get(key) ?? { ...headingOf(entry), paths, notes: [] };
    byOwner.set(owner, sections.set(key, section));
    if (!note) continue;
    seen.add(identityOf(note));
    section.notes.push(note);
  }
  const rank = (note: Note | undefined): number => NOTE_KINDS.indexOf(note?.kind ?? 'check');
  return [...byOwner.values()].flatMap((sections) =>
    [...sections.values()]
      .map((section) => ({ ...section, notes: section.notes.sort((a, b) => rank(a) - rank(b)) }))
      .sort((a, b) => rank(a.notes[0]) - rank(b.notes[0])),
  );
}

/** Notes with the same identity read the same, and are shown once. */
export function identityOf({ kind, text, why }: Note): string {
  return `${kind} ${text} ${kind === 'requires' ? why : ''}`;
}

function headingOf({ kind, group, rule }: Entry): Pick<Section, 'group' | 'title'> {
  if (group) return { group, title: group.title || group.id };
  if (rule) return { title: rule.id ?? 'rule' };
  return { title: kind === 'requires' ? 'changes together' : 'used elsewhere' };
}

/** Undefined for a group, which only holds notes. */
export function noteOf({ kind, value }: Entry): Note | undefined {
  switch (kind) {
    case 'group':
      return undefined;
    case 'rule':
      return { kind, text: value.rule, why: value.why };
    case 'check':
      return { kind, text: value.run.trim(), why: value.why };
    case 'risk':
      return { kind, text: value.text };
    case 'deprecated':
      return { kind, text: value.why, why: value.use && `use ${value.use}` };
    case 'requires':
      return { kind, text: value.also.join(', '), why: value.why };
    case 'dependent':
      return {
        kind,
        text: value.paths?.length ? `${value.repo}: ${value.paths.join(', ')}` : value.repo,
        why: value.why,
      };
  }
}
