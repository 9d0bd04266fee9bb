// The claim that the folder in which a task is run is there: `cd web && npm test`, `make -C web`.
import { basisOfMove, doubtAboutFolderMove } from '../../../repo/change/move-doubts.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { verdictOn } from '../../../runners/resolve.js';
import type { Word } from '../../../shell/word.js';
import { nameOf } from '../../../text/paths.js';
import { capitalised, shellWord } from '../../../text/wording.js';
import type { Claim, ClaimKind, Replacement } from '../../claim.js';
import { deletesUnder } from '../path/gone.js';
import { type Command, commandsIn, writtenAs } from './find.js';
import { absentFolders, likelyRenamedFolder, type LostFolder, removedFolder, stepsOf } from './lost-folders.js';

interface Step extends Command {
  /** The word that enters the folder. */
  step: Word;
}

/** Commands that make a folder which a later line may enter. */
const MAKES_FOLDERS = /\b(?:clone|mkdir|create|init|new|degit|worktree|unzip|tar|cp|mv|ln)\b/;
const CORRECT_IT = 'Correct the command or delete it.';

export const folderClaims: ClaimKind<Step> = {
  id: 'folder',
  find: (file, snapshot, settings) =>
    commandsIn(file, snapshot, settings).flatMap((command) =>
      stepsOf(command).map((step) => ({
        file,
        span: { start: step.start, end: step.end },
        subject: step.text,
        identity: `folder ${step.text}`,
        target: { ...command, step },
        ...writtenAs(command),
      })),
    ),
  resolve(claim, snapshot) {
    const { target } = claim;
    if (!absentFolders(snapshot, target).some(({ step }) => step === target.step)) return { status: 'found' };
    if (renamedFolder(claim, snapshot))
      return { status: 'suspect', reason: 'It may be a folder that the reader makes.' };
    return { status: 'unknown', reason: 'It may be the clone itself, or a folder that the reader makes.' };
  },
  mayBreak: ({ subject }, paths) => deletesUnder(paths, subject),
  loss(claim, change) {
    const { target } = claim;
    const lost = isAstray(change.snapshot, target) ? removedFolder(change, target) : undefined;
    if (lost?.step !== target.step) return undefined;
    const { folder, successor } = lost;
    const doubt = successor && doubtAboutFolderMove(change, folder, successor);
    return {
      path: folder,
      explain: ({ did }) =>
        successor && !doubt
          ? {
              message: `${capitalised(did('move'))} ${folder}/, in which this command runs, to ${successor}/.`,
              hint: 'Write the new place here.',
            }
          : { message: `${capitalised(did('remove'))} ${folder}/, in which this command runs.`, hint: CORRECT_IT },
      replacement: successor ? moving(claim, lost, successor, doubt) : undefined,
    };
  },
  explain(claim, snapshot) {
    const { runner, request } = claim.target;
    const { folder, successor } = renamedFolder(claim, snapshot) ?? {};
    return {
      message: `The command runs in ${folder}/, which is no folder of the repository.`,
      hint: successor
        ? `${successor}/ has a ${runner.noun} "${request.task.text}"; if that is meant, write it here.`
        : CORRECT_IT,
    };
  },
};

function isAstray(snapshot: Snapshot, command: Command): boolean {
  const verdict = verdictOn(snapshot, command);
  return verdict.status === 'unknown' && verdict.cause === 'lost';
}

function renamedFolder({ file, target }: Claim<Step>, snapshot: Snapshot): LostFolder | undefined {
  const lost = isAstray(snapshot, target) ? likelyRenamedFolder(snapshot, target) : undefined;
  return lost?.step === target.step && !mayBeMade(file.text, nameOf(lost.folder)) ? lost : undefined;
}

function mayBeMade(text: string, name: string): boolean {
  const linesWithoutSteps = text.split('\n').map((line) => line.replace(/\bcd .*/, ''));
  return linesWithoutSteps.some((line) => line.includes(name) && MAKES_FOLDERS.test(line));
}

function moving(
  claim: Claim<Step>,
  { step, folder }: LostFolder,
  successor: string,
  doubt?: string,
): Replacement<Step> | undefined {
  const written = step.text.replace(/^(?:\.\.?\/)+|\/$/g, '');
  const base = folder.slice(0, -written.length);
  const text = step.text.replace(written, () => successor.slice(base.length));
  // `make -C a -C b` is read as one word, which cannot be replaced as one.
  if (step.end - step.start !== step.text.length || !successor.startsWith(base) || shellWord(text) !== text)
    return undefined;
  const { call, request } = claim.target;
  const moved = { ...step, text };
  const swap = (word: Word): Word => (word === step ? moved : word);
  const target = {
    ...claim.target,
    step: moved,
    call: { ...call, cds: call.cds.map(swap), earlierCds: call.earlierCds.map(swap) },
    request: { ...request, folder: request.folder && swap(request.folder) },
  };
  return { text, ...basisOfMove(`${folder}/`, `${successor}/`, doubt), claim: { ...claim, subject: text, target } };
}
