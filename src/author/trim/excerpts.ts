// The fewest whole lines around a place in the text that still make sense when the rest of their section is gone.
import type { Code, Nodes, Parent, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { isException } from '../../language/signposts.js';
import { directiveIn } from '../../lint/silencing.js';
import { spanOf } from '../../markdown/document.js';
import { partitionPoint } from '../../text/lines.js';
import { lastOf, range, type Source } from './source.js';

export interface Excerpt {
  /** The item, paragraph, row or command itself, with what it leads into. */
  lines: number[];
  /** What it needs above or around it: a lead-in, outer items, a table's header, a block's fences. */
  context: number[];
}

/** A block of up to this many lines is not taken apart. */
const SHORT_BLOCK = 6;
const LEADS_IN = /[:：][*_]{0,3}$|^(\*\*|__)[^*_]+[^*_.!。！]\1$/;

/** Whether `node` is a paragraph that would be left hanging without `next`. */
export function leadsInto({ document }: Source, node: Nodes | undefined, next: Nodes | undefined): boolean {
  if (!node || !next || next.type === 'heading' || next.type === 'thematicBreak') return false;
  if (node.type === 'html') return directiveIn(node.value) === 'ignore';
  const { start, end } = spanOf(node);
  return node.type === 'paragraph' && LEADS_IN.test(document.text.slice(start, end));
}

export function excerptAt(source: Source, offset: number): Excerpt {
  return within(source, source.document.tree, offset);
}

function within(source: Source, parent: Parent, offset: number): Excerpt {
  const { children } = parent;
  const at = Math.min(indexAt(children, offset), children.length - 1);
  const node = children[at];
  if (!node) return { lines: [source.lineAt(offset)], context: [] };
  let [first, last] = [at, at];
  while (leadsInto(source, children[first - 1], children[first])) first -= 1;
  while (leadsInto(source, children[last], children[last + 1])) last += 1;
  const { lines, context } = partOf(source, node, offset);
  const led = last > at ? range(lastOf(source.linesOf(node)) + 1, lastOf(source.linesOf(children[last] ?? node))) : [];
  return { lines: [...lines, ...led], context: [...children.slice(first, at).flatMap(source.linesOf), ...context] };
}

function indexAt(children: readonly RootContent[], offset: number): number {
  return partitionPoint(children, (child) => spanOf(child).end <= offset);
}

function partOf(source: Source, node: RootContent, offset: number): Excerpt {
  const whole = source.linesOf(node);
  if (node.type === 'table') return { lines: [source.lineAt(offset)], context: whole.slice(0, 2) };
  if (node.type === 'code' && whole.length > SHORT_BLOCK) return commandIn(source, node, source.lineAt(offset));
  const item = node.type === 'list' ? node.children[indexAt(node.children, offset)] : undefined;
  const opening = item?.children[0];
  if (!item || !opening) return { lines: whole, context: [] };
  const next = node.type === 'list' ? node.children[node.children.indexOf(item) + 1] : undefined;
  const exception = next && isException(toString(next)) ? source.linesOf(next) : [];
  if (offset < spanOf(opening).end) return { lines: source.linesOf(item), context: exception };
  const { lines, context } = within(source, item, offset);
  return { lines, context: [...source.linesOf(opening), ...context] };
}

/** The command with its continuation lines, and the comments right above it. */
function commandIn(source: Source, node: Code, line: number): Excerpt {
  const whole = source.linesOf(node);
  const [top = 0, bottom = 0] = [whole[0], whole.at(-1)];
  const textOf = (index: number): string => source.lines[index]?.trim() ?? '';
  if (!/^(?:```|~~~)/.test(textOf(bottom))) return { lines: whole, context: [] };
  const goesOn = (index: number): boolean => /(?:\\|&&|\|)$/.test(textOf(index));
  let [first, last] = [line, line];
  while (first > top + 1 && (goesOn(first - 1) || textOf(first - 1).startsWith('#'))) first -= 1;
  while (last < bottom - 1 && goesOn(last)) last += 1;
  return { lines: range(first, last), context: [top, bottom] };
}
