// Links in text that moves, and links to headings that move, still lead to the same place.
import { posix } from 'node:path';
import { visit } from 'unist-util-visit';
import { hasCue } from '../../language/signposts.js';
import { spanOf } from '../../markdown/document.js';
import { applyEdits, type Span } from '../../text/edits.js';
import { lineStarts } from '../../text/lines.js';
import { groupedBy } from '../../text/groups.js';
import { folderOf } from '../../text/paths.js';
import { bareTitle, type Chapter, chaptersOf, hasHeading, plainTitle } from './chapters.js';
import type { Source } from './source.js';

const IN_HTML = /(?<=\b(?:href|src)=["'])[^"'\s]+/g;
/** The target at the end of a link, or in a definition. */
const IN_LINK = /(?<=\]\(\s*)(?:<[^<>\n]*>|(?:[^\s()]|\([^\s()]*\))+)(?=(?:\s+(?:"[^"]*"|'[^']*'))?\s*\)$)/g;
const IN_DEFINITION = /(?<=^\[(?!\^)[^\]]*\]:\s*)(?:<[^<>\n]*>|\S+)/g;
/** The parser knows no footnotes. One runs on to a blank line, and past that while it is indented. */
const FOOTNOTE = /^(\[\^[^\]\s]+\]):.*(?:\r?\n(?![#[]|[-*+] |```)[ \t]*\S.*|(?:\r?\n)+(?: {4}|\t).*)*/gm;
const NOT_RELATIVE = /^(?:[a-z][\w+.-]*:|[/~$?{])/i;

/** Each chapter by the anchor that GitHub gives its heading, in a file that has these. */
export function anchorsOf(chapters: readonly Chapter[]): Map<string, Chapter> {
  const anchors = new Map<string, Chapter>();
  for (const chapter of chapters.filter(hasHeading)) {
    const stem = anchorOf(chapter);
    let anchor = stem;
    for (let number = 1; anchors.has(anchor); number++) anchor = `${stem}-${number}`;
    anchors.set(anchor, chapter);
  }
  return anchors;
}

function anchorOf({ title }: Chapter): string {
  return title
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, '')
    .replaceAll(' ', '-');
}

/** `path` as a link in the file `from` must write it. */
function relative(from: string, path: string): string {
  return posix.relative(`/r/${folderOf(from)}`, posix.join('/r', path)) || '.';
}

export function decodedAnchor(written: string): string {
  return new URLSearchParams(`a=${written}`).get('a')?.toLowerCase() ?? '';
}

/**
 * Returns a function that gives a line of the file `from` as it must read in the file `to`. `homeOf` says in which
 * file a reader of `to` finds a chapter, and `chaptersIn` which headings a file has afterwards.
 */
export function relinker(
  source: Source,
  from: string,
  homeOf: (chapter: Chapter, to: string) => string,
  chaptersIn: (file: string) => Chapter[],
): (line: number, to: string) => string {
  const anchors = anchorsOf(chaptersOf(source));
  const starts = lineStarts(source.document.text);
  const targets = groupedBy(targetsIn(source), ({ start }) => source.lineAt(start));
  const mentions = groupedBy(titlesNamed(source), ({ start }) => source.lineAt(start));
  // Headings of one title are numbered anew in each file.
  const anchorsByFile = new Map<string, Map<Chapter, string>>();
  const linkTo = (chapter: Chapter, to: string): string => {
    const home = homeOf(chapter, to);
    if (!anchorsByFile.has(home))
      anchorsByFile.set(home, new Map([...anchorsOf(chaptersIn(home))].map(([anchor, each]) => [each, anchor])));
    return `${home === to ? '' : encodeURI(relative(to, home))}#${anchorsByFile.get(home)?.get(chapter)}`;
  };
  const retargeted = (target: string, to: string): string => {
    if (target.startsWith('<')) return `<${retargeted(target.slice(1, -1), to)}>`;
    if (target.startsWith('#')) {
      const anchor = decodedAnchor(target.slice(1));
      const chapter = anchors.get(anchor);
      if (!chapter) return to === from ? target : encodeURI(relative(to, from)) + target;
      return linkTo(chapter, to) === `#${anchor}` ? target : linkTo(chapter, to);
    }
    if (to === from || NOT_RELATIVE.test(target)) return target;
    const [, path = '', rest = ''] = /^([^?#]*?)(\/?(?:[?#].*)?)$/s.exec(target) ?? [];
    return relative(encodeURI(to), posix.join(encodeURI(folderOf(from)), path)) + rest;
  };
  return (line, to) => {
    const offset = starts[line] ?? 0;
    const parted = (mentions.get(line) ?? []).filter(({ chapter }) => homeOf(chapter, to) !== to);
    const edits = [
      ...(targets.get(line) ?? []).map(({ start, text }) => ({
        start,
        end: start + text.length,
        text: retargeted(text, to),
      })),
      ...parted.map(({ start, end, chapter }) => ({
        start,
        end,
        text: `[${source.document.text.slice(start, end)}](${linkTo(chapter, to)})`,
      })),
    ];
    return applyEdits(
      source.lines[line] ?? '',
      edits.map(({ start, end, text }) => ({ start: start - offset, end: end - offset, text })),
    );
  };
}

/** Where the prose names a chapter, as in "see Testing above". That becomes a link if the two part. */
function titlesNamed(source: Source): (Span & { chapter: Chapter })[] {
  const { text, tree } = source.document;
  const titles = chaptersOf(source)
    .filter((chapter) => hasHeading(chapter) && !chapter.isTop)
    .flatMap((chapter) => [bareTitle(chapter), plainTitle(chapter)].map((title) => ({ chapter, title })))
    .filter(({ title }) => title.length > 1)
    .sort((a, b) => b.title.length - a.title.length);
  const found: (Span & { chapter: Chapter })[] = [];
  visit(tree, (node) => {
    if (['heading', 'link', 'linkReference'].includes(node.type)) return 'skip';
    if (node.type !== 'text') return true;
    const span = spanOf(node);
    const words = text.slice(span.start, span.end);
    for (const { chapter, title } of titles) {
      if (!words.includes(title)) continue;
      const start = span.start + words.indexOf(title);
      const end = start + title.length;
      // The sentence, with a mark in place of the title.
      const around = `${text.slice(Math.max(0, start - 40), start)}¤${text.slice(end, end + 30)}`;
      const isTaken = found.some((each) => each.start < end && start < each.end);
      if (!isTaken && !/\.mdc?\b/.test(around) && hasCue(around, 'reference')) found.push({ start, end, chapter });
    }
    return true;
  });
  return found;
}

function targetsIn({ document }: Source): { start: number; text: string }[] {
  const patterns: Record<string, RegExp> = { link: IN_LINK, image: IN_LINK, definition: IN_DEFINITION, html: IN_HTML };
  const targets: { start: number; text: string }[] = [];
  visit(document.tree, (node) => {
    const pattern = patterns[node.type];
    if (!pattern) return;
    const { start, end } = spanOf(node);
    for (const { 0: text, index } of document.text.slice(start, end).matchAll(pattern))
      targets.push({ start: start + index, text });
  });
  return targets;
}

/** The lines of the definitions, `[name]: url`, and of the footnotes that these lines use and that stand elsewhere. */
export function definitionsFor(source: Source, lines: ReadonlySet<number>): number[] {
  const used = new Set<string>();
  const found = new Set<number>();
  visit(source.document.tree, (node) => {
    const isReference = node.type === 'linkReference' || node.type === 'imageReference';
    if (isReference && lines.has(source.lineAt(spanOf(node).start))) used.add(node.identifier);
  });
  visit(source.document.tree, 'definition', (node) => {
    if (used.has(node.identifier)) for (const line of source.linesOf(node)) found.add(line);
  });
  const text = [...lines]
    .map((line) => source.lines[line])
    .join('\n')
    .toLowerCase();
  for (const { 0: note, 1: label = '', index: start } of source.document.text.matchAll(FOOTNOTE))
    if (text.includes(label.toLowerCase()))
      for (const line of source.linesOf({ start, end: start + note.length })) found.add(line);
  const missing = [...found].filter((line) => !lines.has(line));
  // A footnote may use a definition, or another footnote.
  const more = missing.length > 0 ? definitionsFor(source, new Set([...lines, ...missing])) : [];
  return [...missing, ...more].sort((a, b) => a - b);
}
