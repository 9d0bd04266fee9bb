// A document's sections, and where each of its blocks stands: under which heading, in which list, after which lead-in.
import type { Code, Heading, Html, List, ListItem, Paragraph, RootContent, Table } from 'mdast';
import { toString } from 'mdast-util-to-string';
import { onceForEach } from '../text/once.js';
import type { Document } from './document.js';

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
}

/** A block that holds text itself. Lists and quotations only hold other blocks. */
export interface Leaf {
  node: Paragraph | Heading | Table | Code | Html;
  section: Section;
  /**
   * What introduces it, nearest first: the paragraph right before it or before its list, the opening of each item that
   * it stands in, and a heading within such an item or a quotation. One paragraph does not introduce the next.
   */
  leads: readonly Leaf[];
  /** The paragraph right before it. */
  previous?: Leaf;
  next?: RootContent;
  /** The innermost list that it stands in. */
  list?: List;
  /** Set when it is the first block of a list item. */
  item?: ListItem;
  quoted: boolean;
}

export interface Outline {
  /** The first is what stands before any heading, and may be empty. */
  sections: readonly Section[];
  /** In the order of the text. */
  leaves: readonly Leaf[];
}

type Container = Pick<Leaf, 'section' | 'leads' | 'list' | 'item' | 'quoted'>;

export const outlineOf = onceForEach((document: Document): Outline => {
  const sections = splitAtHeadings(document.tree.children);
  const leaves: Leaf[] = [];
  for (const section of sections) {
    const top = { section, leads: [], quoted: false };
    if (section.heading) leaves.push({ ...top, node: section.heading });
    addLeaves(leaves, section.blocks, top);
  }
  return { sections, leaves };
});

/** The section and those above it, innermost first. */
export function sectionsAbove(section: Section | undefined): Section[] {
  return section?.heading ? [section, ...sectionsAbove(section.parent)] : [];
}

function splitAtHeadings(blocks: readonly RootContent[]): Section[] {
  let current: Section = { title: '', depth: 0, blocks: [] };
  const sections = [current];
  for (const block of blocks) {
    if (block.type !== 'heading') current.blocks.push(block);
    else {
      const parent = sectionsAbove(current).find(({ depth }) => depth < block.depth);
      current = { heading: block, title: toString(block).trim(), depth: block.depth, parent, blocks: [] };
      sections.push(current);
    }
  }
  const [, first] = sections;
  if (first?.depth === 1) first.isTitle = sections.filter(({ depth }) => depth === 1).length === 1;
  return sections;
}

function addLeaves(leaves: Leaf[], blocks: readonly RootContent[], container: Container): void {
  const { section, list, item, quoted } = container;
  let inherited = container.leads;
  let previous: Leaf | undefined;
  for (const [index, node] of blocks.entries()) {
    const isIntroduced = node.type !== 'paragraph' && node.type !== 'heading' && previous !== inherited[0];
    const leads = isIntroduced && previous ? [previous, ...inherited] : inherited;
    let leaf: Leaf | undefined;
    if (node.type === 'blockquote') addLeaves(leaves, node.children, { section, leads, list, quoted: true });
    else if (node.type === 'list')
      for (const each of node.children)
        addLeaves(leaves, each.children, { section, leads, list: node, item: each, quoted });
    else if (isLeaf(node)) {
      leaf = {
        section,
        leads,
        list,
        quoted,
        node,
        previous,
        next: blocks[index + 1],
        item: index === 0 ? item : undefined,
      };
      leaves.push(leaf);
      if (node.type === 'heading') inherited = [leaf, ...container.leads];
      else if (node.type === 'paragraph' && leaf.item) inherited = [leaf, ...inherited];
    }
    previous = node.type === 'paragraph' ? leaf : undefined;
  }
}

function isLeaf(node: RootContent): node is Leaf['node'] {
  return ['paragraph', 'heading', 'table', 'code', 'html'].includes(node.type);
}
