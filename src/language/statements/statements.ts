// What a document says, one rule or remark at a time. Headings, tables, code and HTML hold no statements.
import type { List, ListItem, Paragraph, RootContent } from 'mdast';
import { type Document, spanOf } from '../../markdown/document.js';
import { type Leaf, outlineOf, type Section as OutlineSection } from '../../markdown/outline.js';
import type { Span } from '../../text/edits.js';
import { onceForEach } from '../../text/once.js';

export interface Section extends OutlineSection {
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

const ENDS_SENTENCE = /[.!?。！？][*_)）]{0,3}$/;
const ENDS_WITH_COLON = /[:：][*_]{0,3}$/;
const BOLD_LINE = /^(\*\*|__)[^*_]+[^*_.!。！]\1$/;
const STARTS_IN_CAPITALS = /^[*_]{0,3}\p{Lu}/u;

export function statementsOf(document: Document): readonly Statement[] {
  return read(document).statements;
}

/** In the document's order. The first is what stands before any heading, and may be empty. */
export function sectionsOf(document: Document): readonly Section[] {
  return read(document).sections;
}

/** The statements that this one stands under, innermost first. */
export function parentsOf({ parent }: Statement): Statement[] {
  return parent ? [parent, ...parentsOf(parent)] : [];
}

const read = onceForEach((document: Document): { sections: Section[]; statements: Statement[] } => {
  const outline = outlineOf(document);
  const sections = new Map(
    outline.sections.map((each): [OutlineSection, Section] => [each, { ...each, statements: [] }]),
  );
  const leadIns = new Map<Leaf, Statement>();
  for (const leaf of outline.leaves) {
    const { node: paragraph, next, item, list, quoted } = leaf;
    const section = sections.get(leaf.section);
    if (paragraph.type !== 'paragraph' || !section) continue;
    const [parent] = leaf.leads.flatMap((lead) => leadIns.get(lead) ?? []);
    const pieces = piecesOf(document.text, leaf);
    for (const [index, { text, span }] of pieces.entries()) {
      const goesOn = index === pieces.length - 1 && next !== undefined && (!!item || leadsInto(text, next));
      const introduces = goesOn || ENDS_WITH_COLON.test(text);
      const statement = { text, span, section, paragraph, item, list, parent, introduces, quoted };
      section.statements.push(statement);
      if (introduces) leadIns.set(leaf, statement);
    }
  }
  const all = [...sections.values()];
  return { sections: all, statements: all.flatMap(({ statements }) => statements) };
});

function leadsInto(text: string, next: RootContent): boolean {
  return ['list', 'code', 'table'].includes(next.type) ? !ENDS_SENTENCE.test(text) : BOLD_LINE.test(text);
}

/** Files such as .cursorrules put one rule on each line, with no marker and no blank line between. */
function piecesOf(source: string, { node, quoted, list }: Leaf): Pick<Statement, 'text' | 'span'>[] {
  const whole = spanOf(node);
  const lines = Array.from(source.slice(whole.start, whole.end).matchAll(/[^\r\n]+/g), ({ 0: line, index }) => {
    const text = (quoted ? line.replace(/^[\s>]+/, '') : line).trim();
    const start = whole.start + index + line.indexOf(text);
    return { text: text.replace(/\s+/g, ' '), span: { start, end: start + text.length } };
  });
  const isOneALine =
    lines.every(({ text }) => ENDS_SENTENCE.test(text)) ||
    (lines.length > 2 && lines.every(({ text }) => STARTS_IN_CAPITALS.test(text)));
  return isOneALine && !list ? lines : [{ text: lines.map(({ text }) => text).join(' '), span: whole }];
}
