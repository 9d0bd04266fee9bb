// The texts that result from a set of moves. No line is reworded: only heading levels and link targets change.
import { isVagueTitle } from '../../language/signposts.js';
import { type Section, sectionsAbove } from '../../markdown/outline.js';
import { switchesRules } from './holds.js';
import { earlierList, endOf, goneLines, hasList, listLine, signedMoves } from './layout.js';
import { definitionsFor, relinker } from './links.js';
import type { Move } from './moves.js';
import { type Moves, subjectOf } from './naming.js';
import { bareTitle, firstOf, type Source } from './source.js';

export interface Destination {
  moves: Moves;
  to: string;
  /** The line that says when to read a move's text, and the short one for under a heading if that stands in the list. */
  pointerOf(move: Move): string;
  see: string;
}

export interface Rendered {
  remaining: string[];
  /** The lines that each destination gets, starting with a heading. */
  moved: Map<Destination, string[]>;
}

export function render(source: Source, path: string, destinations: Destination[]): Rendered {
  const all = destinations.flatMap(({ moves }) => moves);
  const gone = goneLines(source, all);
  const isGone = ({ heading }: Section): boolean => !!heading && gone.has(firstOf(source.linesOf(heading)));
  const headings = new Map(destinations.map((each) => [each, headingsOf(each, isGone)]));
  const homeOf = (section: Section, reader: string): string => {
    const holders = destinations.filter((each) => headings.get(each)?.has(section)).map(({ to }) => to);
    return holders.includes(reader) ? reader : (isGone(section) && holders[0]) || path;
  };
  const relinked = relinker(source, path, homeOf);

  const staying = new Set([...source.lines.keys()].filter((line) => !gone.has(line)));
  for (const line of definitionsFor(source, staying)) staying.add(line);
  const texts = new Map([...staying].map((line) => [line, relinked(line, path)]));
  const addAfter = (line: number, added: readonly string[]): void =>
    void texts.set(line, [texts.get(line) ?? '', ...added, ''].join('\n').replace(/\n{3}/, '\n\n'));
  for (const { moves, pointerOf, see } of destinations)
    for (const move of signedMoves(all).filter((each) => moves.includes(each)))
      addAfter(endOf(source, move.section), ['', hasList(all) ? see : pointerOf(move)]);
  const items = new Set(destinations.flatMap(({ moves, pointerOf }) => moves.map((move) => `- ${pointerOf(move)}`)));
  const heading = earlierList(source) ? [] : ['', `## ${source.language.pointersTitle}`, ''];
  if (hasList(all)) addAfter(listLine(source), [...heading, ...items]);
  const lines = [...texts.keys()].sort((a, b) => a - b);
  const remaining = spaced(source, lines, (line) => texts.get(line) ?? '');
  const moved = new Map([...headings].map(([each, sections]) => [each, movedText(source, each, sections, relinked)]));
  return { remaining: source.lines.at(-1) === '' ? [...remaining, ''] : remaining, moved };
}

/** Of its sections, and of those above them that leave the file or say something, as "Backend" does over "Testing". */
function headingsOf({ moves }: Destination, isGone: (section: Section) => boolean): Set<Section> {
  const parts = moves.flatMap((move) => [move.section, ...move.parts]);
  const isTelling = ({ depth, title }: Section): boolean => depth > 1 && !isVagueTitle(bareTitle(title));
  return new Set(
    parts.flatMap(sectionsAbove).filter((each) => parts.includes(each) || isGone(each) || isTelling(each)),
  );
}

type Relinked = ReturnType<typeof relinker>;

function movedText(source: Source, destination: Destination, sections: Set<Section>, relinked: Relinked): string[] {
  const { moves, to } = destination;
  const subject = source.language.documentTitle(moves[0].occasion.document, subjectOf(moves));
  const textOf = (line: number): string => relinked(line, to);
  const depthOf = (section: Section): number => sectionsAbove(section).filter((each) => sections.has(each)).length;
  const isNested = moves[0].nestedFile !== undefined;
  const tops = source.sections.filter((section) => sections.has(section) && depthOf(section) === 1);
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
  const definitions = spaced(source, definitionsFor(source, new Set(lines)), textOf);
  return [
    ...(isNested || named ? [] : [`# ${subject}`, '']),
    ...spaced(source, lines, (line) => texts.get(line) ?? textOf(line)),
    ...(definitions.length > 0 ? ['', ...definitions] : []),
  ];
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
