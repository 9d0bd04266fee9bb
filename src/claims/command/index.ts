// The claim that a task can be run: `npm run test`, `make docs`.
import { verdictOn } from '../../runners/resolve.js';
import { shellWord } from '../../text/wording.js';
import type { Claim, ClaimKind, Loss } from '../claim.js';
import { type Command, commandsIn } from './find.js';
import { firmnessOf } from './firmness.js';
import { removalOf } from './loss.js';
import { aboutMissing, aboutRemoved } from './messages.js';

export const taskClaims: ClaimKind<Command> = {
  find: (text, snapshot, settings) =>
    commandsIn(text, snapshot, settings).map((command) => {
      const { text: name, start, end } = command.request.task;
      const identity = `${command.runner.program} ${name}`;
      return { text, span: { start, end }, subject: name, identity, target: command, needsProof: command.isProse };
    }),
  resolve({ target }, snapshot) {
    const verdict = verdictOn(snapshot, target);
    return verdict.status === 'unknown' ? { status: 'unknown', reason: verdict.reason } : { status: verdict.status };
  },
  firmness: firmnessOf,
  loss(claim, change) {
    const verdict = verdictOn(change.snapshot, claim.target);
    const removal = removalOf(change, claim.target, verdict);
    if (!removal) return undefined;
    return {
      certainty: removal.isProven ? 'proven' : 'inherited',
      explain: (culprit) => aboutRemoved(culprit, claim.target, verdict, removal),
      replacement: removal.renamedTo === undefined ? undefined : renaming(claim, removal.renamedTo),
    };
  },
  explain: ({ target }, snapshot) => aboutMissing(snapshot, target),
};

function renaming({ text, span, target: { request, runner } }: Claim<Command>, name: string): Loss['replacement'] {
  const { task, spell } = request;
  const isWrittenAsIs = spell !== undefined || text.text.slice(span.start, span.end) === task.text;
  // A name that needs quoting is written differently in a shell, a table and JSON.
  if (!isWrittenAsIs || shellWord(name) !== name) return undefined;
  return { text: spell?.(name) ?? name, reason: `the ${runner.noun} "${task.text}" is now "${name}"` };
}
