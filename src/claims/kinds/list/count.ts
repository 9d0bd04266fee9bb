// The claim that a folder has so many members: "4 plugins". Only a count that was right is one.
import { pathsNamed } from '../../../repo/snapshot/names.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isForeign, isTest } from '../../../text/file-roles.js';
import { groupedBy } from '../../../text/groups.js';
import { isWithin } from '../../../text/paths.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, ClaimKind } from '../../claim.js';
import { FEWEST_MEMBERS, memberAt, membersOf } from './members.js';

/** The plural that follows the number, which is also the name of a folder. */
type Noun = string;

const COUNT = /(?<![\w.,+~≥>/–-])(\d{1,4})\** (?:[\w-]+ )??([a-z]{3,}s)\b(?![/.-]\w)/gi;

export const countClaims: ClaimKind<Noun> = {
  id: 'count',
  find: (file, snapshot) =>
    Array.from(file.embedded ? [] : file.text.matchAll(COUNT)).flatMap(
      ({ 0: words, 1: subject = '', 2: target = '', index: start }) => {
        const claim: Claim<Noun> = {
          file,
          span: { start, end: start + subject.length },
          context: { start, end: start + words.length },
          subject,
          identity: words,
          words,
          target,
          clarity: 'faint',
        };
        return Number(subject) >= FEWEST_MEMBERS && foldersOf(claim, snapshot).length > 0 ? [claim] : [];
      },
    ),
  resolve: (claim, snapshot) =>
    countOf(claim, snapshot) === Number(claim.subject)
      ? { status: 'found', file: claim.target }
      : { status: 'missing' },
  loss(claim, { snapshot, parents }) {
    const [stated, count] = [Number(claim.subject), countOf(claim, snapshot)];
    if (count === stated || count === 0 || !parents.every((parent) => countOf(claim, parent) === stated))
      return undefined;
    const [folder, another] = foldersOf(claim, snapshot);
    const where = another ? `the folders called ${claim.target}` : `${folder}/`;
    return {
      successor: String(count),
      explain: ({ did }) => ({
        message: `${capitalised(did('change'))} the number of ${claim.target} in ${where} from ${stated} to ${count}.`,
        hint: 'Count again, or leave the number out.',
      }),
    };
  },
  explain: ({ words }) => ({ message: `There are not ${words}.`, hint: 'Count again.' }),
};

function foldersOf({ file, target }: Claim<Noun>, snapshot: Snapshot): string[] {
  const isOwn = (path: string): boolean => isWithin(path, file.folder) && !isForeign(`${path}/`) && !isTest(`${path}/`);
  return pathsNamed(snapshot, target.toLowerCase()).filter((path) => snapshot.kind(path) === 'folder' && isOwn(path));
}

/** Of all such folders together, as the skills of several plugins are counted. In each, the commonest sort counts. */
function countOf(claim: Claim<Noun>, snapshot: Snapshot): number {
  return foldersOf(claim, snapshot).reduce((sum, folder) => {
    const sorts = groupedBy(snapshot.files(folder), (path) => memberAt(folder, path)?.sort ?? '').keys();
    return sum + Math.max(0, ...Array.from(sorts, (sort) => membersOf(snapshot, folder, sort).length));
  }, 0);
}
