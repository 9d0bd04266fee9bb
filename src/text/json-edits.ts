// Edits to JSON with comments that change only the bytes of one value, and follow the layout around it. Removing what
// was just added restores the text; an empty list or object that spanned lines comes back on one.
import { createScanner, type Node } from 'jsonc-parser';
import { applyEdits, type Edit } from './edits.js';
import { GuardError } from './errors.js';
import { isRecord, jsonTree, type KeyPath, parseJson } from './json.js';
import { COMPACT_LAYOUT, indentAt, layoutOf, type Member, printMember, printOnOneLine } from './json-layout.js';
import { lineEnd, splitLines } from './lines.js';

/** Replaces the value at `path`, or adds it along with the objects that lead to it. `text` may be empty. */
export function setJsonValue(text: string, path: KeyPath, value: unknown): string {
  const root = treeOf(text);
  if (!root) return startDocument(text, nest(path, value));
  const { node, rest } = descend(root, path);
  const [key, ...below] = rest;
  if (key === undefined) return replace(text, root, node, value);
  if (node.type !== (typeof key === 'string' ? 'object' : 'array')) throw misfit(path.slice(0, -rest.length), key);
  return insert(text, root, node, { key: typeof key === 'string' ? key : undefined, value: nest(below, value) });
}

/** Adds `value` to the end of the list at `path`, which is started when it is absent. */
export function appendJsonValue(text: string, path: KeyPath, value: unknown): string {
  return setJsonValue(text, [...path, nodeAt(text, path)?.children?.length ?? 0], value);
}

/** Removes the item or member at `path`, if there is one. Comments around it stay. */
export function removeJsonValue(text: string, path: KeyPath): string {
  const node = nodeAt(text, path);
  const item = node?.parent?.type === 'property' ? node.parent : node;
  const container = item?.parent;
  if (!item || !container?.children) return text;
  const index = container.children.indexOf(item);
  const [previous, next] = [container.children[index - 1], container.children[index + 1]];
  const ownComma = commaAfter(text, item);
  const comma = ownComma ?? (previous && commaAfter(text, previous));
  const bare = comma === undefined ? text : applyEdits(text, [cut(comma, comma + 1)]);
  const shift = comma !== undefined && ownComma === undefined ? 1 : 0;
  const [start, end] = [item.offset - shift, endOf(item) - shift];
  const before = bare.slice(previous ? endOf(previous) : container.offset + 1, start);
  const after = bare.slice(end, (next?.offset ?? endOf(container) - 1) - (comma === undefined ? 0 : 1));

  if (!previous && !next && (before + after).trim() === '')
    return applyEdits(bare, [cut(start - (/^ +$/.test(before) ? 0 : before.length), end + after.length)]);
  const endsLine = /^[^\S\r\n]*[\r\n]/.test(after);
  if (!endsLine && (next || splitLines(before.trimEnd()).at(-1)?.includes('//')))
    return applyEdits(bare, [cut(start, end + after.length - after.trimStart().length)]);
  const blanks = before.slice(before.trimEnd().length);
  return applyEdits(bare, [cut(start - (/(?:\r\n|\r|\n)[^\r\n]*$/.exec(blanks)?.[0] ?? blanks).length, end)]);
}

function replace(text: string, root: Node, node: Node, value: unknown): string {
  const layout = layoutOf(text, root);
  const wasShort = node.children?.length && !/[\r\n]/.test(text.slice(node.offset, endOf(node)));
  const sharesLine = node.parent && !startsLine(text, node.parent.type === 'property' ? node.parent : node);
  const printed =
    wasShort || sharesLine
      ? printOnOneLine({ value }, layout)
      : printMember({ value }, layout, indentAt(text, node.offset));
  return applyEdits(text, [{ start: node.offset, end: endOf(node), text: printed }]);
}

function insert(text: string, root: Node, container: Node, member: Member): string {
  const layout = layoutOf(text, root);
  const last = container.children?.at(-1);
  const inside = text.slice(container.offset + 1, endOf(container) - 1);
  const afterComments = container.offset + 1 + inside.trimEnd().length;
  const onNewLine = (indent: string): string => layout.lineEnd + indent + printMember(member, layout, indent);

  if (last) {
    const comma = commaAfter(text, last);
    const isListed = startsLine(text, last);
    const added = isListed
      ? onNewLine(indentAt(text, last.offset))
      : (layout.tight ? '' : ' ') + printOnOneLine(member, layout);
    if (comma !== undefined) return applyEdits(text, [put(isListed ? afterComments : comma + 1, `${added},`)]);
    return applyEdits(text, [put(endOf(last), ','), put(isListed ? afterComments : endOf(last), added)]);
  }

  const outer = indentAt(text, container.offset);
  const line = onNewLine(outer + layout.indent) + (layout.trailingCommas ? ',' : '');
  if (/[\r\n]/.test(inside)) return applyEdits(text, [put(afterComments, line)]);
  const isPlainItem = member.key === undefined && !isRecord(member.value) && layout.shortLists;
  const owner = container.parent?.type === 'property' ? container.parent : container;
  if (inside === '' && !isPlainItem && startsLine(text, owner))
    return applyEdits(text, [put(afterComments, line + layout.lineEnd + outer)]);
  const space = inside.slice(inside.trimEnd().length);
  return applyEdits(text, [put(afterComments, space + printOnOneLine(member, layout))]);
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

function nodeAt(text: string, path: KeyPath): Node | undefined {
  const root = treeOf(text);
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

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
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

function cut(start: number, end: number): Edit {
  return { start, end, text: '' };
}

function put(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}
