// What a finding about a task says.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import type { Culprit, Explanation } from '../../claim.js';
import type { Removal } from './loss.js';
import type { TaskList } from '../../../runners/runner.js';
import { namesakeOf, listsNear, type TaskCall, type TaskVerdict, verdictOn } from '../../../runners/resolve.js';
import { nearest } from '../../../text/nearest.js';
import { listed, shellWord } from '../../../text/wording.js';

export function aboutMissing(snapshot: Snapshot, command: TaskCall): Explanation {
  const { request, runner, call } = command;
  const name = request.task.text;
  if (request.refusal) {
    const { message, prefix } = request.refusal;
    const exists =
      verdictOn(snapshot, { ...command, request: { ...request, refusal: undefined } }).status !== 'missing';
    return {
      message,
      hint: exists
        ? `Write \`${prefix} ${shellWord(name)}\`.`
        : `No ${runner.noun} has that name either; correct the command or delete it.`,
    };
  }
  const { lists } = listsNear(snapshot, command);
  const files = [...new Set(lists.map(({ file }) => file))];
  const hint = hintFor(snapshot, command, lists);
  if (files.length > 2)
    return {
      message: `Neither ${files.at(-1)} nor another manifest that the text could mean has a ${runner.noun} "${name}".`,
      hint,
    };
  if (files.length > 0)
    return { message: `${listed(files)} ${files.length > 1 ? 'have' : 'has'} no ${runner.noun} "${name}".`, hint };
  const folder = (request.folder ?? call.cds.at(-1))?.text;
  if (folder === undefined && !command.place.isCertain && runner.manifests(snapshot).length > 0)
    return { message: `No ${runner.manifest} has a ${runner.noun} "${name}".`, hint };
  const where = folder ?? (command.place.isCertain ? 'the root' : 'the repository');
  return { message: `There is no ${runner.manifest} in ${where}, and so no ${runner.noun} "${name}".`, hint };
}

function hintFor(snapshot: Snapshot, command: TaskCall, lists: readonly TaskList[]): string {
  const name = command.request.task.text;
  const similar = closest(
    name,
    lists.flatMap(({ tasks }) => [...tasks.keys()]),
  );
  const namesake = namesakeOf(snapshot, command);
  if (namesake) {
    const where = `${namesake.file} has a ${namesake.runner.noun} of that name`;
    return namesake.runner.manifest === command.runner.manifest
      ? `${where}; run it there, or correct the command.`
      : `${where}; if that is meant, name its runner.`;
  }
  return similar
    ? `Did you mean "${similar}"?`
    : `Correct the command or delete it. If it does run, add "${name}" to commands.allow in .agentsrc.`;
}

/** A name with the same parts in another order, or a slip of the pen, or the only name with more parts. */
function closest(name: string, names: readonly string[]): string | undefined {
  const partsOf = (text: string): string[] => text.split(/[:_-]/);
  const parts = partsOf(name);
  const isWider = (each: string): boolean => parts.every((part) => each.includes(part) && partsOf(each).includes(part));
  const wider = [...new Set(names.filter(isWider))];
  const reordered = wider.find((each) => each.length === name.length);
  return reordered ?? nearest(name, names) ?? (wider.length === 1 ? wider[0] : undefined);
}

export function aboutRemoved(culprit: Culprit, command: TaskCall, verdict: TaskVerdict, removal: Removal): Explanation {
  const { file, renamedTo, renameDoubt } = removal;
  const [name, noun] = [command.request.task.text, command.runner.noun];
  const unknown = verdict.status === 'unknown' ? verdict : undefined;
  if (unknown?.cause === 'unmatched')
    return {
      message: `${unknown.reason} Before ${culprit.name}, it ran the ${noun} "${name}" of ${file}.`,
      hint: 'Correct the command or delete it.',
    };
  const lacks = `${file} has no ${noun} "${name}"`;
  if (renamedTo !== undefined && !renameDoubt)
    return {
      message: `${lacks}: ${culprit.did('rename')} it to "${renamedTo}".`,
      hint: `Write "${renamedTo}" in its place.`,
    };
  const elsewhere = unknown?.list?.tasks.get(name)?.file;
  const hint = elsewhere
    ? `If the one in ${elsewhere} is meant, say where to run it.`
    : `Correct the command or delete it, or keep the ${noun}.`;
  return { message: `${lacks}: ${culprit.did('remove')} it.`, hint };
}
