// A package manager or an option that may be right for some reader, or in some other project.
import { isCue } from '../../language/cues.js';
import type { PlacedCall } from '../kinds/command/find.js';
import { managerInstead } from '../kinds/command/manager.js';
import { type Doubt, wordingOf } from './doubt.js';
import { isSecondary } from './texts.js';

/** In characters. */
const NEAR = 200;

export const OF_TOOLS: readonly Doubt<PlacedCall>[] = [
  {
    id: 'offered-beside',
    reason: "The text offers it beside the repository's own package manager.",
    effect: 'silence',
    only: ['manager'],
    example: 'Use X, or the same with pnpm.',
    applies({ claim, snapshot }) {
      const { start = 0, end = 0 } = wordingOf(claim).passage ?? {};
      const near = claim.file.text.slice(
        Math.max(start, claim.span.start - NEAR),
        Math.min(end, claim.span.end + NEAR),
      );
      return near.split(/\W+/).includes(managerInstead(claim, snapshot)?.name ?? '-');
    },
  },
  {
    id: 'installs-a-package',
    reason: "It installs a package by name, as the project's users would in their own.",
    effect: 'silence',
    givenLoss: 'nothing',
    only: ['manager'],
    example: 'Run `yarn add shop`.',
    applies: ({ claim }) =>
      claim.target.call.cds.length === 0 &&
      /^(?:install|i|add)$/.test(claim.target.call.args[0]?.text ?? '') &&
      claim.target.call.args.slice(1).some(({ text }) => !text.startsWith('-')),
  },
  {
    id: 'usual-command',
    reason: 'Outside the instructions, it may be the usual command for any project.',
    effect: 'silence',
    only: ['manager', 'option'],
    example: 'Run X.',
    applies: ({ kind, claim, loss }) =>
      (kind === 'manager' || !loss) && (isSecondary(claim.file) || isCue(claim.subject, 'placeholder')),
  },
];
