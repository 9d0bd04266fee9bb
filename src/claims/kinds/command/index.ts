// The claim that a task can be run: `npm run test`, `make docs`.
import type { Change } from '../../../repo/change/change.js';
import { preloadManifests } from '../../../runners/everywhere.js';
import { mayBeIncluded, mayDefineTasks } from '../../../manifests/file-names.js';
import { definitionOf, verdictOn } from '../../../runners/resolve.js';
import { shellWord } from '../../../text/wording.js';
import type { Claim, ClaimKind, Replacement } from '../../claim.js';
import { type Command, commandsIn, writtenAs } from './find.js';
import { removalOf } from './loss.js';
import { aboutMissing, aboutRemoved } from './messages.js';

export const taskClaims: ClaimKind<Command> = {
  id: 'task',
  find: (file, snapshot, settings) =>
    commandsIn(file, snapshot, settings).map((command) => {
      const { text: name, start, end } = command.request.task;
      const identity = `${command.runner.program} ${name}`;
      const words = file.text.slice(Math.min(command.call.program.start, start), end);
      return {
        file,
        span: { start, end },
        subject: name,
        identity,
        words,
        target: command,
        ...writtenAs(command),
      };
    }),
  resolve({ target }, snapshot) {
    const verdict = verdictOn(snapshot, target);
    return verdict.status === 'unknown' ? { status: 'unknown', reason: verdict.reason } : { status: verdict.status };
  },
  locate({ target }, snapshot) {
    if (target.request.refusal) return { status: 'missing' };
    // Prose seldom names a task, so no manifest will end the search early.
    if (target.isProse) preloadManifests(snapshot, target.runner);
    const { file, isNear } = definitionOf(snapshot, target) ?? {};
    return isNear ? { status: 'found', file } : { status: 'missing', file };
  },
  loss(claim, change) {
    if (!mayLoseTasks(change) || definitionOf(change.snapshot, claim.target)?.isNear) return undefined;
    if (!change.parents.some((parent) => definitionOf(parent, claim.target))) return undefined;
    const verdict = verdictOn(change.snapshot, claim.target);
    const removal = removalOf(change, claim.target, verdict);
    if (!removal) return undefined;
    return {
      isInherited: !removal.isProven,
      explain: (culprit) => aboutRemoved(culprit, claim.target, verdict, removal),
      replacement:
        removal.renamedTo === undefined ? undefined : renaming(claim, removal.renamedTo, removal.renameDoubt),
    };
  },
  explain: ({ target }, snapshot) => aboutMissing(snapshot, target),
};

function mayLoseTasks({ snapshot, parents, paths }: Change): boolean {
  const editsManifest = (): boolean => [...paths.keys()].some((path) => mayDefineTasks(path) || mayBeIncluded(path));
  return parents.length > 1 || parents[0].memo(snapshot, editsManifest);
}

function renaming(claim: Claim<Command>, name: string, doubt?: string): Replacement<Command> | undefined {
  const { file, span, target } = claim;
  const { request, runner } = target;
  const { task, spell = (each) => each } = request;
  const isWrittenAsIs = request.spell !== undefined || file.text.slice(span.start, span.end) === task.text;
  // A name that needs quoting is written differently in a shell, a table and JSON.
  if (!isWrittenAsIs || shellWord(name) !== name) return undefined;
  const renamed = { ...request, spell, task: { ...task, text: name } };
  return {
    text: spell(name),
    reason: doubt
      ? `the new ${runner.noun} "${name}" has the commands of "${task.text}", but ${doubt}`
      : `the ${runner.noun} "${task.text}" is now "${name}"`,
    isCertain: !doubt,
    claim: { ...claim, subject: name, target: { ...target, request: renamed } },
  };
}
