// Links in text that moves, and links to headings that move, still lead to the same place.
import { posix } from 'node:path';
import { visit } from 'unist-util-visit';
import type { Section } from '../../markdown/outline.js';
import { spanOf } from '../../markdown/document.js';
import { applyEdits } from '../../text/edits.js';
import { lineStarts } from '../../text/lines.js';
import { groupedBy } from '../../text/groups.js';
import { folderOf } from '../../text/paths.js';
import type { Source } from './source.js';

const IN_HTML = /(?<=\b(?:href|src)=["'])[^"'\s]+/g;
/** The target at the end of a link, or in a definition. */
const IN_LINK = /(?<=\]\(\s*)(?:<[^<>\n]*>|(?:[^\s()]|\([^\s()]*\))+)(?=(?:\s+(?:"[^"]*"|'[^']*'))?\s*\)$)/g;
const IN_DEFINITION = /(?<=^\[(?!\^)[^\]]*\]:\s*)(?:<[^<>\n]*>|\S+)/g;
/** The parser knows no footnotes. One runs on to a blank line, and past that while it is indented. */
const FOOTNOTE = /^(\[\^[^\]\s]+\]):.*(?:\r?\n(?![#[]|[-*+] |```)[ \t]*\S.*|(?:\r?\n)+(?: {4}|\t).*)*/gm;
const NOT_RELATIVE = /^(?:[a-z][\w+.-]*:|[/~$?{])/i;

/** Each section by the anchor that GitHub gives its heading. */
export function anchorsOf({ sections }: Pick<Source, 'sections'>): Map<string, Section> {
  const anchors = new Map<string, Section>();
  for (const section of sections.filter(({ heading }) => heading)) {
    const stem = anchorOf(section);
    let anchor = stem;
    for (let number = 1; anchors.has(anchor); number++) anchor = `${stem}-${number}`;
    anchors.set(anchor, section);
  }
  return anchors;
}

function anchorOf({ title }: Section): string {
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
 * file a reader of `to` finds a section.
 */
export function relinker(
  source: Source,
  from: string,
  homeOf: (section: Section, to: string) => string,
): (line: number, to: string) => string {
  const anchors = anchorsOf(source);
  const starts = lineStarts(source.document.text);
  const targets = groupedBy(targetsIn(source), ({ start }) => source.lineAt(start));
  const retargeted = (target: string, to: string): string => {
    if (target.startsWith('<')) return `<${retargeted(target.slice(1, -1), to)}>`;
    if (target.startsWith('#')) {
      const section = anchors.get(decodedAnchor(target.slice(1)));
      const home = section ? homeOf(section, to) : from;
      // Headings of one title are numbered anew in each file.
      const there = anchorsOf({ sections: source.sections.filter((each) => homeOf(each, home) === home) });
      const [name] = [...there].find(([, each]) => each === section) ?? [];
      const anchor = name === undefined || (home === from && anchors.get(name) === section) ? target : `#${name}`;
      return home === to ? anchor : encodeURI(relative(to, home)) + anchor;
    }
    if (to === from || NOT_RELATIVE.test(target)) return target;
    const [, path = '', rest = ''] = /^([^?#]*?)(\/?(?:[?#].*)?)$/s.exec(target) ?? [];
    return relative(encodeURI(to), posix.join(encodeURI(folderOf(from)), path)) + rest;
  };
  return (line, to) => {
    const offset = starts[line] ?? 0;
    const edits = (targets.get(line) ?? []).map(({ start, text }) => ({
      start: start - offset,
      end: start - offset + text.length,
      text: retargeted(text, to),
    }));
    return applyEdits(source.lines[line] ?? '', edits);
  };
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
