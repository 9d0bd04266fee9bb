// What stays in the file when its section moves out.
import { visit } from 'unist-util-visit';
import { pathMentionsIn } from '../../claims/kinds/path/mentions.js';
import { movedFrom } from '../../instructions/moved.js';
import { forbids, isProhibition } from '../../language/prohibition.js';
import { isEmphatic, isFirm, isWarning, withoutDescriptions } from '../../language/signposts.js';
import { type Section, sectionsOf } from '../../language/statements/statements.js';
import { directiveIn } from '../../lint/silencing.js';
import { spanOf } from '../../markdown/document.js';
import { passagesOf } from '../../markdown/passages.js';
import { hasReadLine } from '../init/read-line.js';
import { everydayCalls } from './everyday.js';
import { type Excerpt, excerptAt, ruleAt } from './excerpts.js';
import { holdsEverywhere } from './need.js';
import type { Source } from './source.js';

export interface Kept extends Excerpt {
  /**
   * `rule`: a prohibition or a warning. `narrow rule`: a firm one that is only about its section's subject, and goes
   * with it as a last resort. `advice`: a mild one of that kind, which goes with it. `wiring`: an import, the line
   * that sends agents to the map, a pointer of an earlier run, or a comment that silences rules.
   */
  kind: 'command' | 'rule' | 'narrow rule' | 'advice' | 'wiring';
}

/** Whether the HTML is a comment that turns rules off or on for all that follows. */
export function switchesRules(html: string): boolean {
  return ['disable', 'enable'].includes(directiveIn(html) ?? '');
}

/** `textAt` reads the file to which a path leads, as the source writes it. */
export function keptIn(source: Source, textAt: (path: string) => string | undefined): Kept[] {
  const at = (kind: Kept['kind'], offset: number): Kept => ({ kind, ...excerptAt(source, offset) });
  const commands = everydayCalls(source).map(({ program, earlierCds }): Kept => {
    const cds = earlierCds
      .map(({ start }) => excerptAt(source, start))
      .flatMap(({ lines, context }) => [...context, ...lines]);
    const { lines, context } = excerptAt(source, program.start, { keepsShortList: true });
    return { kind: 'command', lines, context: [...cds, ...context] };
  });
  const wiring = pathMentionsIn(source.document)
    .filter(({ form, path }) =>
      form === 'import'
        ? textAt(path) !== undefined
        : form === 'code' && path.endsWith('.md') && movedFrom(textAt(path) ?? '') !== undefined,
    )
    .map(({ start }) => at('wiring', start));
  visit(source.document.tree, 'html', (node) => {
    if (switchesRules(node.value)) wiring.push(at('wiring', spanOf(node).start));
  });
  for (const { start, end } of passagesOf(source.document))
    if (hasReadLine(source.document.text.slice(start, end))) wiring.push(at('wiring', start));
  const rules = sectionsOf(source.document).flatMap((section) =>
    rulesIn(source, section).map(({ text, start }): Kept => ({
      kind: holdsEverywhere(section) || isEmphatic(text) ? 'rule' : isFirm(text) ? 'narrow rule' : 'advice',
      ...ruleAt(source, start),
    })),
  );
  return [...commands, ...wiring, ...rules];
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
