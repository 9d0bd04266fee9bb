// A section's blocks in units, which stay or move whole: a block with its lead-in, or all that a pair of tags holds.
import type { List, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import { listingsIn } from '../../instructions/listings.js';
import { isShellBlock } from '../../markdown/calls.js';
import { spanOf } from '../../markdown/document.js';
import { generatedSpans } from '../../markdown/generated.js';
import type { Section } from '../../markdown/outline.js';
import type { Span } from '../../text/edits.js';
import { leadsInto } from './excerpts.js';
import { firstOf, lastOf, range, type Source } from './source.js';

export interface Unit {
  /** `example`: code that is not for a shell. `listing`: of files. `lookup`: a table, a diagram, or commands. */
  shape: 'prose' | 'steps' | 'example' | 'listing' | 'lookup';
  lines: number[];
  /** Those of `lines` that lead into the block. */
  leadIn: number[];
  /** Of the block that they lead into. */
  type: RootContent['type'];
}

const DRAWING = /^(?:te?xt|plain(?:text)?|ascii|tree|mermaid|plantuml|(?:dot)?env)$/i;
const TAG = /<(\/?)([a-z][\w-]*)(?:\s[^<>]{0,500})?>|<!--\s*prettier-ignore-(?:(end)|start)\s*-->/gi;

/** Without what cannot leave the file: what a tool generates, and a tag whose partner is in another section. */
export function unitsBySection(source: Source): Map<Section, Unit[]> {
  const generated = new Set(generatedSpans(source.document.text).flatMap(source.linesOf));
  const pairs = tagPairs(source).map(({ start, end }) => [source.lineAt(start), source.lineAt(end)] as const);
  const unitsOf = ({ blocks }: Section): Unit[] => {
    const own = blocks.slice(0, blocks.findLastIndex((node) => !standsBetweenSections(node)) + 1);
    const end = lastOf(own.slice(-1).flatMap(source.linesOf));
    const units: Unit[] = [];
    let first: number | undefined;
    // Steps are one unit, also where code or bullets that are not indented break their list.
    let opening: List | undefined;
    for (const [index, block] of own.entries()) {
      const lines = source.linesOf(block);
      const start = (first ??= firstOf(lines));
      const isOpen = pairs.some(
        ([open, close]) => start <= open && open <= lastOf(lines) && lastOf(lines) < close && close <= end,
      );
      const rest = own.slice(index + 1);
      const goesOn = (rest.find(isSteps)?.start ?? 1) > 1 || rest[0]?.position?.start.line === lastOf(lines) + 2;
      opening ??= isSteps(block) ? block : undefined;
      if (isOpen || leadsInto(source, block, rest[0]) || (opening && goesOn)) continue;
      const leadIn = range(start, firstOf(source.linesOf(opening ?? block)) - 1);
      units.push({
        shape: shapeOf(source, opening ?? block),
        lines: range(start, lastOf(lines)),
        leadIn,
        type: block.type,
      });
      first = opening = undefined;
    }
    return units.filter(
      ({ lines }) =>
        !lines.some((line) => generated.has(line)) &&
        pairs.every(([open, close]) => lines.includes(open) === lines.includes(close)),
    );
  };
  return new Map(source.sections.map((section) => [section, unitsOf(section)]));
}

function isSteps(block: RootContent): block is List {
  return block.type === 'list' && !!block.ordered;
}

function shapeOf({ document: { text } }: Source, block: RootContent): Unit['shape'] {
  const [listing] = listingsIn({ text, tree: { type: 'root', children: [block] } });
  if (listing?.start === spanOf(block).start) return 'listing';
  if (block.type === 'code') return isShellBlock(block) || DRAWING.test(block.lang ?? '') ? 'lookup' : 'example';
  if (isSteps(block)) return 'steps';
  return block.type === 'table' ? 'lookup' : 'prose';
}

/** A rule or a comment at the end of a section belongs to the file's layout, or to the next section. */
function standsBetweenSections(node: RootContent): boolean {
  return (
    node.type === 'thematicBreak' ||
    (node.type === 'html' && /^\s*(?:<!--[^]*-->|<a\s[^>]*>\s*<\/a>|<\w[^>]*>)\s*$/.test(node.value))
  );
}

/** From each opening tag, such as `<details>` or `<rules>`, to its closing tag. */
function tagPairs({ document }: Source): Span[] {
  const pairs: Span[] = [];
  const open: { name: string; start: number }[] = [];
  // Markdown reads a tag with an underscore, `<coding_rules>`, as text.
  visit(document.tree, ['html', 'text'], (node) => {
    const { start, end } = spanOf(node as Parameters<typeof spanOf>[0]);
    for (const { 1: slash, 2: name = '', 3: ends, index } of document.text.slice(start, end).matchAll(TAG)) {
      if (!slash && !ends) open.push({ name, start: start + index });
      else {
        const at = open.findLastIndex((tag) => tag.name === name);
        const [tag] = at < 0 ? [] : open.splice(at);
        if (tag) pairs.push({ start: tag.start, end: start + index });
      }
    }
  });
  return pairs;
}
