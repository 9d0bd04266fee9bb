// The lines that work only where they stand.
import { visit } from 'unist-util-visit';
import { pathMentionsIn } from '../../claims/kinds/path/mentions.js';
import { movedFrom } from '../../instructions/moved.js';
import { directiveIn } from '../../lint/silencing.js';
import { spanOf } from '../../markdown/document.js';
import { generatedSpans } from '../../markdown/generated.js';
import { passagesOf } from '../../markdown/passages.js';
import type { Span } from '../../text/edits.js';
import { hasReadLine } from '../init/read-line.js';
import type { Chapter } from './chapters.js';
import type { Source } from './source.js';

export interface Holds {
  /** An import, generated text, a broken fence, an earlier run's pointer, an anchor, the line about the map, or a comment that silences rules. */
  fixed: Set<number>;
  /** Where each tag, such as `<details>`, opens and closes. The two move together or not at all. */
  pairs: [number, number][];
}

const TAG = /<(\/?)([a-z][\w-]*)(?:\s[^<>]{0,500})?>|<!--\s*prettier-ignore-(?:(end)|start)\s*-->/gi;

/** A link's target that is no heading's own. It stays, and so does a heading that has one in or above it. */
const ANCHOR = /<a\s[^<>]*\b(?:id|name)=|\{#[\w-]+\}\s*$/im;

export const hasAnchor = ({ lines }: Source, { heading: [line = 0] }: Chapter): boolean =>
  ANCHOR.test(lines.slice(Math.max(0, line - 2), line + 1).join('\n'));

/** Whether the HTML is a comment that turns rules off or on for all that follows. */
export function switchesRules(html: string): boolean {
  return ['disable', 'enable'].includes(directiveIn(html) ?? '');
}

/** `textAt` reads the file to which a path leads, as the source writes it. */
export function holdsIn(source: Source, textAt: (path: string) => string | undefined): Holds {
  const { document, lineAt } = source;
  const fixed = [
    ...pathMentionsIn(document).filter(({ form, path }) => form === 'import' && textAt(path) !== undefined),
    ...pathMentionsIn(document).filter(({ path }) => path.endsWith('.md') && movedFrom(textAt(path) ?? '')),
    ...passagesOf(document).filter(({ start, end }) => hasReadLine(document.text.slice(start, end))),
  ].map(({ start }) => lineAt(start));
  visit(document.tree, 'html', (node) => {
    if (switchesRules(node.value) || ANCHOR.test(node.value)) fixed.push(lineAt(spanOf(node).start));
  });
  return {
    fixed: new Set([...fixed, ...[...generatedSpans(document.text), ...nestedFences(source)].flatMap(source.linesOf)]),
    pairs: tagPairs(source),
  };
}

/** A fence inside one of the same length ends it early, so that the sample's headings pass for the file's own. */
function nestedFences({ document }: Source): Span[] {
  const fences = document.tree.children.filter(({ type }) => type === 'code').map(spanOf);
  return fences.flatMap(({ start, end }, index) =>
    /^```(?!`)[^]*\n```\w/.test(document.text.slice(start, end)) ? { start, end: fences[index + 1]?.end ?? end } : [],
  );
}

function tagPairs({ document, lineAt }: Source): Holds['pairs'] {
  const pairs: Holds['pairs'] = [];
  const open: { name: string; line: number }[] = [];
  // Markdown reads a tag with an underscore, `<coding_rules>`, as text.
  visit(document.tree, ['html', 'text'], (node) => {
    const { start, end } = spanOf(node as Parameters<typeof spanOf>[0]);
    for (const { 1: slash, 2: name = '', 3: ends, index } of document.text.slice(start, end).matchAll(TAG)) {
      const line = lineAt(start + index);
      if (!slash && !ends) open.push({ name, line });
      else {
        const at = open.findLastIndex((tag) => tag.name === name);
        const [tag] = at < 0 ? [] : open.splice(at);
        if (tag) pairs.push([tag.line, line]);
      }
    }
  });
  return pairs;
}
