// The texts that result from a set of moves. No line is reworded: only heading levels, link targets, and the number
// of a step that stays without its neighbours change, and a lead-in may get a link to its block.
import { visit } from 'unist-util-visit';
import { isVagueTitle, type Signposts } from '../../language/signposts.js';
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import { partitionPoint } from '../../text/lines.js';
import { nameOf } from '../../text/paths.js';
import { switchesRules } from './kept.js';
import type { Layout } from './layout.js';
import { definitionsFor, linkTarget, relinker } from './links.js';
import type { Move } from './moves.js';
import { subjectOf } from './naming.js';
import { bareTitle, firstOf, type Source } from './source.js';

export interface Destination {
  moves: readonly [Move, ...Move[]];
  to: string;
  /** Each after its line. */
  pointers: { line: number; moves: readonly Move[]; text: string }[];
}

export interface Rendered {
  remaining: string[];
  /** The lines that each destination gets, starting with a heading. */
  moved: Map<Destination, string[]>;
}

interface Request {
  path: string;
  layout: Layout;
  destinations: readonly Destination[];
  language: Signposts;
}

export function render(source: Source, { path, layout, destinations, language }: Request): Rendered {
  const { gone, stubs } = layout;
  const headings = new Map(destinations.map((each) => [each, headingsOf(each)]));
  const homeOf = (section: Section, reader: string): string => {
    const holders = destinations.filter((each) => headings.get(each)?.has(section)).map(({ to }) => to);
    const isGone = !!section.heading && gone.has(firstOf(source.linesOf(section.heading)));
    return holders.includes(reader) ? reader : (isGone && holders[0]) || path;
  };
  const relinked = relinker(source, path, homeOf);

  const staying = new Set([...source.lines.keys()].filter((line) => !gone.has(line)));
  for (const line of definitionsFor(source, staying)) staying.add(line);
  const bulleted = withoutStrayNumbers(source, staying, (line) => relinked(line, path));
  const texts = new Map([...staying].map((line) => [line, bulleted(line)]));
  for (const destination of destinations) {
    const { moves, to, pointers } = destination;
    const linkTo = (section: Section): string =>
      `[${nameOf(to)}](${linkTarget(path, to, headings.get(destination)?.has(section) ? section : undefined)})`;
    const addAfter = (line: number, text: string): unknown =>
      texts.set(line, [texts.get(line) ?? '', '', text, ''].join('\n'));
    for (const { section, links } of moves.flatMap(({ parts }) => parts))
      for (const line of links) texts.set(line, `${texts.get(line)?.trimEnd() ?? language.example} ${linkTo(section)}`);
    for (const { line, move, section } of stubs)
      if (moves.includes(move)) addAfter(line, language.see(linkTo(section)));
    for (const { line, text } of pointers) addAfter(line, text);
  }
  const lines = [...texts.keys()].sort((a, b) => a - b);
  const remaining = spaced(source, lines, (line) => texts.get(line) ?? '');
  const moved = destinations.map((each) => [each, movedText(source, each, (line) => relinked(line, each.to))] as const);
  return { remaining: source.lines.at(-1) === '' ? [...remaining, ''] : remaining, moved: new Map(moved) };
}

/** Of its sections, and of those above them that say something, as "Backend" does over "Testing". */
function headingsOf({ moves }: Destination): Set<Section> {
  const sections = moves.flatMap(({ parts, section: head }) =>
    parts.flatMap(({ section }) =>
      sectionsAbove(section).filter(
        ({ depth, title }) => depth >= head.depth || (depth > 1 && !isVagueTitle(bareTitle(title))),
      ),
    ),
  );
  return new Set(sections.filter(({ isTitle }) => !isTitle));
}

function movedText(source: Source, destination: Destination, textOf: (line: number) => string): string[] {
  const { moves } = destination;
  const sections = headingsOf(destination);
  const depthOf = (section: Section): number => sectionsAbove(section).filter((each) => sections.has(each)).length;
  const isNested = moves[0].nestedFile !== undefined;
  const tops = source.sections.filter((section) => sections.has(section) && depthOf(section) === 1);
  const subject = subjectOf(moves).replace(/^./, (letter) => letter.toUpperCase());
  // An only section, or a first one of the document's own name, is its title.
  const named = tops.length === 1 || tops[0]?.title === subject ? tops[0] : undefined;
  const levelOf = (section: Section): number =>
    depthOf(section) + Number(isNested || !named || !sectionsAbove(section).includes(named));
  const texts = new Map(moves.flatMap(({ lines }) => lines).map((line) => [line, textOf(line)]));
  for (const section of sections) {
    const lines = section.heading ? source.linesOf(section.heading) : [];
    // An underlined heading has no form below the second level.
    const title = (lines.length > 1 ? lines.slice(0, -1) : lines)
      .map(textOf)
      .join(' ')
      .replace(/^\s*#+\s+/, '');
    texts.set(firstOf(lines), `${'#'.repeat(Math.min(6, levelOf(section)))} ${title}`);
  }
  const switches = source.document.tree.children
    .filter((node) => node.type === 'html' && switchesRules(node.value))
    .flatMap(source.linesOf)
    .filter((line) => line < Math.max(...texts.keys()));
  const lines = [...texts.keys(), ...switches].sort((a, b) => a - b);
  return paragraphs([
    isNested || named ? [] : [`# ${subject}`],
    spaced(source, lines, (line) => texts.get(line) ?? textOf(line)),
    spaced(source, definitionsFor(source, new Set(lines)), textOf),
  ]);
}

function paragraphs(parts: readonly (readonly string[])[]): string[] {
  return parts.filter(({ length }) => length > 0).flatMap((part, index) => (index > 0 ? ['', ...part] : part));
}

/** Some lines of the text, with a blank line wherever the gap between two of them needs one. One may bring more lines along. */
function spaced(source: Source, lines: readonly number[], textOf: (line: number) => string): string[] {
  const blocks = source.document.tree.children;
  const blockAt = (line: number): number => partitionPoint(blocks, ({ position }) => (position?.end.line ?? 0) <= line);
  const texts: string[] = [];
  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1] ?? line - 1;
    const [[text = '', ...added], above] = [textOf(line).split('\n'), texts.at(-1) ?? ''];
    const followsGap = previous < line - 1 || textOf(previous).includes('\n');
    if (text === '' && added.length > 0) {
      texts.push(...added.slice(above.trim() === '' ? 1 : 0));
      continue;
    }
    if (followsGap && text.trim() === '' && above.trim() === '') continue;
    const isAtFence = /^\s*(?:```|~~~)/.test(above) && blocks[blockAt(line)]?.type === 'code';
    const isApart = blockAt(previous) !== blockAt(line) || (source.lines[line - 1]?.trim() === '' && !isAtFence);
    if (followsGap && isApart && above.trim() !== '' && text.trim() !== '') texts.push('');
    texts.push(text, ...added);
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
