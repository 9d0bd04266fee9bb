// A text holds many numbers that say nothing of the project as it is today.
import { says } from '../../language/cues.js';
import { isInSkill } from '../../text/file-roles.js';
import { groupedBy } from '../../text/groups.js';
import { onceForEach } from '../../text/once.js';
import type { Text } from '../../texts/index.js';
import type { Claim } from '../claim.js';
import { type Mention, mentionsIn } from '../kinds/version/mentions.js';
import { besideVersion } from '../kinds/version/wording.js';
import { type Doubt, wordingOf } from './doubt.js';
import { isSecondary, isSkill } from './texts.js';

/** A name may have a word before its last, as "React Router" has. */
const START_OF_NAME = '(?:[\\w.]+ )?$';
/** What is longer than "Runtime (" is a sentence about some feature. */
const LONGEST_LABEL = 14;

export const OF_NUMBERS: readonly Doubt[] = [
  {
    id: 'other-time',
    reason: 'The text tells of another time, or of some number that could stand there.',
    effect: 'silence',
    only: ['version', 'setting', 'count'],
    example: 'The import crashed with X.',
    applies({ claim }) {
      const { whole, moods, passage } = wordingOf(claim);
      const isInComment = !passage || passage.prose[claim.span.end - passage.start - 1] === ' ';
      return isInComment || moods.has('example') || says(whole, '<otherTime>');
    },
  },
  {
    id: 'sample-value',
    reason: 'It stands in a sample or a linked document, which still makes its point with another number.',
    effect: 'silence',
    only: ['version', 'setting'],
    example: '```yaml\nruns: X\n```',
    applies({ claim, loss }) {
      // A skill holds the numbers of any project, and a linked document those of any time.
      const { role, path } = claim.file;
      if (isInSkill(path) || (isSkill(claim.file) && !loss) || (role === 'loose' && !path.startsWith('.'))) return true;
      const node = wordingOf(claim).passage?.node;
      return (
        node?.type === 'code' && (isSecondary(claim.file) || !/^(?:\w*sh|shell|console|te?xt|)$/.test(node.lang ?? ''))
      );
    },
  },
  {
    id: 'about-a-release',
    reason: 'The text speaks of that release, and does not require it.',
    effect: 'silence',
    only: ['version'],
    example: 'Since X, the loader is quick.',
    applies({ claim, loss }) {
      const { before, after } = besideVersion(claim as Claim<Mention>);
      const { isMinimum } = claim.target as Mention;
      // "Use `randomUUID` (browsers and Node 14.17+)."
      const { before: opening } = wordingOf(claim).sentence;
      if (isMinimum && !loss && /[(（][^()（）]*$/.test(opening) && opening.length > LONGEST_LABEL) return true;
      const isRequired = isMinimum && says(after, '^ ?<required>');
      const isBefore = (cue: string): boolean =>
        says(before, `<${cue}> ?${/[A-Z]\w* $/.test(before) ? START_OF_NAME : '$'}`);
      const isOneSide = /(?:→|->|=>|<=?) ?$/.test(before) || /^ ?(?:→|->|=>)/.test(after);
      return (
        (isBefore('versionCondition') && !isBefore('requiring')) ||
        isOneSide ||
        datesFeatures(claim as Claim<Mention>, before, after) ||
        (says(after, '^ ?<ofRelease>') && !isRequired)
      );
    },
  },
];

const versionsByName = onceForEach(({ text }: Text) => groupedBy(mentionsIn(text), ({ names }) => names.at(-1)));

/** A project has one version of a thing. A text that gives several says since when each feature is there: "(Go 1.21+)". */
function datesFeatures({ file, target }: Claim<Mention>, before: string, after: string): boolean {
  const versions = versionsByName(file).get(target.names.at(-1)) ?? [];
  const releases = new Set(versions.map(({ releases: [first = []] }) => first.slice(0, 2).join('.')));
  const isAside = /[(（]$/.test(before) && /^[)）]/.test(after);
  return isAside && (releases.size > 1 || (target.isMinimum && before.length > LONGEST_LABEL));
}
