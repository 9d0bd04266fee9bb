// Where to put the comment that silences a finding.
import type { Nodes } from 'mdast';
import { measuresWholeFile } from '../../rules/index.js';
import type { FullFinding } from '../check/finding.js';
import { withoutSilenced } from '../check/silence.js';
import { parseMarkdown, spanOf } from '../markdown/document.js';
import { isMarkdown } from '../text/file-kinds.js';
import { lineEnd, lineStarts, startOfLine } from '../text/lines.js';
import type { Verdict } from './verdict.js';

interface Insertion {
  offset: number;
  text: string;
  scope: string;
}

const CONTAINERS: readonly Nodes['type'][] = ['root', 'blockquote', 'list', 'listItem'];

/** The narrowest place in which the comment works. Undefined where there is none, as in JSON or front matter. */
export function silencingEdit(finding: FullFinding, verdict: Verdict): Insertion | undefined {
  if (!verdict.size && !isMarkdown(finding.file)) return undefined;
  const text = verdict.text.replace(/^\uFEFF/, '');
  const found = candidatesFor(finding, text).find(({ offset, text: comment }) => {
    const isAbove = offset <= (lineStarts(text)[finding.line - 1] ?? 0) + finding.column - 1;
    const edited = { path: finding.file, text: text.slice(0, offset) + comment + text.slice(offset) };
    return withoutSilenced([{ ...finding, line: finding.line + Number(isAbove) }], [edited]).length === 0;
  });
  return found && { ...found, offset: found.offset + verdict.text.length - text.length };
}

function candidatesFor({ rule, span, line, column, excerpt = '' }: FullFinding, text: string): Insertion[] {
  const newline = lineEnd(text);
  if (!span || measuresWholeFile(rule)) {
    const comment = `${/[\r\n]$/.test(text) ? '' : newline}${newline}<!-- agents-guard disable ${rule} -->${newline}`;
    return [{ offset: text.length, text: comment, scope: 'in this file' }];
  }
  const comment = `<!-- agents-guard ignore ${rule} -->`;
  const lineStart = lineStarts(text)[line - 1] ?? 0;
  const block = blockAt(parseMarkdown(text).tree, lineStart + column - 1);
  if (block.type === 'yaml') return [];
  const { start } = spanOf(block);
  const indent = text.slice(startOfLine(text, start), start).replace(/[^>\t]/g, ' ');
  const words = (block.type === 'table' ? excerpt.replace(/(?<!\\)\|\s*$/, '') : excerpt).trimEnd();
  return [
    { offset: lineStart + words.length, text: ` ${comment}`, scope: 'on this line' },
    {
      offset: start,
      text: comment + newline + indent,
      scope: `in this ${block.type === 'paragraph' ? 'paragraph' : 'block'}`,
    },
  ];
}

function blockAt(node: Nodes, offset: number): Nodes {
  const children: Nodes[] = CONTAINERS.includes(node.type) && 'children' in node ? node.children : [];
  const inner = children.find((child) => offset < spanOf(child).end);
  return inner ? blockAt(inner, offset) : node;
}
