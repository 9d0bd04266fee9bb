// The map's notes on one target, under the map's own key names.
import type { ValidMap } from '../map/load.js';
import { type Note, notesFor } from '../map/notes.js';
import { matcher } from '../text/patterns.js';
import type { FileKnowledge } from './results.js';

type MapKnowledge = Omit<FileKnowledge, 'path' | 'lines' | 'callers' | 'tests' | 'unknown'>;

export function knowledgeIn(
  map: ValidMap | undefined,
  files: readonly string[],
  changed: readonly string[],
): MapKnowledge {
  const sections = map ? notesFor(map, files, changed) : [];
  const notesOf = (kind: Note['kind']): Note[] =>
    sections.flatMap(({ notes }) => notes).filter((note) => note.kind === kind);
  const applies = (patterns: readonly string[]): boolean => files.some(matcher(patterns, map?.patternOptions));
  const unmet = new Set(notesOf('requires').map(({ text }) => text));
  const { requires = [], dependents = [], hotspots = [] } = map?.data ?? {};
  return {
    groups: [...new Set(sections.flatMap(({ group }) => group ?? []))].map(({ id, title, deprecated }) =>
      withoutUndefined({ id, title, deprecated }),
    ),
    rules: notesOf('rule').map(({ text, why }) => withoutUndefined({ rule: text, why })),
    risks: notesOf('risk').map(({ text }) => ({ text })),
    checks: notesOf('check').map(({ text, why }) => withoutUndefined({ run: text, why })),
    requires: requires
      .filter(({ when, also }) => unmet.has(also.join(', ')) && applies(when))
      .map(({ also, why }) => withoutUndefined({ also, why })),
    dependents: dependents
      .filter((dependent) => applies(dependent.files))
      .map(({ repo, paths, why }) => withoutUndefined({ repo, paths, why })),
    hotspots: hotspots
      .filter(({ file }) => files.includes(file))
      .map(({ file, symbol, line, labels, note }) => withoutUndefined({ file, symbol, line, labels, note })),
  };
}

/** Without the keys that have no value, so that the library returns exactly what the JSON holds. */
function withoutUndefined<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
