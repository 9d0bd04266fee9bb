// Edits to JSON with comments that change only the bytes of one value, and follow the layout around it. Removing what
// was just added restores the text; an empty list or object that spanned lines comes back on one.
import { createScanner, type Node } from 'jsonc-parser';
import { applyEdits, type Edit } from './edits.js';
import { GuardError } from './errors.js';
import { groupedBy } from './groups.js';
import { isRecord, jsonTree, type KeyPath, parseJson } from './json.js';
import {
  COMPACT_LAYOUT,
  indentAt,
  type Layout,
  layoutOf,
  type Member,
  printMember,
  printOnOneLine,
} from './json-layout.js';
import { lineEnd, splitLines } from './lines.js';

/** Replaces the value at `path`, or adds it along with the objects that lead to it. `text` may be empty. */
export function setJsonValue(text: string, path: KeyPath, value: unknown): string {
  const root = treeOf(text);
  if (!root) return startDocument(text, nest(path, value));
  const { node, rest } = descend(root, path);
  const [key, ...below] = rest;
  const layout = layoutOf(text, root);
  if (key === undefined) return applyEdits(text, [replacement(text, layout, node, value)]);
  if (node.type !== (typeof key === 'string' ? 'object' : 'array')) throw misfit(path.slice(0, -rest.length), key);
  const member = { key: typeof key === 'string' ? key : undefined, value: nest(below, value) };
  return applyEdits(text, insertion(text, layout, node, [member]));
}

/** Adds `value` to the end of the list at `path`, which is started when it is absent. */
export function appendJsonValue(text: string, path: KeyPath, value: unknown): string {
  return setJsonValue(text, [...path, nodeAt(treeOf(text), path)?.children?.length ?? 0], value);
}

/** Removes the item or member at `path`, if there is one. Comments around it stay. */
export function removeJsonValue(text: string, path: KeyPath): string {
  return applyEdits(text, jsonRemovals(text, [path]));
}

/** The edits that replace values and add to lists, with `text` parsed once. Each path must lead to a value. */
export function jsonUpdates(
  text: string,
  replaced: readonly { path: KeyPath; value: unknown }[],
  appended: readonly { path: KeyPath; values: readonly unknown[] }[],
): Edit[] {
  const root = treeOf(text);
  if (!root) return [];
  const layout = layoutOf(text, root);
  const existing = (path: KeyPath): Node => {
    const node = nodeAt(root, path);
    if (!node) throw new Error(`there is no value at ${path.join('.')}`);
    return node;
  };
  return [
    ...replaced.map(({ path, value }) => replacement(text, layout, existing(path), value)),
    ...appended.flatMap(({ path, values }) => {
      const members = values.map((value) => ({ value }));
      return members.length > 0 ? insertion(text, layout, existing(path), members) : [];
    }),
  ];
}

/** The edits that remove items or members, with `text` parsed once. No path may lie within another. */
export function jsonRemovals(text: string, paths: readonly KeyPath[]): Edit[] {
  const root = treeOf(text);
  const items = paths
    .flatMap((path) => nodeAt(root, path) ?? [])
    .map((node) => (node.parent?.type === 'property' ? node.parent : node));
  return [...groupedBy(items, ({ parent }) => parent)].flatMap(([container, own]) =>
    container ? removal(text, container, new Set(own)) : [],
  );
}

/** One edit for each run of `removed`, from the item before the run to the one after it. */
function removal(text: string, container: Node, removed: ReadonlySet<Node>): Edit[] {
  const items = container.children ?? [];
  const edits: Edit[] = [];
  let hasNext = false;
  for (const [index, item] of [...items.entries()].reverse()) {
    hasNext ||= !removed.has(item);
    if (!removed.has(item)) continue;
    const [previous, next] = [items[index - 1], items[index + 1]];
    const start = previous ? endOf(previous) : container.offset + 1;
    const run = next && removed.has(next) ? edits.pop() : undefined;
    const end = run?.end ?? next?.offset ?? endOf(container) - 1;
    const [before, after] = [text.slice(start, item.offset), run?.text ?? text.slice(endOf(item), end)];
    edits.push({ start, end, text: joinedGaps(before, after, { hasPrevious: index > 0, hasNext }) });
  }
  return edits;
}

/** What is left of the blanks, commas and comments on both sides of an item that goes. */
function joinedGaps(
  left: string,
  right: string,
  { hasPrevious, hasNext }: Record<'hasPrevious' | 'hasNext', boolean>,
): string {
  const after = withoutComma(right);
  const before = after === right ? withoutComma(left) : left;
  if (!hasPrevious && !hasNext && (before + after).trim() === '') return /^ +$/.test(before) ? before : '';
  const endsLine = /^[^\S\r\n]*[\r\n]/.test(after);
  if (!endsLine && (hasNext || splitLines(before.trimEnd()).at(-1)?.includes('//'))) return before + after.trimStart();
  const blanks = before.slice(before.trimEnd().length);
  return before.slice(0, before.length - (/(?:\r\n|\r|\n)[^\r\n]*$/.exec(blanks)?.[0] ?? blanks).length) + after;
}

