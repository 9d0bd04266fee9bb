// The lines that keep a section in the file.
import { toString } from 'mdast-util-to-string';
import { visit } from 'unist-util-visit';
import { pathMentionsIn } from '../../claims/kinds/path/mentions.js';
import { movedFrom } from '../../instructions/moved.js';
import { forbids, isProhibition } from '../../language/prohibition.js';
import { bareSentences } from '../../language/sentences.js';
import { isEmphatic, isOrder, isWarning, withoutDescriptions } from '../../language/signposts.js';
import { statementsOf } from '../../language/statements/statements.js';
import { directiveIn } from '../../lint/silencing.js';
import { spanOf } from '../../markdown/document.js';
import { generatedSpans } from '../../markdown/generated.js';
import type { Section } from '../../markdown/outline.js';
import { passagesOf } from '../../markdown/passages.js';
import { hasReadLine } from '../init/read-line.js';
import { everydayCalls } from './everyday.js';
import { plainTitle } from './occasions.js';
import type { Source } from './source.js';

/** Each is a list of lines. */
export interface Holds {
  /**
   * They work only where they stand: an everyday command, an import, generated text, the line that sends agents to the map, or a comment that
   * silences rules.
   */
  fixed: number[];
  everyday: number[];
  /** Those that an earlier run left. */
  pointers: number[];
  /** Where each tag, such as `<details>`, opens and closes. The two move together or not at all. */
  pairs: [number, number][];
  /** What is marked as important, or as always required. */
  warnings: number[];
  /** The warnings, and absolute prohibitions. */
  firm: number[];
  /** The firm ones that open their paragraph or item, and so are no remark within a description. */
  standing: number[];
  /** All statements that say what to do, the firm ones among them. */
  orders: number[];
}

const LONGEST_REMARK = 240;
const TAG = /<(\/?)([a-z][\w-]*)(?:\s[^<>]{0,500})?>|<!--\s*prettier-ignore-(?:(end)|start)\s*-->/gi;

/** Whether the HTML is a comment that turns rules off or on for all that follows. */
export function switchesRules(html: string): boolean {
  return ['disable', 'enable'].includes(directiveIn(html) ?? '');
}

/** `textAt` reads the file to which a path leads, as the source writes it. */
export function holdsIn(source: Source, textAt: (path: string) => string | undefined): Holds {
  const { document, lineAt } = source;
  const fixed = [
    ...pathMentionsIn(document).filter(({ form, path }) => form === 'import' && textAt(path) !== undefined),
    ...passagesOf(document).filter(({ start, end }) => hasReadLine(document.text.slice(start, end))),
  ].map(({ start }) => lineAt(start));
  visit(document.tree, 'html', (node) => {
    if (switchesRules(node.value)) fixed.push(lineAt(spanOf(node).start));
  });

  const statements = statementsOf(document).map((statement) => ({
    line: lineAt(statement.span.start),
    // Of a long paragraph, one sentence may be the order.
    lines: source.linesOf(statement.span).slice(0, 2),
    text: statement.text,
    isUnderOrder: !!statement.parent && isOrder(statement.parent.text),
    // `forbids` leaves a lead-in such as "Never:" to its items, which may be bare paths.
    isBan: forbids({ ...statement, introduces: false, text: withoutDescriptions(statement.text) }),
  }));
  const cells = passagesOf(document)
    .filter(({ node }) => node.type !== 'paragraph' && node.type !== 'heading' && node.type !== 'code')
    .flatMap(({ prose, start }) => prose.split('\n').map((text) => ({ line: lineAt(start), text })))
    .filter(({ text }) => /\p{L}.{12}/u.test(text))
    .map((cell) => ({ ...cell, lines: [cell.line], isUnderOrder: false, isBan: isProhibition(cell.text) }));
  const all = [...statements, ...cells];
  const isFirm = ({ text, isBan }: (typeof all)[number]): boolean =>
    (isBan && isEmphatic(text)) || isWarning(text.replace(/`[^`]*`/g, ''));
  // A whole sentence in bold, and not a label, is a warning in any words.
  const bold: number[] = [];
  visit(document.tree, 'strong', (node) => {
    if (/^(?:\S+\s+){5}/.test(toString(node)) && !/[:：]$/.test(toString(node))) bold.push(lineAt(spanOf(node).start));
  });
  // A long description that names a command does not tell anyone to run it.
  const tales = statementsOf(document).filter(({ text }) => text.length > LONGEST_REMARK && !isOrder(text));
  const everyday = everydayCalls(source).flatMap(({ program: { start } }) =>
    tales.some(({ span }) => span.start <= start && start < span.end) ? [] : lineAt(start),
  );
  const firm = all.filter(isFirm);
  const opensFirmly = (statement: (typeof all)[number]): boolean => {
    const [text = ''] = bareSentences(statement.text);
    const isBoldOrder = bold.includes(statement.line) && text.startsWith('**') && isOrder(text);
    return isBoldOrder || isFirm({ ...statement, text, isBan: isProhibition(withoutDescriptions(text)) });
  };
  return {
    fixed: [...fixed, ...everyday, ...generatedSpans(document.text).flatMap(source.linesOf)],
    everyday,
    pointers: pathMentionsIn(document)
      .filter(({ path }) => path.endsWith('.md') && movedFrom(textAt(path) ?? '') !== undefined)
      .map(({ start }) => lineAt(start)),
    pairs: tagPairs(source),
    warnings: firm.filter((each) => isFirm({ ...each, isBan: false })).map(({ line }) => line),
    standing: statements.filter(opensFirmly).map(({ line }) => line),
    firm: [...new Set([...firm.map(({ line }) => line), ...bold])],
    orders: all
      .filter((each) => each.isBan || each.isUnderOrder || firm.includes(each) || isOrder(each.text))
      .flatMap(({ lines }) => lines),
  };
}

/** As in 'see "Signing" below', which no rewritten link would mend. */
export function quotedSections({ document, sections }: Source): Section[] {
  const prose = passagesOf(document).flatMap(({ node, prose }) => (node.type === 'code' ? [] : prose));
  const quotes = new Set(
    prose
      .join(' ')
      .toLowerCase()
      .match(/(?<=["“«「])[^"“”«»「」\n]+(?=["”»」])/g),
  );
  return sections.filter((section) => quotes.has(plainTitle(section).toLowerCase()));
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
