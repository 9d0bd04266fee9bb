// How a JSON text is laid out, and values printed to match.
import type { Node } from 'jsonc-parser';
import { isRecord } from './json.js';
import { lineEnd, startOfLine } from './lines.js';
import { toJson } from './wording.js';

export interface Layout {
  /** One level of indentation. */
  indent: string;
  lineEnd: string;
  /** Whether a list of plain values stays on one line when it fits. */
  shortLists: boolean;
  /** The same for an object that holds no other object. */
  shortObjects: boolean;
  /** No space after a colon or a comma. */
  tight: boolean;
  trailingCommas: boolean;
}

const WIDTH = 120;

export const COMPACT_LAYOUT: Layout = {
  indent: '  ',
  lineEnd: '\n',
  shortLists: true,
  shortObjects: true,
  tight: false,
  trailingCommas: false,
};

export function layoutOf(text: string, root: Node): Layout {
  const containers = containersIn(root);
  const isShort = (node: Node): boolean => !/[\r\n]/.test(text.slice(node.offset, node.offset + node.length));
  const plainLists = containers.filter(({ type, children }) => type === 'array' && !children?.[0]?.children);
  const firstValue = containers.find(({ type }) => type === 'object')?.children?.[0]?.children?.[1];
  const [first] = root.children ?? [];
  return {
    indent: (first && indentAt(text, first.offset).slice(indentAt(text, root.offset).length)) || '  ',
    lineEnd: lineEnd(text),
    shortLists: plainLists.length === 0 || plainLists.some(isShort),
    shortObjects: containers.some((node) => node.type === 'object' && isShort(node)),
    tight: firstValue !== undefined && text[firstValue.offset - 1] === ':',
    trailingCommas: containers.some(({ offset, length }) =>
      text
        .slice(offset, offset + length - 1)
        .trimEnd()
        .endsWith(','),
    ),
  };
}

/** The lists and objects that are not empty. */
function containersIn(node: Node): Node[] {
  const inner = (node.children ?? []).flatMap(containersIn);
  return node.type !== 'property' && node.children?.length ? [node, ...inner] : inner;
}

/** The blanks that start the line on which `offset` stands. */
export function indentAt(text: string, offset: number): string {
  const line = text.slice(startOfLine(text, offset), offset);
  return line.slice(0, line.length - line.trimStart().length);
}

/** A list's item, or with `key` an object's member. */
export interface Member {
  key?: string;
  value: unknown;
}

/** `indent` is that of the line on which the member starts. */
export function printMember(member: Member, layout: Layout, indent = ''): string {
  const members = membersOf(member.value);
  const line = printOnOneLine(member, layout);
  if (members.length === 0 || (mayBeShort(member.value, layout) && indent.length + line.length < WIDTH)) return line;
  const inner = indent + layout.indent;
  const [open, close] = Array.isArray(member.value) ? '[]' : '{}';
  const body = members.map((each) => layout.lineEnd + inner + printMember(each, layout, inner)).join(',');
  return `${label(member, layout)}${open}${body}${layout.trailingCommas ? ',' : ''}${layout.lineEnd}${indent}${close}`;
}

export function printOnOneLine(member: Member, layout: Layout): string {
  const members = membersOf(member.value);
  if (members.length === 0) return label(member, layout) + toJson(member.value, 0);
  const space = layout.tight ? '' : ' ';
  const body = members.map((each) => printOnOneLine(each, layout)).join(`,${space}`);
  return label(member, layout) + (Array.isArray(member.value) ? `[${body}]` : `{${space}${body}${space}}`);
}

function label({ key }: Member, { tight }: Layout): string {
  return key === undefined ? '' : `${toJson(key)}:${tight ? '' : ' '}`;
}

function membersOf(value: unknown): Member[] {
  if (Array.isArray(value)) return value.map((item) => ({ value: item }));
  if (!isRecord(value)) return [];
  return Object.entries(value).flatMap(([key, item]) => (item === undefined ? [] : [{ key, value: item }]));
}

function mayBeShort(value: unknown, layout: Layout): boolean {
  if (isRecord(value))
    return layout.shortObjects && Object.values(value).every((item) => ![item].flat().some(isRecord));
  if (!Array.isArray(value)) return true;
  return value.some(isRecord) ? value.length === 1 && mayBeShort(value[0], layout) : layout.shortLists;
}
