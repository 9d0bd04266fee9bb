// The lines that keep a section in the file.
import { visit } from 'unist-util-visit';
import { pathMentionsIn } from '../../claims/kinds/path/mentions.js';
import { movedFrom } from '../../instructions/moved.js';
import { forbids, isProhibition } from '../../language/prohibition.js';
import { hasCue, withoutDescriptions } from '../../language/signposts.js';
import { statementsOf } from '../../language/statements/statements.js';
import { directiveIn } from '../../lint/silencing.js';
import { spanOf } from '../../markdown/document.js';
import { generatedSpans } from '../../markdown/generated.js';
import type { Section } from '../../markdown/outline.js';
import { passagesOf } from '../../markdown/passages.js';
import { hasReadLine } from '../init/read-line.js';
import { everydayCalls } from './everyday.js';
import { plainTitle } from './occasions.js';
import { codeLines, type Source } from './source.js';

/** Each is a list of lines. */
export interface Holds {
  /**
   * They work only where they stand: an import, generated text, an earlier run's pointer, the line that sends
   * agents to the map, or a comment that silences rules.
   */
  fixed: number[];
  everyday: number[];
  /** Where each tag, such as `<details>`, opens and closes. The two move together or not at all. */
  pairs: [number, number][];
  /** Absolute prohibitions, and what is marked as important or as always required. */
  firm: number[];
  /** The lines of prose that tell how the agent itself works, and those that name another document. */
  conduct: number[];
  reading: number[];
  /** All statements that say what to do, the firm ones among them. */
  orders: number[];
}

const isOrder = (text: string): boolean => hasCue(text, 'order');

const [LONGEST_REMARK, LONGEST_LABEL] = [240, 50];
const BOLD = /(?<!\S)\*\*(?=\S)(?:[^\s*]+\s+){5}[^*]*[^\s*:：]\*\*/;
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
    ...pathMentionsIn(document).filter(({ path }) => path.endsWith('.md') && movedFrom(textAt(path) ?? '')),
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
    // As in "Layer rules:".
    isRule: statement.introduces && hasCue(statement.text, 'rules') && statement.text.length < LONGEST_LABEL,
    isUnderOrder: !!statement.parent && isOrder(statement.parent.text),
    // `forbids` leaves a lead-in such as "Never:" to its items, which may be bare paths.
    isBan: forbids({ ...statement, introduces: false, text: withoutDescriptions(statement.text) }),
  }));
  const cells = passagesOf(document)
    .filter(({ node }) => node.type !== 'paragraph' && node.type !== 'heading' && node.type !== 'code')
    .flatMap(({ prose, start }) => prose.split('\n').map((text) => ({ line: lineAt(start), text })))
    .filter(({ text }) => /\p{L}.{12}/u.test(text))
    .map((cell) => ({
      ...cell,
      lines: [cell.line],
      isRule: false,
      isUnderOrder: false,
      isBan: isProhibition(cell.text),
    }));
  const all = [...statements, ...cells];
  const firm = all.filter(
    ({ text, isBan, isRule }) => isRule || (isBan && hasCue(text, 'emphasis')) || hasCue(text, 'warning'),
  );
  // A whole sentence in bold, and not a label, is a warning in any words.
  const bold = statements.filter(({ text }) => BOLD.test(text) && (/^\*\*[^*]*\.\*\*$/.test(text) || isOrder(text)));
  // A long description that names a command does not tell anyone to run it.
  const tales = statementsOf(document).filter(({ text }) => text.length > LONGEST_REMARK && !isOrder(text));
  const everyday = everydayCalls(source).flatMap(({ program: { start } }) =>
    tales.some(({ span }) => span.start <= start && start < span.end) ? [] : lineAt(start),
  );
  const prose = [...source.lines.keys()].filter((line) => !codeLines(source).has(line));
  return {
    fixed: [...fixed, ...generatedSpans(document.text).flatMap(source.linesOf)],
    everyday,
    pairs: tagPairs(source),
    firm: [...new Set([...firm, ...bold].map(({ line }) => line))],
    conduct: prose.filter((line) => hasCue(source.lines[line] ?? '', 'conduct')),
    reading: prose.filter((line) => /\.mdc?\b/.test(source.lines[line] ?? '')),
    orders: all
      .filter((each) => each.isBan || each.isUnderOrder || firm.includes(each) || isOrder(each.text))
      .flatMap(({ lines }) => lines),
  };
}

/** As in 'see "Signing" below', which no rewritten link would mend. */
export function quotedSections({ prose, sections }: Source): Section[] {
  const quotes = new Set(prose.toLowerCase().match(/(?<=["“«「])[^"“”«»「」\n]+(?=["”»」])/g));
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
