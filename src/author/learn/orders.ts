// A lesson is typed as an order, often with no backticks, so a command in its prose is checked like one in code.
import type { Subject } from '../../check/run.js';
import { type Command, commandsIn } from '../../claims/kinds/command/find.js';
import type { InstructionFile } from '../../instructions/discover.js';
import { isCue, says } from '../../language/cues.js';
import { applyEdits, type Span } from '../../text/edits.js';

/** The draft's text, with backticks around each command that the lesson within `span` orders. */
export function withOrdersAsCode({ snapshot, config }: Subject, draft: InstructionFile, span: Span): string {
  const marks = commandsIn(draft, snapshot, config.settingsFor(draft.path))
    .filter(({ isProse, call }) => isProse && span.start <= call.program.start && call.program.start < span.end)
    .filter((command) => isOrder(command, draft.text, span))
    .flatMap(({ call, request }) => [
      call.cds.length > 0 ? cdStart(draft.text, call) : call.program.start,
      request.task.end,
    ]);
  return applyEdits(
    draft.text,
    marks.map((at) => ({ start: at, end: at, text: '`' })),
  );
}

function cdStart(text: string, { program }: Command['call']): number {
  return text.lastIndexOf('cd ', program.start);
}

/** "Run make docs first" and "npm run lint" are orders. "Run make again" and "pnpm hoists packages" are not. */
function isOrder({ call, request: { task } }: Command, text: string, { start, end }: Span): boolean {
  if (isCue(task.text, 'noTask')) return false;
  if (/\w[:_]\w/.test(task.text) || (call.args[0]?.text === 'run' && call.args[0].start < task.start)) return true;
  const [before, after] = [text.slice(start, call.program.start), text.slice(task.end, end)];
  // In "run just unit tests", the noun that follows shows that "unit" is no task.
  const endsThere = !/^ [a-z]/i.test(after) || says(after, '^ (?:<functionWord>|<occasion>|<noTask>)');
  return endsThere && (call.cds.length > 0 || says(before, '(?:<running>|<via>|^|:) ?["\']?$'));
}
