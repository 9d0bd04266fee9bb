import { findNodeAtLocation, type Node, parse, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { conflictIn } from './conflicts.js';
import type { Span } from './edits.js';
import { plainSpaces } from './encoding.js';
import { LIMITS } from './limits.js';

/** The value in a data file, or why and where it does not parse. */
export type Parsed =
  { value: unknown; error?: undefined } | { value?: undefined; error: { message: string; offset: number } };

export type KeyPath = readonly (string | number)[];

const CAUSES: Record<string, string> = {
  InvalidSymbol: 'unexpected text',
  PropertyNameExpected: 'a key in double quotes is expected',
  ValueExpected: 'a value is expected',
  ColonExpected: 'a colon is expected',
  CommaExpected: 'a comma is expected',
  CloseBraceExpected: 'a closing } is expected',
  CloseBracketExpected: 'a closing ] is expected',
  EndOfFileExpected: 'there is text after the end',
  UnexpectedEndOfComment: 'a comment is not closed',
  UnexpectedEndOfString: 'a string is not closed',
  InvalidEscapeCharacter: 'a backslash in a string must be doubled',
  InvalidCharacter: 'a string holds a tab or another control character',
};
export const TOO_DEEP = `it nests more than ${LIMITS.nesting} deep`;
const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };
const STRING_OR_COMMENT = /"(?:[^"\\\r\n]|\\.)*"|\/\/.*|\/\*[^]*?(?:\*\/|$)/g;

/** Reads JSON with or without comments and trailing commas. An empty text has the value undefined. */
export function parseJson(text: string): Parsed {
  try {
    return { value: JSON.parse(text) };
  } catch {
    return parseLeniently(withPlainIndents(text));
  }
}

/** For data that is walked whole. JSON.parse takes any depth, and a YAML alias can make a value hold itself. */
export function withinNesting(parsed: Parsed): Parsed {
  const passes = (value: unknown, room: number): boolean =>
    typeof value === 'object' &&
    value !== null &&
    (room === 0 || Object.values(value).some((inner) => passes(inner, room - 1)));
  return passes(parsed.value, LIMITS.nesting) ? { error: { message: TOO_DEEP, offset: 0 } } : parsed;
}

function parseLeniently(text: string): Parsed {
  const stray = conflictIn(text) ?? fenceIn(text);
  if (stray) return { error: stray };
  const tooDeep = offsetPastNesting(text);
  if (tooDeep !== undefined) return { error: { message: TOO_DEEP, offset: tooDeep } };
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, LENIENT);
  const [first] = errors;
  if (!first) return { value };
  const message = /[“”]/.test(text.slice(first.offset, first.offset + first.length))
    ? 'curly quotes stand where straight ones are expected'
    : (CAUSES[printParseErrorCode(first.error)] ?? 'it is not valid JSON');
  return { error: { message, offset: first.offset } };
}

/** Data that is copied from a chat or a README often comes with its fence. */
export function fenceIn(text: string): Parsed['error'] {
  const offset = text.search(/\S/);
  return text.startsWith('```', offset) ? { message: 'it starts with a Markdown code fence (```)', offset } : undefined;
}

/** Text pasted from a web page or a chat is often indented with no-break spaces. Those in strings stay. */
function withPlainIndents(text: string): string {
  return text.replace(new RegExp(`${STRING_OR_COMMENT.source}|([^\\x20-\\x7E]+)`, 'g'), (all, other?: string) =>
    other ? plainSpaces(other) : all,
  );
}

function offsetPastNesting(text: string): number | undefined {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(new RegExp(`${STRING_OR_COMMENT.source}|[[\\]{}]`, 'g'))) {
    if (token === ']' || token === '}') depth -= 1;
    else if ((token === '[' || token === '{') && ++depth > LIMITS.nesting) return index;
  }
  return undefined;
}

/** The syntax tree of a text that `parseJson` accepts, with offsets. */
export function jsonTree(text: string): Node | undefined {
  const plain = withPlainIndents(text);
  return offsetPastNesting(plain) === undefined ? parseTree(plain, [], LENIENT) : undefined;
}

/** Where the value at `path` stands (or its key), or else the nearest value around it. */
export function jsonSpan(tree: Node | undefined, path: KeyPath, part: 'key' | 'value' = 'value'): Span {
  const value = tree && findNodeAtLocation(tree, [...path]);
  if (!value) return path.length === 0 ? { start: 0, end: 0 } : jsonSpan(tree, path.slice(0, -1));
  const node = (part === 'key' && value.parent?.type === 'property' && value.parent.children?.[0]) || value;
  return { start: node.offset, end: node.offset + node.length };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** `value` when it is an object, else an empty one: for walking data of unknown shape. */
export function asRecord(value: unknown): Record<string, unknown> {
  return isRecord(value) ? value : {};
}

/** What stands at `path` in data of unknown shape, if anything. */
export function valueAt(data: unknown, path: KeyPath): unknown {
  return path.reduce<unknown>((outer, key) => (Array.isArray(outer) ? outer[Number(key)] : asRecord(outer)[key]), data);
}

export function asList(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** The strings in `value`, which may be a list or one string. */
export function asStrings(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}
