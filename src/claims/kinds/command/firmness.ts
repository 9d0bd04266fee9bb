// How firmly a text says that a command can be run.
import { says } from '../../../language/cues.js';
import { isCommandDoubted } from '../../../language/stance/doubts.js';
import { type Stance, stanceAt } from '../../../language/stance/stance.js';
import { spanOfCall } from '../../../markdown/calls.js';
import { type Document, parseMarkdown } from '../../../markdown/document.js';
import { passageAt } from '../../../markdown/passages.js';
import type { Claim, Firmness } from '../../claim.js';
import type { Command } from './find.js';
import { isDeniedIn, mayBeNoCommand, mayBePhrase } from './wording.js';

interface Wording extends Stance {
  document: Document;
  command: Command;
}

/** The first row that fits decides. */
type Table<T> = readonly (readonly [(facts: T) => boolean, Firmness])[];

const ambiguous = (reason?: string): Firmness => ({ level: 'ambiguous', reason });

/** Words that are plainly no claim have no reason, and `--verbose` leaves them out. */
const BY_WORDING: Table<Wording> = [
  [({ moods }) => [...moods].some((mood) => mood !== 'example' && mood !== 'foreign'), { level: 'none' }],
  [(each) => each.moods.has('foreign') && mayBeNoOrder(each), { level: 'none' }],
  [
    ({ moods }) => moods.has('foreign'),
    { level: 'none', reason: 'The text runs it in another project or a container.' },
  ],
  [mayBeNoOrder, ambiguous()],
  [isMadeFirst, ambiguous('The text has the reader make it first.')],
  [
    ({ document, command, sentence }) => isCommandDoubted(document, command.call.program.start, sentence),
    ambiguous('The text may not mean that it exists.'),
  ],
];

const BY_SHELL: Table<Command> = [
  [({ call }) => call.isRemote, ambiguous('It runs in a container or on another machine.')],
  [({ call }) => call.mayFail, ambiguous('The command allows for its failure.')],
  [({ request }) => request.task.text.includes('/'), ambiguous('It may be a file, or several names written as one.')],
];

export function firmnessOf({ text, target: command }: Claim<Command>): Firmness {
  const wording = text.embedded?.language === 'shell' ? undefined : wordingOf(parseMarkdown(text.text), command);
  const row = (wording && BY_WORDING.find(([fits]) => fits(wording))) ?? BY_SHELL.find(([fits]) => fits(command));
  return row?.[1] ?? { level: 'firm' };
}

function wordingOf(document: Document, command: Command): Wording {
  const { call, request, isProse } = command;
  const span = isProse ? { start: call.program.start, end: request.task.end } : spanOfCall(call);
  return { ...stanceAt(document, span), document, command };
}

/** "Add a `bench` script, then run `npm run bench`." */
function isMadeFirst({ document, command, sentence }: Wording): boolean {
  const { start } = command.call.program;
  const line = document.text.slice(document.text.lastIndexOf('\n', start) + 1, start);
  return says(sentence.before, '<making> §') && line.includes(`\`${command.request.task.text}\``);
}

/** An example, a sentence or a placeholder tells nobody to run anything. */
function mayBeNoOrder({ document, command, moods }: Wording): boolean {
  if (command.isProse || moods.has('example')) return true;
  const [call, task] = [command.call, command.request.task];
  const { start } = call.program;
  const node = passageAt(document, start)?.node;
  const lineBefore =
    document.text
      .slice(Math.max(0, start - 200), start)
      .split('\n')
      .at(-1) ?? '';
  const [lineAfter = ''] = document.text.slice(task.end, task.end + 200).split('\n');
  return (
    mayBeNoCommand(call, task) ||
    isDeniedIn(lineBefore, lineAfter, task) ||
    (node?.type === 'code' && !node.lang && mayBePhrase(call))
  );
}
