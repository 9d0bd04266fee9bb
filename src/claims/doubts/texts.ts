// The text as a whole is not trusted to describe this repository as it is.
import { generatorAt } from '../../markdown/generated.js';
import type { Written } from '../../texts/path-words.js';
import { hostPlacementOf } from '../../texts/of-hosts.js';
import type { Text } from '../../texts/index.js';
import { isMarkdown, isSource } from '../../text/file-kinds.js';
import { isArchived, isInSkill, isProposal } from '../../text/file-roles.js';
import type { Claim } from '../claim.js';
import type { PathMention } from '../kinds/path/mentions.js';
import { survey } from '../kinds/path/survey.js';
import type { Case, Doubt } from './doubt.js';

const MANY_LOST = 8;

/** Whether only a loss can make a finding of the claim, because of its own words or of its text. */
export function needsProof({ clarity, file, isShippedFile }: Claim<unknown>): boolean {
  return clarity !== undefined || (file.role === 'loose' && !isShippedFile);
}

/** The prose and samples of a skill or a linked document speak of much besides this repository, and are too many to look into. */
export function isWorthJudging({ clarity, file }: Claim<unknown>): boolean {
  return clarity !== 'faint' || !speaksOfMuchElse(file);
}

export const OF_TEXTS: readonly Doubt[] = [
  {
    id: 'linked-document',
    reason: 'A linked document, or a skill from elsewhere, may speak of other things too.',
    effect: 'silence',
    givenLoss: 'warn',
    sparesRepair: true,
    example: 'Use X.',
    applies: ({ claim }) => claim.file.role === 'loose' && !claim.isShippedFile,
  },
  {
    id: 'name-in-a-document',
    reason: 'A linked document also names the code of other times, and seldom says which time it means.',
    effect: 'silence',
    only: ['name'],
    example: 'Use X.',
    applies: ({ claim: { file } }) => file.role === 'loose' && !isSkill(file),
  },
  {
    id: 'written-for-any-project',
    reason: 'Most paths of this text lead nowhere, so it was written for another project or for any.',
    effect: 'silence',
    givenLoss: 'warn',
    example: 'Use X with `app/view.ts`, `app/model.ts` and `app/store.ts`.',
    applies: ({ kind, claim: { file, isShippedFile }, snapshot, change, loss }) =>
      // Teams copy one folder of rules into each of their repositories.
      (file.role === 'given' || (kind === 'task' && !loss && file.path.includes('/rules/'))) &&
      !isShippedFile &&
      file.embedded?.language !== 'shell' &&
      ![snapshot, ...(change?.parents ?? [])].some((each) => survey(each, file).isTrueToTree),
  },
  {
    id: 'never-true-here',
    reason: 'Most tasks of this skill were never here, so it was written for another project.',
    effect: 'silence',
    givenLoss: 'nothing',
    only: ['task'],
    example: 'Run X.',
    applies: (each) => isSkill(each.claim.file) && !each.isNew() && !each.isAmongTrue(),
  },
  {
    id: 'working-document',
    reason: 'A skill names the documents that it writes and reads, whether or not they are there yet.',
    effect: 'silence',
    only: ['path', 'pattern'],
    example: 'Goals are in `.planning/GOALS.md`.',
    applies({ claim: { file, subject, isLink, isShippedFile }, loss, change }) {
      if (!isSkill(file) || isShippedFile || (isLink && !loss) || loss?.replacement) return false;
      const path = loss?.path ?? subject;
      if (change?.parents[0].kind(path) === 'folder') return !change.parents[0].some(path, isSource);
      // One that is for any project also writes that project's settings.
      return file.role === 'loose' ? !isSource(path) : isMarkdown(path);
    },
  },
  {
    id: 'pattern-of-a-skill',
    reason: 'A skill shows its steps with the files at hand, and mostly holds without one of them.',
    effect: 'warn',
    only: ['path'],
    example: 'Use X.',
    applies({ claim: { file, target, isLink }, loss }) {
      const { form, path } = target as PathMention;
      const isNeeded = isLink || form === 'script' || /\.(?:sh|ps1)$/.test(path) || isInSkill(loss?.path ?? '');
      return isInSkill(file.path) && loss && !loss.replacement && !isNeeded;
    },
  },
  {
    id: 'outside-instructions',
    reason: 'Outside the instructions, it may be meant for another project.',
    effect: 'warn',
    givenLoss: 'nothing',
    example: 'Use X.',
    applies: (each) => each.claim.file.role === 'given' && !(each.isNew() && each.isAmongTrue()),
  },
  {
    id: 'unknown-host',
    reason: 'It is not known that a host loads this text here, or how it reads the path.',
    effect: 'warn',
    sparesRepair: true,
    example: 'Use X.',
    applies: ({ claim: { file, isShippedFile, target }, loss }) =>
      file.isByShape ||
      // In a repository of dotfiles, `.config/opencode/AGENTS.md` is for all of a user's projects.
      /(?:^|\/)\.(?!github\b)/.test(file.folder) ||
      (target as Partial<Written>).isInOwnFolder ||
      (isShippedFile && (!loss || file.role === 'loose')),
  },
  {
    id: 'generated-block',
    reason: 'Another tool writes this block, so the team cannot correct it here.',
    effect: 'warn',
    example: '<!-- kit:start -->\n\nUse X.\n\n<!-- kit:end -->',
    applies: isInGeneratedBlock,
  },
  {
    id: 'proposal',
    reason: 'A design or a plan may name code that is gone, or is yet to be written.',
    effect: 'silence',
    example: 'Use X.',
    applies: ({ claim: { file } }) => file.role === 'loose' && isProposal(file.path),
  },
  {
    id: 'of-another-time',
    reason: 'One change took so much from this document that it now records an earlier state.',
    effect: 'silence',
    only: ['path'],
    example: `They were ${[...'abcdefgh'].map((letter) => `\`old/${letter}.ts\``).join(', ')}.`,
    applies: (each) => each.claim.file.role === 'loose' && !each.claim.isLink && each.lostTogether() >= MANY_LOST,
  },
  {
    id: 'map-note',
    reason: 'The words of a note in the map never block.',
    effect: 'warn',
    sparesRepair: true,
    example: 'Use X.',
    applies: ({ claim }) => claim.file.role === 'note',
  },
  {
    id: 'archived-text',
    reason: 'Archived instructions describe the repository as it was.',
    effect: 'silence',
    example: 'Use X.',
    applies: ({ claim }) => isArchived(claim.file.path),
  },
];

/** A skill, a subagent, a command or a workflow, as opposed to a host's rule, an imported file or a linked document. */
export function isSkill({ role, path, isByShape, embedded }: Text): boolean {
  if (role === 'loose') return isByShape === true || isInSkill(path) || hostPlacementOf(path) !== undefined;
  return (
    role === 'given' && embedded?.language !== 'shell' && (hostPlacementOf(path)?.location.kind ?? 'rule') !== 'rule'
  );
}

export const isSecondary = ({ role }: Text): boolean => role === 'given' || role === 'loose';

/** A skill or a linked document. A host's rule and an imported file speak of this repository. */
export const speaksOfMuchElse = (file: Text): boolean => file.role === 'loose' || isSkill(file) || isInSkill(file.path);

export function isInGeneratedBlock({ claim: { file, span } }: Case): boolean {
  return generatorAt(file.text, span.start) !== undefined;
}
