// What a finding about a task says.
import type { Change } from '../../repo/change.js';
import type { Snapshot } from '../../repo/snapshot.js';
import type { Removal } from './loss.js';
import type { TaskList } from '../../runners/runner.js';
import { namesakeOf, sightOf, type Verdict, verdictOn } from '../../runners/resolve.js';
import { nearest } from '../../text/nearest.js';
import { listed, shellWord } from '../../text/wording.js';
import type { Problem } from '../../lint/rule.js';
import type { WrittenClaim } from './find.js';

type Wording = Pick<Problem, 'message' | 'hint' | 'repair'>;

export function aboutMissing(snapshot: Snapshot, claim: WrittenClaim): Wording {
  const { request, runner, call } = claim;
  const name = request.task.text;
  if (request.refusal) {
    const { message, prefix } = request.refusal;
    const exists = verdictOn(snapshot, { ...claim, request: { ...request, refusal: undefined } }).status !== 'missing';
    return {
      message,
      hint: exists
        ? `Write \`${prefix} ${shellWord(name)}\`.`
        : `No ${runner.noun} has that name either; correct the command or delete it.`,
    };
  }
  const { lists } = sightOf(snapshot, claim);
  const files = [...new Set(lists.map(({ file }) => file))];
  const hint = hintFor(snapshot, claim, lists);
  if (files.length > 2)
    return {
      message: `Neither ${files.at(-1)} nor another manifest that the text could mean has a ${runner.noun} "${name}".`,
      hint,
    };
  if (files.length > 0)
    return { message: `${listed(files)} ${files.length > 1 ? 'have' : 'has'} no ${runner.noun} "${name}".`, hint };
  const folder = (request.folder ?? call.cds.at(-1))?.text;
  if (folder === undefined && !claim.place.isCertain && runner.manifests(snapshot).length > 0)
    return { message: `No ${runner.manifest} has a ${runner.noun} "${name}".`, hint };
  const where = folder ?? (claim.place.isCertain ? 'the root' : 'the repository');
  return { message: `There is no ${runner.manifest} in ${where}, and so no ${runner.noun} "${name}".`, hint };
}

function hintFor(snapshot: Snapshot, claim: WrittenClaim, lists: readonly TaskList[]): string {
  const name = claim.request.task.text;
  const similar = closest(
    name,
    lists.flatMap(({ tasks }) => [...tasks.keys()]),
  );
  const namesake = namesakeOf(snapshot, claim);
  if (namesake) {
    const where = `${namesake.file} has a ${namesake.runner.noun} of that name`;
    return namesake.runner.manifest === claim.runner.manifest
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
  const wider = [...new Set(names)].filter((each) => partsOf(name).every((part) => partsOf(each).includes(part)));
  const reordered = wider.find((each) => each.length === name.length);
  return reordered ?? nearest(name, names) ?? (wider.length === 1 ? wider[0] : undefined);
}

export function aboutRemoved(
  { kind }: Change,
  claim: WrittenClaim,
  verdict: Verdict,
  { file, renamedTo }: Removal,
): Wording {
  const { task, spell = (name) => name } = claim.request;
  const [noun, actor] = [claim.runner.noun, kind === 'commit' ? 'this commit' : 'this change'];
  const unknown = verdict.status === 'unknown' ? verdict : undefined;
  if (unknown?.cause === 'unmatched')
    return {
      message: `${unknown.reason} Before ${actor}, it ran the ${noun} "${task.text}" of ${file}.`,
      hint: 'Correct the command or delete it.',
    };
  const lacks = `${file} has no ${noun} "${task.text}"`;
  if (renamedTo === undefined) {
    const elsewhere = unknown?.list?.tasks.get(task.text)?.file;
    const hint = elsewhere
      ? `If the one in ${elsewhere} is meant, say where to run it.`
      : `Correct the command or delete it, or keep the ${noun}.`;
    return { message: `${lacks}: ${actor} removes it.`, hint };
  }
  const message = `${lacks}: ${actor} renames it to "${renamedTo}".`;
  // A name that needs quoting is written differently in a shell, a table and JSON.
  if (!claim.isExact || shellWord(renamedTo) !== renamedTo)
    return { message, hint: `Write "${renamedTo}" in its place.` };
  const hint = `Run \`agents-guard fix\`${kind === 'commit' ? `, then stage ${claim.file}` : ''}.`;
  const reason = `the ${noun} "${task.text}" is now "${renamedTo}"`;
  return { message, hint, repair: { ...claim.span, text: spell(renamedTo), reason } };
}
