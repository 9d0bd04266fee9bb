// Stretches of the text that a move must not cut through.
import { visit } from 'unist-util-visit';
import { spanOf } from '../../markdown/document.js';
import { generatedSpans } from '../../markdown/generated.js';
import type { Span } from '../../text/edits.js';
import type { Source } from './source.js';

const TAG = /<(\/?)([a-z][\w-]*)(?:\s[^<>]{0,500})?>|<!--\s*prettier-ignore-(?:(end)|start)\s*-->/gi;

/** Returns a test for "these lines can leave the file": none is generated, and no tag is parted from its closing tag. */
export function movableTest(source: Source): (lines: readonly number[]) => boolean {
  const generated = new Set(generatedSpans(source.document.text).flatMap(source.linesOf));
  const pairs = tagPairs(source).map(({ start, end }) => [source.lineAt(start), source.lineAt(end)] as const);
  return (lines) => {
    const own = new Set(lines);
    return (
      !lines.some((line) => generated.has(line)) && pairs.every(([open, close]) => own.has(open) === own.has(close))
    );
  };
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
