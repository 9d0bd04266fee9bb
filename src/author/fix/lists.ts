// The map's lists of patterns while `fix` works on them. The text is edited once, when all is decided.
import { patternLists, type ValidMap } from '../../map/load.js';
import { asRecord, type KeyPath } from '../../text/json.js';
import { appendJsonValue, removeJsonValue, setJsonValue } from '../../text/json-edits.js';
import { shortened } from '../../text/wording.js';

export interface ListEdit {
  /** The pattern that is replaced, or removed when `patterns` is empty. Without one, `patterns` are added. */
  index?: number;
  patterns: string[];
  reason: string;
}

export interface List {
  path: KeyPath;
  /** As the map has them. */
  written: string[];
  edits: ListEdit[];
  /** Whose list it is, such as `the group "cart"`. */
  owner: string;
  /** `note`: it says where a note applies. `other`: it may well name files that do not exist, as `ignore` does. */
  role: 'group' | 'note' | 'other';
  hasNotes: boolean;
}

export function listsOf({ data }: ValidMap): List[] {
  return patternLists(data).map(({ path, patterns }) => {
    const holder = asRecord(path.slice(0, -1).reduce<unknown>((value, key) => Object(value)[key], data));
    const [kind, key] = [path.at(-3), path.at(-1)];
    const name = shortened(String(holder.id ?? holder.rule ?? holder.text ?? holder.repo ?? holder.why ?? ''), 60);
    const owner = kind === undefined ? `"${key}"` : `the ${OWNERS[kind]} "${name}"`;
    const role = kind === 'groups' ? 'group' : key === 'files' || key === 'when' ? 'note' : 'other';
    const hasNotes =
      role === 'note' || ['risks', 'rules', 'checks'].some((notes) => role === 'group' && Object(holder[notes]).length);
    return { path, written: patterns, edits: [], owner, role, hasNotes };
  });
}

const OWNERS: Record<string, string> = {
  groups: 'group',
  rules: 'rule',
  risks: 'risk',
  requires: 'requirement',
  dependents: 'dependent',
};

export function isEdited({ edits }: List, index: number): boolean {
  return edits.some((edit) => edit.index === index);
}

/** With the edits so far. */
export function patternsOf(list: List): string[] {
  const kept = list.written.filter((_, index) => !isEdited(list, index));
  return [...kept, ...list.edits.flatMap(({ patterns }) => patterns)];
}

export function withListEdits(mapText: string, { path, edits }: List): string {
  let text = mapText;
  for (const { index, patterns } of edits) {
    patterns.forEach((pattern, at) => {
      const replaces = at === 0 && index !== undefined;
      text = replaces ? setJsonValue(text, [...path, index], pattern) : appendJsonValue(text, path, pattern);
    });
  }
  const removed = edits.flatMap(({ index, patterns }) => (index !== undefined && patterns.length === 0 ? [index] : []));
  return removed.sort((a, b) => b - a).reduce((rest, index) => removeJsonValue(rest, [...path, index]), text);
}
