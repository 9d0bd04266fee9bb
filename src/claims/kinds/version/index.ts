// The claim that a number is the repository's own: a version, or a setting such as a port, a default or a limit. A number
// alone says little, so it is reported when a changed line replaces it.
import { holdsPins } from '../../../manifests/pins/files.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { onceForEach } from '../../../text/once.js';
import type { Text } from '../../../texts/text.js';
import type { Claim, ClaimKind, Verdict } from '../../claim.js';
import { HINT, lossOf } from './loss.js';
import { states } from './match.js';
import { type Mention, mentionsIn } from './mentions.js';
import { isLanguage } from './names.js';
import { traceValues } from './past.js';
import { floorAbove, isBorneOut, valuesFor } from './survey.js';
import { isInCodeBlock, isPlainStatement } from './wording.js';

const claimsIn = onceForEach((file: Text) =>
  mentionsIn(file.text).map((target): Claim<Mention> => {
    const { kind, start, end, nameStart, names } = target;
    const subject = file.text.slice(start, end);
    const claim = {
      file,
      span: { start, end },
      subject,
      identity: `${names.at(-1)} ${subject}`,
      words: file.text.slice(nameStart, end) + (/^\w*/.exec(file.text.slice(end, end + 9))?.[0] ?? ''),
      context: kind === 'version' ? { start: nameStart, end } : undefined,
      target,
    };
    const isClear = (kind === 'version' || names.some(isLanguage)) && isPlainStatement(claim);
    return { ...claim, clarity: isClear ? undefined : kind === 'version' ? 'unclear' : 'faint' };
  }),
);

function resolve(claim: Claim<Mention>, snapshot: Snapshot): Verdict {
  const floor = claim.clarity || isInCodeBlock(claim) ? undefined : floorAbove(claim, snapshot);
  // A plain statement is judged in any commit that edits its text, and should not cost a survey.
  if (!claim.clarity && !floor) return { status: 'found' };
  const values = valuesFor(claim, snapshot);
  if (!floor) return isBorneOut(claim, values) ? { status: 'found' } : { status: 'unknown' };
  const isUsed = values.some((value) => holdsPins(value.file) && states(claim.target, value));
  return { status: isUsed && !claim.target.isMinimum ? 'found' : 'missing' };
}

export const VERSION_KINDS = (['version', 'setting'] as const).map((id): ClaimKind<Mention> => ({
  id,
  find: (file) => claimsIn(file).filter(({ target }) => target.kind === id),
  resolve,
  locate: (claim, snapshot) => ({ status: isBorneOut(claim, valuesFor(claim, snapshot)) ? 'found' : 'unknown' }),
  loss: lossOf,
  trace: traceValues,
  explain: (claim, snapshot) => ({
    message: `This line gives ${claim.subject}, but ${floorAbove(claim, snapshot)}.`,
    hint: HINT,
  }),
}));
