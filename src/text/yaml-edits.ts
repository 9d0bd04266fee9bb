// Adds and removes whole lines of a YAML file. Printing the document again would re-indent it.
import { isDeepStrictEqual } from 'node:util';
import { Document, isCollection, isMap, isNode, isScalar, isSeq, type Node, parseDocument, visit } from 'yaml';
import { applyEdits, type Edit } from './edits.js';
import { GuardError } from './errors.js';
import { asRecord } from './json.js';
import { lineEnd } from './lines.js';
import { parseYaml } from './yaml.js';

/** On a key that was added only to hold our entry, which then goes with it. */
const MADE = ' # added by agents-guard';
/** Put before an empty `[]` or `{}`, below which no line could stand. */
const WAS = '# before agents-guard: ';

/** Within what yamllint and prettier allow by default, since the user's own hooks may run them on this file. */
const WIDTH = 76;

interface Entry {
  /** A key, or the start of a list's item. */
  start: number;
  value: unknown;
}

function entryAt(text: string, path: readonly (string | number)[]): Entry | undefined {
  const parent = parseDocument(text).getIn(path.slice(0, -1), true);
  const last = path.at(-1);
  const pair = isMap(parent) ? parent.items.find(({ key }) => isScalar(key) && key.value === last) : undefined;
  const item = isSeq(parent) && typeof last === 'number' ? parent.items[last] : undefined;
  const opening = pair?.key ?? item;
  if (!isNode(opening) || !opening.range) return undefined;
  return { start: pair ? opening.range[0] : text.lastIndexOf('-', opening.range[0]), value: pair ? pair.value : item };
}

const startOfLine = (text: string, offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;
const endOfLine = (text: string, offset: number): number => offset + text.slice(offset).search(/\r?\n|$/);

/** The end of the last scalar. A collection's own range takes in the comments below it. */
function endOfValue(text: string, node: unknown): number {
  const last = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
  if (last) return endOfValue(text, isNode(last) ? last : (last as { value: unknown }).value);
  return text.slice(0, (node as Node).range?.[1]).trimEnd().length;
}

/** The data with `addition` at `path`: the keys of a map, or the items of a list, ahead of those that are there. */
function merged(data: unknown, [key, ...rest]: readonly string[], addition: object): unknown {
  if (key !== undefined) return { ...asRecord(data), [key]: merged(asRecord(data)[key], rest, addition) };
  return Array.isArray(addition) ? [...addition, ...[data ?? []].flat()] : { ...addition, ...asRecord(data) };
}

function printed(data: unknown, indent: number, lineWidth: number): string {
  const document = new Document(data);
  visit(document, {
    Scalar(_, scalar) {
      if (String(scalar.value).length > lineWidth) scalar.type = 'BLOCK_FOLDED';
    },
  });
  return document.toString({ indent, lineWidth });
}

/** Adds keys to the map at `path`, or items to the list there. Throws where that would change anything else. */
export function addYaml(text: string, path: readonly string[], addition: object): string {
  const expected = merged(parseYaml(text).value, path, addition);
  const folded = withAddition(text, path, addition, WIDTH);
  // A folded scalar takes in a comment below it that is indented as far.
  return isDeepStrictEqual(parseYaml(folded).value, expected)
    ? folded
    : checked(withAddition(text, path, addition, Infinity), expected);
}

function withAddition(text: string, path: readonly string[], addition: object, width: number): string {
  let depth = path.length;
  while (depth > 0 && !entryAt(text, path.slice(0, depth))) depth -= 1;
  const holder = depth > 0 ? entryAt(text, path.slice(0, depth)) : undefined;
  const siblings = holder?.value;
  const unit = /^ +(?=[\w"'])/m.exec(text.slice(holder?.start))?.[0].length ?? 2;
  const columnOf = (offset: number): number => offset - startOfLine(text, offset);
  const isBlock = isCollection(siblings) && !siblings.flow;
  const column = !holder ? 0 : isBlock ? columnOf(siblings.range?.[0] ?? 0) : columnOf(holder.start) + 2;
  const made = path.slice(depth);
  const lines = printed(merged(undefined, made, addition), Array.isArray(addition) ? 2 : unit, width - column)
    .trimEnd()
    .split('\n')
    .map((line, index) => lineEnd(text) + ' '.repeat(column) + line + (index === 0 && made.length > 0 ? MADE : ''));
  const at = endOfLine(text, holder ? holder.start : text.trimEnd().length);
  const empty = isCollection(siblings) && siblings.items.length === 0 ? siblings.range?.[0] : undefined;
  return applyEdits(text, [
    ...(empty === undefined ? [] : [{ start: empty, end: empty, text: WAS }]),
    { start: at, end: at, text: lines.join('') },
  ]);
}

function checked(text: string, expected: unknown): string {
  if (isDeepStrictEqual(parseYaml(text).value, expected)) return text;
  throw new GuardError('it is written in a way (flow style, or an anchor) in which a line cannot be added safely');
}

/** Removes the key or item at `path`, and whatever `addYaml` did to make room for it. */
export function removeYaml(text: string, path: readonly (string | number)[]): string {
  const entry = entryAt(text, path);
  if (!entry) return text;
  const lineOf = ({ start }: Entry): string => text.slice(start, endOfLine(text, start));
  let holder: Entry | undefined;
  for (let depth = path.length - 1; depth > 0; depth--) {
    const above = entryAt(text, path.slice(0, depth));
    if (!above || !isCollection(above.value) || above.value.items.length > 1) break;
    if (lineOf(above).endsWith(MADE)) return removeYaml(text, path.slice(0, depth));
    holder ??= above;
  }
  if (text.slice(startOfLine(text, entry.start), entry.start).trim() !== '')
    throw new GuardError('our entry shares a line with others, and has to be removed by hand');
  const start = text.slice(0, startOfLine(text, entry.start)).replace(/\r?\n$/, '').length;
  const was = holder && lineOf(holder).includes(WAS) ? holder.start + lineOf(holder).indexOf(WAS) : undefined;
  return applyEdits(text, [
    ...(was === undefined ? [] : [{ start: was, end: was + WAS.length, text: '' }]),
    { start, end: endOfLine(text, endOfValue(text, entry.value)), text: '' },
  ]);
}

/** Applies `replace` to each text. One that is folded over several lines is seen whole, and folded again. */
export function replaceInYaml(text: string, replace: (value: string) => string): string {
  const edits: Edit[] = [];
  visit(parseDocument(text), {
    Scalar(_, scalar) {
      const [start = 0] = scalar.range ?? [];
      const source = text.slice(start, endOfValue(text, scalar));
      const [header, indent = ''] = (scalar.type === 'BLOCK_FOLDED' && /^>-\r?\n( +)/.exec(source)) || [];
      const old = header ? String(scalar.value) : source;
      const next = replace(old);
      if (next === old) return;
      const lines = printed({ key: next }, 2, WIDTH - indent.length + 2)
        .trimEnd()
        .split('\n  ')
        .slice(1);
      edits.push({
        start,
        end: start + source.length,
        text: header ? header + lines.join(lineEnd(text) + indent) : next,
      });
    },
  });
  return applyEdits(text, edits);
}
