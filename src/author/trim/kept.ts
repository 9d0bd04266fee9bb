// The lines that do not simply leave the file with their section.
import { visit } from 'unist-util-visit';
import { pathMentionsIn } from '../../claims/kinds/path/mentions.js';
import { movedFrom } from '../../instructions/moved.js';
import { forbids, isProhibition } from '../../language/prohibition.js';
import { splitSentences } from '../../language/sentences.js';
import { isEmphatic, isWarning, withoutDescriptions } from '../../language/signposts.js';
import { type Section, sectionsOf } from '../../language/statements/statements.js';
import { directiveIn } from '../../lint/silencing.js';
import { spanOf } from '../../markdown/document.js';
import { passagesOf } from '../../markdown/passages.js';
import type { Binding } from '../../reminders/binding.js';
import { hasReadLine } from '../init/read-line.js';
import { everydayCalls } from './everyday.js';
import { type Excerpt, excerptAt } from './excerpts.js';
import type { Source } from './source.js';

export interface Kept extends Excerpt {
  /**
   * `command`: an everyday one. `rule`: a prohibition or a warning. `reminded`: one that a reminder shows at the commit
   * that it concerns. `fixed`: no document gets it: an import, a dead link, the line that sends agents to the map, a
   * pointer of an earlier run, or a comment that silences rules.
   */
  kind: 'command' | 'rule' | 'reminded' | 'fixed';
  /** An emphatic rule also stays when it is one step, row or entry of something that moves. */
  isEmphatic?: boolean;
}

const AT_A_COMMIT: readonly Binding['kind'][] = ['hands-off', 'follow-up', 'rule'];

/** Whether the HTML is a comment that turns rules off or on for all that follows. */
export function switchesRules(html: string): boolean {
  return ['disable', 'enable'].includes(directiveIn(html) ?? '');
}

/** `textAt` reads the file to which a path leads, as the source writes it. */
export function keptIn(
  source: Source,
  textAt: (path: string) => string | undefined,
  bindings: readonly Binding[],
): Kept[] {
  const at = (kind: Kept['kind'], offset: number): Kept => ({ kind, ...excerptAt(source, offset) });
  const commands = everydayCalls(source).map(({ program, earlierCds }): Kept => {
    const cds = earlierCds
      .map(({ start }) => excerptAt(source, start))
      .flatMap(({ lines, context }) => [...context, ...lines]);
    const { lines, context } = excerptAt(source, program.start);
    return { kind: 'command', lines, context: [...cds, ...context] };
  });
  const fixed = pathMentionsIn(source.document)
    .filter(({ form, path }) =>
      form === 'import'
        ? textAt(path) !== undefined
        : path.endsWith('.md') && movedFrom(textAt(path) ?? '') !== undefined,
    )
    .map(({ start }) => at('fixed', start));
  visit(source.document.tree, 'html', (node) => {
    if (switchesRules(node.value)) fixed.push(at('fixed', spanOf(node).start));
  });
  for (const { start, end } of passagesOf(source.document))
    if (hasReadLine(source.document.text.slice(start, end))) fixed.push(at('fixed', start));

  // A rule for all code is needed while the code is written.
  const reminders = bindings
    .filter(({ kind, scope }) => AT_A_COMMIT.includes(kind) && scope === undefined)
    .map(({ text }) => text);
  const isReminded = (text: string): boolean => {
    const rules = splitSentences(text).filter((sentence) => isRule(sentence.text));
    return rules.length > 0 && rules.every((rule) => reminders.some((reminder) => reminder.includes(rule.text)));
  };
  const rules = sectionsOf(source.document)
    .flatMap((section) => rulesIn(source, section))
    .map(({ text, start }) => ({ ...at(isReminded(text) ? 'reminded' : 'rule', start), isEmphatic: isEmphatic(text) }));
  return [...commands, ...fixed, ...rules];
}

function isRule(text: string): boolean {
  return isProhibition(withoutDescriptions(text)) || isWarning(text.replace(/`[^`]*`/g, ''));
}

/** The prohibitions and warnings among its statements, table cells and blocks of HTML, and the emphatic ones in its code. */
function rulesIn(source: Source, { statements, blocks }: Section): { text: string; start: number }[] {
  const others = blocks
    .filter(({ type }) => type === 'table' || type === 'html')
    .flatMap((block) => {
      const { start, end } = spanOf(block);
      return passagesOf(source.document).filter((passage) => start <= passage.start && passage.end <= end);
    })
    .filter(({ prose }) =>
      prose.split('\n').some((line) => /\p{L}.{12}/u.test(line) && (isProhibition(line) || isWarning(line))),
    );
  const inCode = blocks
    .filter(({ type }) => type === 'code')
    .map(spanOf)
    .flatMap(({ start, end }) =>
      // A line of words, and not a comment on the code around it.
      Array.from(source.document.text.slice(start, end).matchAll(/^(?:[-*] )?\p{L}.*/gmu), ({ 0: text, index }) => ({
        text,
        start: start + index,
      })),
    )
    .filter(({ text }) => isEmphatic(text) && isProhibition(text));
  return [
    ...inCode,
    ...statements
      .filter(
        (statement) =>
          forbids({ ...statement, text: withoutDescriptions(statement.text) }) ||
          isWarning(statement.text.replace(/`[^`]*`/g, '')),
      )
      .map(({ text, span }) => ({ text, start: span.start })),
    ...others.map(({ prose, start }) => ({ text: prose, start })),
  ];
}
