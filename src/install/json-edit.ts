// Edits of a JSON text, with or without comments, that touch nothing else. jsonc-parser's own reformat the neighbours.
import { findNodeAtLocation, type Node } from 'jsonc-parser';
import { applyEdits } from '../text/edits.js';
import { jsonTree, type KeyPath } from '../text/json.js';
import { lineEnd } from '../text/lines.js';

const endOf = (node: Node): number => node.offset + node.length;

function nodeAt(text: string, path: KeyPath): Node | undefined {
  const tree = jsonTree(text);
  return tree && findNodeAtLocation(tree, [...path]);
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';
}

/**
 * Adds a key that is not there yet, or with a number as the path's last part an item at the end of a list. Missing
 * parents are made. The text must parse, and the parents that exist must be of the kind that the path implies.
 */
export function withMember(text: string, path: KeyPath, value: unknown): string {
  const key = path.at(-1);
  if (key === undefined) return `${text}${JSON.stringify(value, null, 2)}\n`;
  const parent = nodeAt(text, path.slice(0, -1));
  if (!parent) return withMember(text, path.slice(0, -1), typeof key === 'number' ? [value] : { [key]: value });

  const last = parent.children?.at(-1);
  const isOneLine = last ? !text.slice(parent.offset, last.offset).includes('\n') : false;
  const unit = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = indentAt(text, parent.offset);
  const gap = isOneLine ? ' ' : lineEnd(text) + (last ? indentAt(text, last.offset) : outer + unit);
  const label = typeof key === 'number' ? '' : `${JSON.stringify(key)}: `;
  const member = gap + label + JSON.stringify(value, null, isOneLine ? '' : unit).replaceAll('\n', gap);
  const insert = (at: number, added: string): string => text.slice(0, at) + added + text.slice(at);
  if (!last) return insert(parent.offset + 1, parent.length === 2 ? member + lineEnd(text) + outer : member);

  // A comment at the end of the last member's line stays with that member.
  const [comment = '', comma] = /^[ \t]*(,)?[ \t]*\/\/[^\r\n]*/.exec(text.slice(endOf(last), endOf(parent))) ?? [];
  if (!comment || isOneLine) return insert(endOf(last), `,${member}`);
  if (comma) return insert(endOf(last) + comment.length, `${member},`);
  return `${text.slice(0, endOf(last))},${comment}${member}${text.slice(endOf(last) + comment.length)}`;
}

/** Removes a key or an item, if it is there, and undoes `withMember` exactly. Parents stay, even when left empty. */
export function withoutMember(text: string, path: KeyPath): string {
  const value = nodeAt(text, path);
  const member = value?.parent?.type === 'property' ? value.parent : value;
  const parent = member?.parent;
  if (!member || !parent) return text;
  const cut = (start: number, end: number): { start: number; end: number; text: string } => ({ start, end, text: '' });
  const commaBetween = (from: number, to: number): number => {
    const at = text
      .slice(from, to)
      .replace(/\/\/.*|\/\*[^]*?\*\//g, (comment) => ' '.repeat(comment.length))
      .indexOf(',');
    return at < 0 ? at : from + at;
  };
  const siblings = parent.children ?? [];
  const index = siblings.indexOf(member);
  const [previous, next] = [siblings[index - 1], siblings[index + 1]];
  const after = commaBetween(endOf(member), next?.offset ?? endOf(parent));
  const comma = after < 0 && previous ? commaBetween(endOf(previous), member.offset) : after;

  // The line break before the member also ends any comment there, so it goes only if another one follows.
  const gapStart = text.slice(0, member.offset).trimEnd().length;
  const endsItsLine = /^[ \t]*,?[ \t]*\r?\n/.test(text.slice(endOf(member), endOf(parent)));
  const start = endsItsLine || !text.slice(gapStart, member.offset).includes('\n') ? gapStart : member.offset;
  const closing = text.slice(endOf(member), endOf(parent) - 1);
  const isLeftEmpty = gapStart === parent.offset + 1 && closing === lineEnd(text) + indentAt(text, parent.offset);
  return applyEdits(text, [
    cut(start, isLeftEmpty ? endOf(parent) - 1 : endOf(member)),
    ...(comma < 0 ? [] : [cut(comma, comma + 1)]),
  ]);
}

/** Replaces the string at `path`. Where only its start changes, the rest keeps the escapes it was written with. */
export function withString(text: string, path: KeyPath, next: string): string {
  const node = nodeAt(text, path);
  if (node?.type !== 'string') return text;
  const escaped = (part: string): string => JSON.stringify(part).slice(1, -1);
  const [old, written] = [node.value as string, text.slice(node.offset + 1, endOf(node) - 1)];
  const dropped = old.endsWith(next) ? escaped(old.slice(0, old.length - next.length)) : undefined;
  let content = escaped(next);
  if (next.endsWith(old)) content = escaped(next.slice(0, next.length - old.length)) + written;
  else if (dropped && written.startsWith(dropped)) content = written.slice(dropped.length);
  return applyEdits(text, [{ start: node.offset + 1, end: endOf(node) - 1, text: content }]);
}
