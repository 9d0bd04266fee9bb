// The texts that result from a set of moves. No line is reworded: only heading levels and links change.
import { bareTitle, type Chapter, chaptersOf, hasHeading, isNumbered, textUnder, withParents } from './chapters.js';
import { switchesRules } from './holds.js';
import { earlierList, goneLines, hasList, listLine, signedMoves, signLine } from './layout.js';
import { definitionsFor, relinker } from './links.js';
import { type Moves, subjectOf } from './naming.js';
import { namesSubject } from './occasions.js';
import { firstOf, type Source } from './source.js';

export interface Destination {
  moves: Moves;
  to: string;
  /** As the file's text writes it. */
  named: string;
  /** The line that says when to read it, which stands in the list or in the text's place. */
  pointer: string;
}

export interface Rendered {
  remaining: string[];
  /** The lines that each destination gets, starting with a heading. */
  moved: Map<Destination, string[]>;
}

export function render(source: Source, path: string, destinations: Destination[]): Rendered {
  const all = destinations.flatMap(({ moves }) => moves);
  const gone = goneLines(source, all);
  const isGone = ({ heading }: Chapter): boolean => heading.some((line) => gone.has(line));
  const headings = new Map(destinations.map((each) => [each.to, headingsOf(source, each, isGone)]));
  const homeOf = (chapter: Chapter, reader: string): string => {
    const holders = [...headings].flatMap(([to, chapters]) => (chapters.includes(chapter) ? to : []));
    return holders.includes(reader) ? reader : (isGone(chapter) && holders[0]) || path;
  };
  const staysInFile = chaptersOf(source).filter((chapter) => !isGone(chapter));
  const relinked = relinker(source, path, homeOf, (file) => headings.get(file) ?? staysInFile);

  const staying = new Set([...source.lines.keys()].filter((line) => !gone.has(line)));
  for (const line of definitionsFor(source, staying)) staying.add(line);
  const texts = new Map([...staying].map((line) => [line, relinked(line, path)]));
  const addAfter = (line: number, added: readonly string[]): void =>
    void texts.set(line, [texts.get(line) ?? '', ...added, ''].join('\n').replace(/\n{3}/, '\n\n'));
  for (const { moves, pointer, named } of destinations)
    for (const { chapter } of signedMoves(all).filter((each) => moves.includes(each))) {
      const isEmptied = hasHeading(chapter) && textUnder(chapter).every((line) => gone.has(line));
      addAfter(signLine(source, chapter), ['', hasList(all) ? source.language.see(named, isEmptied) : pointer]);
    }
  if (hasList(all))
    addAfter(listLine(source), [...listHeading(source), ...destinations.map(({ pointer }) => `- ${pointer}`)]);
  const lines = [...texts.keys()].sort((a, b) => a - b);
  const remaining = spaced(source, lines, (line) => texts.get(line) ?? '');
  const moved = new Map(
    destinations.map((each) => [each, movedText(source, each, headings.get(each.to) ?? [], relinked)]),
  );
  return { remaining: source.lines.at(-1) === '' ? [...remaining, ''] : remaining, moved };
}

/** It has a title that the team has not used. */
function listHeading(source: Source): string[] {
  if (earlierList(source)) return [];
  const used = chaptersOf(source).map((chapter) => bareTitle(chapter).toLowerCase());
  const [usual, other] = source.language.pointersTitles;
  const depths = chaptersOf(source).flatMap(({ isTop, depth }) => (isTop ? [] : depth));
  const marks = depths.length > 0 && depths.every((depth) => depth !== 2) && depths.includes(1) ? '#' : '##';
  return ['', `${marks} ${used.includes(usual?.toLowerCase() ?? '') ? other : usual}`, ''];
}

/** Of its chapters, and of those above them that leave the file or name a subject. */
function headingsOf(source: Source, { moves }: Destination, isGone: (chapter: Chapter) => boolean): Chapter[] {
  const parts = moves.flatMap((move) => [move.chapter, ...move.parts]);
  const over = new Set(parts.flatMap(withParents));
  const isTelling = (chapter: Chapter): boolean =>
    namesSubject(chapter) || chapter.children.some((child) => !hasHeading(child) && parts.includes(child));
  return chaptersOf(source)
    .filter((chapter) => over.has(chapter) && hasHeading(chapter) && !chapter.isTop)
    .filter((chapter) => parts.includes(chapter) || isGone(chapter) || isTelling(chapter));
}

type Relinked = ReturnType<typeof relinker>;

function movedText(source: Source, { moves, to }: Destination, chapters: Chapter[], relinked: Relinked): string[] {
  const subject = source.language.documentTitle(moves[0].occasion.family, subjectOf(moves));
  const textOf = (line: number): string => relinked(line, to);
  const depthOf = (chapter: Chapter): number => withParents(chapter).filter((each) => chapters.includes(each)).length;
  const isNested = moves[0].nestedFile !== undefined;
  const tops = chapters.filter((chapter) => depthOf(chapter) === 1);
  // An only chapter, or a first one of the document's own name, is its title.
  const opening = withParents(moves[0].chapter).find((chapter) => chapter === tops[0] && !isNumbered(chapter));
  const named = tops.length === 1 || opening?.title === subject ? opening : undefined;
  const texts = new Map(moves.flatMap(({ lines }) => lines).map((line) => [line, textOf(line)]));
  for (const chapter of chapters) {
    const { heading } = chapter;
    const level = depthOf(chapter) + Number(isNested || !named || !withParents(chapter).includes(named));
    // An underlined heading has no form below the second level.
    const title = (heading.length > 1 ? heading.slice(0, -1) : heading).map(textOf).join(' ');
    texts.set(firstOf(heading), `${'#'.repeat(Math.min(6, level))} ${title.replace(/^\s*#+\s+/, '')}`);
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
  const blocks = source.document.tree.children.map(source.linesOf);
  const isOneBlock = (a: number, b: number): boolean => blocks.some((block) => block.includes(a) && block.includes(b));
  for (const [index, line] of lines.entries()) {
    const previous = lines[index - 1] ?? line - 1;
    const [[text = '', ...added], above] = [textOf(line).split('\n'), texts.at(-1) ?? ''];
    const followsGap = previous < line - 1 || textOf(previous).includes('\n');
    if (text === '' && added.length > 0) {
      texts.push(...added.slice(above.trim() === '' ? 1 : 0));
      continue;
    }
    if (followsGap && text.trim() === '' && above.trim() === '') continue;
    if (followsGap && above.trim() !== '' && text.trim() !== '' && !isOneBlock(previous, line)) texts.push('');
    texts.push(text, ...added);
  }
  while (texts.at(-1)?.trim() === '') texts.pop();
  return texts;
}
