// The finding for a command whose folder is gone.
import { likelyRenamedFolder, type LostFolder, removedFolder } from './lost-folders.js';
import { nameOf } from '../../text/paths.js';
import { shellWord } from '../../text/wording.js';
import type { Problem, RuleContext } from '../../lint/rule.js';
import type { WrittenClaim } from './find.js';

/** Commands that make a folder which a later line may enter. */
const MAKES_FOLDERS = /\b(?:clone|mkdir|create|init|new|degit|worktree|unzip|tar|cp|mv|ln)\b/;

/** An error when the change takes the folder away; a warning when it is merely absent. */
export function folderProblem(claim: WrittenClaim, { snapshot, change }: RuleContext): Problem | undefined {
  const { kind } = claim.weigh();
  const removed = change && kind !== 'none' ? removedFolder(change, claim) : undefined;
  if (change && removed) return aboutRemovedFolder(claim, removed, change.kind === 'commit');
  const lost = kind === 'firm' ? likelyRenamedFolder(snapshot, claim) : undefined;
  if (!lost || mayBeMade(snapshot.text(claim.file) ?? '', nameOf(lost.folder))) return undefined;
  return {
    ...about(claim, lost),
    message: `The command runs in ${lost.folder}/, which is no folder of the repository.`,
    hint: lost.successor
      ? `${lost.successor}/ has a ${claim.runner.noun} "${claim.request.task.text}"; if that is meant, write it here.`
      : 'Correct the command or delete it.',
    mild: true,
  };
}

function mayBeMade(text: string, name: string): boolean {
  const linesWithoutSteps = text.split('\n').map((line) => line.replace(/\bcd .*/, ''));
  return linesWithoutSteps.some((line) => line.includes(name) && MAKES_FOLDERS.test(line));
}

function about(claim: WrittenClaim, { step, folder }: LostFolder): Omit<Problem, 'message'> {
  const span = claim.spanOfWord?.(step) ?? claim.span;
  return { file: claim.file, span, subject: step.text, identity: `folder ${folder}` };
}

function aboutRemovedFolder(claim: WrittenClaim, lost: LostFolder, isCommit: boolean): Problem {
  const { step, folder, successor } = lost;
  const problem = { ...about(claim, lost), caused: true };
  const actor = isCommit ? 'This commit' : 'This change';
  if (!successor) {
    const message = `${actor} removes ${folder}/, in which this command runs.`;
    return { ...problem, message, hint: 'Correct the command or delete it.' };
  }
  const message = `${actor} moves ${folder}/, in which this command runs, to ${successor}/.`;
  const span = claim.spanOfWord?.(step);
  const written = step.text.replace(/^(?:\.\.?\/)+|\/$/g, '');
  const base = folder.slice(0, -written.length);
  const text = step.text.replace(written, () => successor.slice(base.length));
  // `make -C a -C b` is read as one word, which cannot be replaced as one.
  if (!span || span.end - span.start !== step.text.length || !successor.startsWith(base) || shellWord(text) !== text)
    return { ...problem, message, hint: 'Write the new place here.' };
  const hint = `Run \`agents-guard fix\`${isCommit ? `, then stage ${claim.file}` : ''}.`;
  return { ...problem, message, hint, repair: { ...span, text, reason: `${folder}/ moved to ${successor}/` } };
}
