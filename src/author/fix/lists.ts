// The map's lists of patterns while `fix` works on them. The text is edited once, when all is decided.
import { patternLists, type ValidMap } from '../../map/load.js';
import { applyEdits, type Edit } from '../../text/edits.js';
import { asRecord, type KeyPath, valueAt } from '../../text/json.js';
import { jsonRemovals, jsonUpdates } from '../../text/json-edits.js';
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
    const holder = asRecord(valueAt(data, path.slice(0, -1)));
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

/** The written patterns that no edit has replaced or removed, each with its index. */
export function unedited({ written, edits }: List): [number, string][] {
  const edited = new Set(edits.map(({ index }) => index));
  return [...written.entries()].filter(([index]) => !edited.has(index));
}

/** With the edits so far. */
export function patternsOf(list: List): string[] {
  return [...unedited(list).map(([, pattern]) => pattern), ...list.edits.flatMap(({ patterns }) => patterns)];
}

/** Two rounds of edits to the map's text: the first replaces and adds, also `others`; the second then removes. */
export function textEdits(
  mapText: string,
  lists: readonly List[],
  others: readonly { path: KeyPath; value: string }[],
): Edit[][] {
  const replaced = [...others];
  const appended: { path: KeyPath; values: string[] }[] = [];
  const removed: KeyPath[] = [];
  for (const { path, edits } of lists.filter((list) => list.edits.length > 0)) {
    for (const { index, patterns } of edits) {
      if (index === undefined) continue;
      if (patterns[0] === undefined) removed.push([...path, index]);
      else replaced.push({ path: [...path, index], value: patterns[0] });
    }
    appended.push({
      path,
      values: edits.flatMap(({ index, patterns }) => patterns.slice(index === undefined ? 0 : 1)),
    });
  }
  const updates = jsonUpdates(mapText, replaced, appended);
  return [updates, jsonRemovals(applyEdits(mapText, updates), removed)];
}
