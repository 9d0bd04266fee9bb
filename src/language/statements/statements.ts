// What a document says, one rule or remark at a time. Headings, tables, code and HTML hold no statements.
import type { Heading, List, ListItem, Paragraph, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Span } from '../../text/edits.js';
import { type Document, spanOf } from '../../markdown/document.js';

export interface Section {
  /** Undefined for what stands before the first heading. */
  heading?: Heading;
  title: string;
  /** 0 for what stands before the first heading. */
  depth: number;
  /** Whether its heading is the document's title: the first, and the only one of depth 1. */
  isTitle?: boolean;
  parent?: Section;
  /** The top-level blocks up to the next heading of any depth. */
  blocks: RootContent[];
  statements: Statement[];
}

/** A paragraph, the text of a list item, or one line of a paragraph that has a sentence on each. */
export interface Statement {
  /** Its Markdown on one line, without the list marker. */
  text: string;
  span: Span;
  section: Section;
  paragraph: Paragraph;
  /** Set when it is the opening text of a list item. */
  item?: ListItem;
  /** The innermost list that it stands in. */
  list?: List;
  /** The item that it is nested in, or the paragraph that leads into its list. */
  parent?: Statement;
  /** Whether it leads into what follows: a list, a code block, a table, or more of its own item. */
  introduces: boolean;
  quoted: boolean;
}

interface Outline {
  sections: Section[];
  statements: Statement[];
}

type Place = Pick<Statement, 'section' | 'item' | 'list' | 'parent' | 'quoted'>;

const ENDS_SENTENCE = /[.!?。！？][*_)）]{0,3}$/;
const ENDS_WITH_COLON = /[:：][*_]{0,3}$/;
const BOLD_LINE = /^(\*\*|__)[^*_]+[^*_.!。！]\1$/;
const STARTS_IN_CAPITALS = /^[*_]{0,3}\p{Lu}/u;

const outlines = new WeakMap<Document, Outline>();

export function statementsOf(document: Document): readonly Statement[] {
  return outlineOf(document).statements;
}

/** In the document's order. The first is what stands before any heading, and may be empty. */
export function sectionsOf(document: Document): readonly Section[] {
  return outlineOf(document).sections;
}

/** The section and those above it, innermost first. */
export function sectionsAbove(section: Section | undefined): Section[] {
  return section?.heading ? [section, ...sectionsAbove(section.parent)] : [];
}

/** The statements that this one stands under, innermost first. */
export function parentsOf({ parent }: Statement): Statement[] {
  return parent ? [parent, ...parentsOf(parent)] : [];
}

function outlineOf(document: Document): Outline {
  let outline = outlines.get(document);
  if (!outline) {
    const sections = splitAtHeadings(document.tree.children);
    for (const section of sections) collect(document.text, section.blocks, { section, quoted: false });
    outlines.set(document, (outline = { sections, statements: sections.flatMap(({ statements }) => statements) }));
  }
  return outline;
}

function splitAtHeadings(blocks: readonly RootContent[]): Section[] {
  let current: Section = { title: '', depth: 0, blocks: [], statements: [] };
  const sections = [current];
  for (const block of blocks) {
    if (block.type !== 'heading') current.blocks.push(block);
    else {
      const parent = sectionsAbove(current).find(({ depth }) => depth < block.depth);
      current = {
        heading: block,
        title: toString(block).trim(),
        depth: block.depth,
        parent,
        blocks: [],
        statements: [],
      };
      sections.push(current);
    }
  }
  const [, first] = sections;
  if (first?.depth === 1) first.isTitle = sections.filter(({ depth }) => depth === 1).length === 1;
  return sections;
}

/** Adds the statements in `blocks` to their section. */
function collect(source: string, blocks: readonly RootContent[], { item, ...start }: Place): void {
  const place: Place = start;
  let leadIn: Statement | undefined;
  for (const [index, block] of blocks.entries()) {
    const parent = leadIn ?? place.parent;
    leadIn = undefined;
    if (block.type === 'blockquote') collect(source, block.children, { ...place, parent, quoted: true });
    if (block.type === 'list')
      for (const each of block.children) collect(source, each.children, { ...place, parent, item: each, list: block });
    if (block.type !== 'paragraph') continue;
    const opens = index === 0 ? item : undefined;
    const next = blocks[index + 1];
    const pieces = piecesOf(source, block, place);
    for (const piece of pieces) {
      const goesOn = piece === pieces.at(-1) && next !== undefined && (!!opens || leadsInto(piece.text, next));
      const introduces = goesOn || ENDS_WITH_COLON.test(piece.text);
      const statement = { ...place, ...piece, paragraph: block, item: opens, introduces };
      place.section.statements.push(statement);
      if (introduces) leadIn = statement;
    }
    if (opens) place.parent = leadIn;
  }
}

function leadsInto(text: string, next: RootContent): boolean {
  return ['list', 'code', 'table'].includes(next.type) ? !ENDS_SENTENCE.test(text) : BOLD_LINE.test(text);
}

/** Files such as .cursorrules put one rule on each line, with no marker and no blank line between. */
function piecesOf(source: string, paragraph: Paragraph, place: Place): Pick<Statement, 'text' | 'span'>[] {
  const whole = spanOf(paragraph);
  const lines = Array.from(source.slice(whole.start, whole.end).matchAll(/[^\r\n]+/g), ({ 0: line, index }) => {
    const text = (place.quoted ? line.replace(/^[\s>]+/, '') : line).trim();
    const start = whole.start + index + line.indexOf(text);
    return { text: text.replace(/\s+/g, ' '), span: { start, end: start + text.length } };
  });
  const isOneALine =
    lines.every(({ text }) => ENDS_SENTENCE.test(text)) ||
    (lines.length > 2 && lines.every(({ text }) => STARTS_IN_CAPITALS.test(text)));
  return isOneALine && !place.list ? lines : [{ text: lines.map(({ text }) => text).join(' '), span: whole }];
}
