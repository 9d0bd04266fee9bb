// The texts that result from a set of moves. No line is reworded: only heading levels and link targets change.
import { isVagueTitle } from '../../language/signposts.js';
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import { switchesRules } from './holds.js';
import { goneLines, pointerLine } from './layout.js';
import { definitionsFor, relinker } from './links.js';
import type { Move } from './moves.js';
import { subjectOf } from './naming.js';
import { bareTitle, firstOf, type Source } from './source.js';

export interface Destination {
  moves: readonly [Move, ...Move[]];
  to: string;
  /** The line that each of them leaves behind. */
  pointerOf(move: Move): string;
}

export interface Rendered {
  remaining: string[];
  /** The lines that each destination gets, starting with a heading. */
  moved: Map<Destination, string[]>;
}

export function render(source: Source, path: string, destinations: readonly Destination[]): Rendered {
  const gone = goneLines(
    source,
    destinations.flatMap(({ moves }) => moves),
  );
  const headings = new Map(destinations.map((each) => [each, headingsOf(each)]));
  const homeOf = (section: Section, reader: string): string => {
    const holders = destinations.filter((each) => headings.get(each)?.has(section)).map(({ to }) => to);
    const isGone = !!section.heading && gone.has(firstOf(source.linesOf(section.heading)));
    return holders.includes(reader) ? reader : (isGone && holders[0]) || path;
  };
  const relinked = relinker(source, path, homeOf);

  const staying = new Set([...source.lines.keys()].filter((line) => !gone.has(line)));
  for (const line of definitionsFor(source, staying)) staying.add(line);
  const texts = new Map([...staying].map((line) => [line, relinked(line, path)]));
  for (const { moves, pointerOf } of destinations)
    for (const move of moves) {
      const line = pointerLine(source, move);
      texts.set(line, [texts.get(line) ?? '', '', pointerOf(move), ''].join('\n'));
    }
  const lines = [...texts.keys()].sort((a, b) => a - b);
  const remaining = spaced(source, lines, (line) => texts.get(line) ?? '');
  const moved = destinations.map((each) => [each, movedText(source, each, (line) => relinked(line, each.to))] as const);
  return { remaining: source.lines.at(-1) === '' ? [...remaining, ''] : remaining, moved: new Map(moved) };
}

/** Of its sections, and of those above them that say something, as "Backend" does over "Testing". */
function headingsOf({ moves }: Destination): Set<Section> {
  const sections = moves.flatMap(({ parts, section: head }) =>
    parts.flatMap((section) =>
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
  const texts: string[] = [];
  const lists = source.document.tree.children.filter(({ type }) => type === 'list').map(source.linesOf);
  const isOneList = (...some: number[]): boolean => lists.some((list) => some.every((line) => list.includes(line)));
  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1] ?? line - 1;
    const [[text = '', ...added], above] = [textOf(line).split('\n'), texts.at(-1) ?? ''];
    const followsGap = previous < line - 1 || textOf(previous).includes('\n');
    if (text === '' && added.length > 0) {
      texts.push(...added.slice(above.trim() === '' ? 1 : 0));
      continue;
    }
    if (followsGap && text.trim() === '' && above.trim() === '') continue;
    if (followsGap && above.trim() !== '' && text.trim() !== '' && !isOneList(previous, line)) texts.push('');
    texts.push(text, ...added);
  }
  while (texts.at(-1)?.trim() === '') texts.pop();
  return texts;
}