function withoutComma(gap: string): string {
  const comma = commaAt(gap, 0);
  return comma === undefined ? gap : gap.slice(0, comma) + gap.slice(comma + 1);
}

function replacement(text: string, layout: Layout, node: Node, value: unknown): Edit {
  const wasShort = node.children?.length && !/[\r\n]/.test(text.slice(node.offset, endOf(node)));
  const sharesLine = node.parent && !startsLine(text, node.parent.type === 'property' ? node.parent : node);
  const printed =
    wasShort || sharesLine
      ? printOnOneLine({ value }, layout)
      : printMember({ value }, layout, indentAt(text, node.offset));
  return { start: node.offset, end: endOf(node), text: printed };
}

function insertion(text: string, layout: Layout, container: Node, members: readonly Member[]): Edit[] {
  const last = container.children?.at(-1);
  const inside = text.slice(container.offset + 1, endOf(container) - 1);
  const afterComments = container.offset + 1 + inside.trimEnd().length;
  const afterComma = layout.tight ? '' : ' ';
  const onSameLine = members.map((member) => printOnOneLine(member, layout)).join(`,${afterComma}`);
  const onNewLines = (indent: string): string =>
    members.map((member) => layout.lineEnd + indent + printMember(member, layout, indent)).join(',');

  if (last) {
    const comma = commaAt(text, endOf(last));
    const isListed = startsLine(text, last);
    const added = isListed ? onNewLines(indentAt(text, last.offset)) : afterComma + onSameLine;
    if (comma !== undefined) return [put(isListed ? afterComments : comma + 1, `${added},`)];
    return [put(endOf(last), ','), put(isListed ? afterComments : endOf(last), added)];
  }

  const outer = indentAt(text, container.offset);
  const lines = onNewLines(outer + layout.indent) + (layout.trailingCommas ? ',' : '');
  if (/[\r\n]/.test(inside)) return [put(afterComments, lines)];
  const arePlainItems = layout.shortLists && members.every(({ key, value }) => key === undefined && !isRecord(value));
  const owner = container.parent?.type === 'property' ? container.parent : container;
  if (inside === '' && !arePlainItems && startsLine(text, owner))
    return [put(afterComments, lines + layout.lineEnd + outer)];
  return [put(afterComments, inside.slice(inside.trimEnd().length) + onSameLine)];
}

/** `text` holds nothing but blanks and comments. */
function startDocument(text: string, value: unknown): string {
  const layout = { ...COMPACT_LAYOUT, shortObjects: false, lineEnd: lineEnd(text) };
  const opening = text === '' || /[\r\n]$/.test(text) ? text : text + layout.lineEnd;
  return opening + printMember({ value }, layout) + layout.lineEnd;
}

function treeOf(text: string): Node | undefined {
  const { error } = parseJson(text);
  if (error) throw new GuardError(`JSON that does not parse cannot be edited: ${error.message}.`);
  return jsonTree(text);
}

function nodeAt(root: Node | undefined, path: KeyPath): Node | undefined {
  const found = root && descend(root, path);
  return found?.rest.length === 0 ? found.node : undefined;
}

/** The deepest value on `path`, and the keys that are left. Of two equal keys the last counts, as in `JSON.parse`. */
function descend(node: Node, path: KeyPath): { node: Node; rest: KeyPath } {
  const [key, ...rest] = path;
  let child: Node | undefined;
  if (node.type === 'array' && typeof key === 'number') child = node.children?.[key];
  if (node.type === 'object' && typeof key === 'string')
    child = node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
  return child ? descend(child, rest) : { node, rest: path };
}

function nest(path: KeyPath, value: unknown): unknown {
  return path.reduceRight((inner, key) => (typeof key === 'string' ? { [key]: inner } : [inner]), value);
}

function misfit(path: KeyPath, key: string | number): GuardError {
  const place = path.length > 0 ? `"${path.join('.')}"` : 'The top level';
  return new GuardError(`${place} must be ${typeof key === 'string' ? 'an object' : 'a list'}.`);
}

/** Where the comma stands, if that is the first thing from `offset` on, comments aside. */
function commaAt(text: string, offset: number): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  // The scanner takes a no-break space for a token.
  do scanner.scan();
  while (text[scanner.getTokenOffset()]?.trim() === '');
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function startsLine(text: string, { offset }: Node): boolean {
  const before = text.slice(0, offset);
  return before.trim() === '' || /[\r\n]/.test(before.slice(before.trimEnd().length));
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function put(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}
