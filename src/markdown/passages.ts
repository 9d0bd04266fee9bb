// A document as passages of prose, each with the passages that lead into it.
import type { Nodes, Table } from 'mdast';
import type { Span } from '../text/edits.js';
import { plainSpaces } from '../text/encoding.js';
import { partitionPoint } from '../text/lines.js';
import { onceForEach } from '../text/once.js';
import { type Document, spanOf } from './document.js';
import { outlineOf, sectionsAbove } from './outline.js';
import { walk } from './walk.js';

/** A paragraph, a heading, a table cell, a code block or a block of HTML. */
export interface Passage extends Span {
  node: Nodes;
  /** Its source, character for character, with each character of a code span replaced by `§`. */
  prose: string;
  /** What introduces it, nearest first: the line before its list or block, outer items, its column's header. */
  leads: readonly Passage[];
  /** The other cells of its table row. */
  row: readonly Passage[];
  /** The headings above it, nearest first. */
  headings: readonly Passage[];
  /** The first paragraph under the nearest heading, where that is another. */
  opening?: Passage;
}

const CODE_IN_HTML = /<!--[^]*?(?:-->|$)|(?<!`)`[^`\r\n]+`(?!`)|<code>[^<&\r\n]+<\/code>/g;

/** In the order of the text. */
export const passagesOf = onceForEach(collect);

/** Undefined in front matter. */
export function passageAt(document: Document, offset: number): Passage | undefined {
  const passages = passagesOf(document);
  const passage = passages[partitionPoint(passages, ({ end }) => end <= offset)];
  return passage && passage.start <= offset ? passage : undefined;
}

function collect(document: Document): readonly Passage[] {
  const source = plainSpaces(document.text);
  const passages: Passage[] = [];
  const byNode = new Map<Nodes | undefined, Passage>();
  let headings: Passage[] = [];
  let opening: Passage | undefined;

  const add = (node: Nodes, leads: readonly Passage[]): Passage => {
    const { start, end } = spanOf(node);
    const passage = { start, end, node, prose: proseOf(source, node), leads, row: [], headings, opening };
    passages.push(passage);
    byNode.set(node, passage);
    return passage;
  };
  const addTable = (table: Table, leads: readonly Passage[]): void => {
    let header: Passage[] | undefined;
    for (const { children } of table.children) {
      const cells = children.map((cell, column) => add(cell, [...(header?.slice(column, column + 1) ?? []), ...leads]));
      cells.forEach(
        (cell, at) => (cell.row = [...cells.slice(Math.max(0, at - 4), at), ...cells.slice(at + 1, at + 5)]),
      );
      header ??= cells;
    }
  };
  for (const leaf of outlineOf(document).leaves) {
    const { node, section } = leaf;
    const leads = leaf.leads.flatMap((lead) => byNode.get(lead.node) ?? []);
    if (node === section.heading) {
      headings = sectionsAbove(section.parent).flatMap(({ heading }) => byNode.get(heading) ?? []);
      opening = undefined;
      headings = [add(node, []), ...headings];
    } else if (node.type === 'table') addTable(node, leads);
    else if (node.type === 'paragraph') {
      // With a colon, one paragraph does introduce the next.
      // In a list that lost its indents, that goes on through the items that are only code.
      const [previous, last] = [byNode.get(leaf.previous?.node), passages.at(-1)];
      const lead = isOnlyCode(node) && last ? (isOnlyCode(last.node) ? last.leads[0] : last) : previous;
      const isIntroduced = lead && lead !== leads[0] && /[:：][*_]*$/.test(lead.prose.slice(-4));
      const paragraph = add(node, isIntroduced ? [lead, ...leads] : leads);
      opening ??= paragraph;
    } else add(node, leads);
  }
  return passages;
}

const isOnlyCode = (node: Nodes): boolean =>
  node.type === 'paragraph' && node.children.every(({ type }) => type === 'inlineCode');

/** With their backticks. Unlike the tree, it has those that stand right under a tag such as `<rules>`. */
export function codeSpansOf({ start, prose }: Passage): Span[] {
  return Array.from(prose.matchAll(/§{3,}/g), ({ 0: run, index }) => ({
    start: start + index,
    end: start + index + run.length,
  }));
}

function proseOf(source: string, passage: Nodes): string {
  const whole = spanOf(passage);
  // Markdown ends at a tag such as `<commands>` on a line of its own, but an agent reads on.
  if (passage.type === 'html') {
    return source
      .slice(whole.start, whole.end)
      .replace(CODE_IN_HTML, (found) => (found.startsWith('<!--') ? ' ' : '§').repeat(found.length));
  }
  let [prose, kept] = ['', whole.start];
  walk(passage, (code) => {
    if (code.type !== 'inlineCode') return;
    const { start, end } = spanOf(code);
    prose += source.slice(kept, start) + '§'.repeat(end - start);
    kept = end;
  });
  return prose + source.slice(kept, whole.end);
}
