import type { Nodes, Root } from 'mdast';
import remarkMessageControl from 'remark-message-control';
import { VFile } from 'vfile';
import { SOURCE } from '../../rules/file-rule.js';
import type { InstructionFile } from '../instructions/discover.js';
import { parseMarkdown } from '../instructions/markdown.js';
import type { FullFinding } from './finding.js';

const DIRECTIVE = /^\s*<!--\s*agents-guard\s+(?:ignore|disable|enable)\b/;

/** Drops the findings in `instructions` that its `<!-- agents-guard … -->` comments silence. */
export function withoutSilenced(findings: FullFinding[], { path, text }: InstructionFile): FullFinding[] {
  const own = findings.filter(({ file }) => file === path);
  if (own.length === 0) return findings;
  const { tree } = parseMarkdown(text);
  const file = new VFile(text);
  // A finding about the whole file counts as standing at its end, so that a `disable` anywhere reaches it.
  const messages = own.map(({ rule, line, column, span, size }) =>
    file.message('', {
      source: SOURCE,
      ruleId: rule,
      place: span && size === undefined ? { line, column } : lastPoint(tree),
    }),
  );
  remarkMessageControl({ name: SOURCE })(prepared(structuredClone(tree)), file);
  const kept = new Set(file.messages);
  const silenced = new Set(own.filter((_, index) => !kept.has(messages[index] as (typeof messages)[number])));
  return findings.filter((finding) => !silenced.has(finding));
}

function lastPoint({ children }: Root): { line: number; column: number } | undefined {
  const end = children.at(-1)?.position?.end;
  return end && { line: end.line, column: Math.max(1, end.column - 1) };
}

/**
 * Readies a tree for the library, which throws on a comment with another keyword, knows only spaces between ids, and
 * lets `ignore` reach only its next sibling. `next` is the block that follows `node`.
 */
function prepared<T extends Nodes>(node: T, next?: Nodes): T {
  if (node.type === 'html') node.value = DIRECTIVE.test(node.value) ? node.value.replaceAll(',', ' ') : '';
  if (!('children' in node)) return node;
  const children: Nodes[] = node.children;
  children.forEach((child, index) => prepared(child, children[index + 1] ?? next));
  const last = children.at(-1);
  if (last?.type !== 'html' || !last.position || !/^\s*<!--\s*agents-guard\s+ignore/.test(last.value)) return node;
  // At the end of a line of text it means that line; at the end of a list item, what comes after the item.
  const endsLine = node.type === 'paragraph' || node.type === 'tableCell' || node.type === 'heading';
  if (endsLine) last.position.start = { line: last.position.start.line, column: 1 };
  children.push({ type: 'text', value: '', position: endsLine ? last.position : next?.position });
  return node;
}
