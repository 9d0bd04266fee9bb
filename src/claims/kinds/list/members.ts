// What a list of a folder's contents would name.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isCommonName } from '../../../text/file-kinds.js';
import { isTestFile, mayBeOutput } from '../../../text/file-roles.js';

/** Fewer names may fill a folder by chance: in a tree, in a list, and at the root or in a sentence that omits the folder. */
export const FEWEST = { drawn: 2, listed: 3, inPassing: 5 };

/** Whether a list that holds so many of a folder's members can have been meant as one of all. */
export const isMostOf = (held: number, members: number): boolean => held >= members * 0.75;

export interface Member {
  /** As a list writes it: in lower case, with no dash or underscore, and a file without its extension. */
  key: string;
  /** `/` for a folder, and else the file's ending, such as `.service.ts`. Tests are apart. A list is of one sort. */
  sort: string;
  /** The file's name, or the folder's with a closing slash. */
  name: string;
}

const AT_ANY_ROOT = /^(?:bin|(?:agent-)?docs?|examples?|scripts?|tools)$/i;

export const memberKey = (name: string): string => name.replace(/\.\w+$|[-_]/g, '').toLowerCase();

/**
 * The member of `folder` that the file at `path` is or lies in. People list no folders of tests or pictures, entry
 * files or hidden ones, and only a choice of the root's files and of the folders that any root has.
 */
export function memberAt(folder: string, path: string): Member | undefined {
  const [name = '', ...rest] = path.slice(folder ? folder.length + 1 : 0).split('/');
  const isFolder = rest.length > 0;
  const ending = /(?:\.[a-z]+(?:[-_][A-Za-z]+)?)?\.\w+$/.exec(name)?.[0];
  const sort = isFolder ? '/' : ending && (isTestFile(name) ? `test${ending}` : ending);
  const isUnlisted = isFolder
    ? /^[._]|^(?:tests?|specs?|testdata|fixtures|assets|images|screenshots|public|references)$/i.test(name) ||
      mayBeOutput(name) ||
      (folder === '' && AT_ANY_ROOT.test(name))
    : folder === '' || isCommonName(name) || /\.(?:png|jpe?g|svg|webp)$/.test(name) || /^_|^doc\.go$/.test(name);
  return sort === undefined || isUnlisted
    ? undefined
    : { key: memberKey(name), sort, name: isFolder ? `${name}/` : name };
}

export function membersOf(snapshot: Snapshot, folder: string, sort: string): Member[] {
  return snapshot.memo(`members of ${folder}\0${sort}`, () => {
    const members = snapshot.files(folder).flatMap((path) => memberAt(folder, path) ?? []);
    return [...new Map(members.filter((each) => each.sort === sort).map((each) => [each.key, each])).values()];
  });
}
