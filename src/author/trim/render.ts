// The texts that result from a set of moves. No line is reworded: only heading levels, link targets, and the number
// of a step that stays without its neighbours change.
import { visit } from 'unist-util-visit';
import type { Section } from '../../markdown/outline.js';
import { partitionPoint } from '../../text/lines.js';
import { switchesRules } from './kept.js';
import { definitionsFor, relinker } from './links.js';
import type { Move } from './moves.js';
import { firstOf, lastOf, type Source, withSubsections } from './source.js';

export interface PlacedMove {
  move: Move;
  /** The file that it goes to. */
  to: string;
  pointer: string;
}

export interface Rendered {
  /** The lines of the trimmed file, each with the move that left it there, if any. */
  remaining: { text: string; move?: Move }[];
  /** The lines that each move adds to its file, starting with a heading. */
  moved: Map<Move, string[]>;
}

export function render(source: Source, path: string, placed: readonly PlacedMove[]): Rendered {
  const placeOf = new Map(placed.flatMap((each) => each.move.lines.map((line) => [line, each] as const)));
  const homeOf = ({ heading }: Section, reader: string): string => {
    const [line = 0] = heading ? source.linesOf(heading) : [];
    const place = placeOf.get(line);
    // A subsection's heading may stay for the sake of one line. Most of what a link to it means is in the document.
    return !place || (reader === path && line === place.move.lines[0]) ? path : place.to;
  };
  const relinked = relinker(source, path, homeOf);
  const stays = (line: number): boolean => placeOf.get(line)?.move.kept.has(line) ?? true;
  const definitions = definitionsFor(source, new Set([...source.lines.keys()].filter(stays)));

  const remaining: Rendered['remaining'] = [];
  for (const line of source.lines.keys()) {
    const place = placeOf.get(line);
    const followsGap = placeOf.has(line - 1) && remaining.at(-1)?.text === '';
    if (!place && !(followsGap && source.lines[line] === '')) remaining.push({ text: relinked(line, path) });
    if (place?.move.lines[0] !== line) continue;
    const own = definitions.filter((each) => placeOf.get(each) === place);
    const texts = leftBehind(source, place, own, (each) => relinked(each, path));
    const [above, below] = [remaining.at(-1)?.text, source.lines[lastOf(place.move.lines) + 1]];
    const isInList = place.move.shape === 'bullets';
    if (!isInList && above?.trim() && place.move.shape === 'block') texts.unshift('');
    if (!isInList && below?.trim()) texts.push('');
    remaining.push(...texts.map((text) => ({ text, move: place.move })));
  }
  const moved = placed.map(({ move, to }) => [move, movedText(source, move, (line) => relinked(line, to))] as const);
  return { remaining, moved: new Map(moved) };
}

/** The heading, the pointer, and what is kept. */
function leftBehind(
  source: Source,
  { move, pointer }: PlacedMove,
  definitions: readonly number[],
  textOf: (line: number) => string,
): string[] {
  if (move.shape === 'bullets') return [(/^\s*[-*+]\s+/.exec(textOf(firstOf(move.lines)))?.[0] ?? '- ') + pointer];
  const heading = move.shape === 'section' && move.section.heading ? source.linesOf(move.section.heading) : [];
  const kept = move.lines.filter(
    (line) => (move.kept.has(line) || definitions.includes(line)) && !heading.includes(line),
  );
  const bulleted = withoutStrayNumbers(source, new Set(kept), textOf);
  return paragraphs([heading.map(textOf), [pointer], spaced(source, kept, bulleted)]);
}

function movedText(source: Source, move: Move, textOf: (line: number) => string): string[] {
  const depth = move.nestedFile === undefined ? 1 : 2;
  const lines = move.lines.filter((line) => !move.withheld.has(line) || switchesRules(textOf(line)));
  const sections = move.shape === 'section' ? withSubsections(source, move.section) : [];
  const headings = sections.flatMap(({ heading }) => (heading ? [source.linesOf(heading)] : []));
  // An underlined heading has no form below the second level.
  const shifted = new Set(headings.every(({ length }) => length === 1) ? headings.flat() : []);
  const levelled = (line: number): string =>
    shifted.has(line)
      ? textOf(line).replace(/#+/, ({ length }) => '#'.repeat(Math.min(6, length - move.section.depth + depth)))
      : textOf(line);
  const switches = source.document.tree.children
    .filter((node) => node.type === 'html' && switchesRules(node.value))
    .flatMap(source.linesOf)
    .filter((line) => line < firstOf(move.lines));
  const title = move.shape === 'bullets' || !move.section.heading ? move.title : headingText(source, move.section);
  return paragraphs([
    switches.map(textOf),
    move.shape === 'section' ? [] : [`${'#'.repeat(depth)} ${title}`],
    spaced(source, lines, levelled),
    spaced(source, definitionsFor(source, new Set(lines)), textOf),
  ]);
}

function headingText({ lines, linesOf }: Source, { heading, title }: Section): string {
  return (heading && lines[firstOf(linesOf(heading))]?.replace(/^\s*#+\s+/, '')) ?? title;
}

function paragraphs(parts: readonly (readonly string[])[]): string[] {
  return parts.filter(({ length }) => length > 0).flatMap((part, index) => (index > 0 ? ['', ...part] : part));
}

/** Some lines of the text, with a blank line wherever the gap between two of them needs one. */
function spaced(source: Source, lines: readonly number[], textOf: (line: number) => string): string[] {
  const blocks = source.document.tree.children;
  const blockAt = (line: number): number => partitionPoint(blocks, ({ position }) => (position?.end.line ?? 0) <= line);
  const texts: string[] = [];
  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1] ?? line - 1;
    const [text, above] = [textOf(line), texts.at(-1) ?? ''];
    const followsGap = previous < line - 1;
    if (followsGap && text.trim() === '' && above.trim() === '') continue;
    const isAtFence = /^\s*(?:```|~~~)/.test(above) && blocks[blockAt(line)]?.type === 'code';
    const isApart = blockAt(previous) !== blockAt(line) || (source.lines[line - 1]?.trim() === '' && !isAtFence);
    if (followsGap && isApart && above.trim() !== '' && text.trim() !== '') texts.push('');
    texts.push(text);
  }
  while (texts.at(-1)?.trim() === '') texts.pop();
  return texts;
}

/** A step "4." that stays without the others becomes a bullet. */
function withoutStrayNumbers(
  source: Source,
  kept: ReadonlySet<number>,
  textOf: (line: number) => string,
): (line: number) => string {
  const texts = new Map([...kept].map((line) => [line, textOf(line)]));
  visit(source.document.tree, 'list', ({ ordered, children }) => {
    const items = ordered ? children.map(source.linesOf) : [];
    if (items.every(([first = 0]) => kept.has(first))) return;
    for (const [first = 0, ...rest] of items) {
      const [marker, indent = ''] = /^(\s*)\d+[.)] +/.exec(texts.get(first) ?? '') ?? [];
      if (marker === undefined) continue;
      texts.set(first, `${indent}- ${texts.get(first)?.slice(marker.length)}`);
      const surplus = new RegExp(`^ {0,${marker.length - indent.length - '- '.length}}`);
      for (const line of rest) texts.set(line, texts.get(line)?.replace(surplus, '') ?? '');
    }
  });
  return (line) => texts.get(line) ?? '';
}
