// What a list of a folder's contents would name.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isCommonName } from '../../../text/file-kinds.js';
import { isTestFile, mayBeOutput } from '../../../text/file-roles.js';

/** Fewer names may fill a folder by chance. */
export const FEWEST_MEMBERS = 3;

export interface Member {
  /** As a list writes it: in lower case, with dashes, and a file without its extension. */
  key: string;
  /** `/` for a folder, and else the file's extension. A list is of one sort. */
  sort: string;
  /** The file's name, or the folder's with a closing slash. */
  name: string;
}

export const memberKey = (name: string): string =>
  name
    .replace(/\/$|\.\w+$/, '')
    .replaceAll('_', '-')
    .toLowerCase();

/**
 * The member of `folder` that the file at `path` is or lies in. People list no tests, entry files or hidden ones,
 * and only a choice of what stands at the root.
 */
export function memberAt(folder: string, path: string): Member | undefined {
  if (folder === '') return undefined;
  const [name = '', ...rest] = path.slice(folder.length + 1).split('/');
  const isFolder = rest.length > 0;
  const sort = isFolder ? '/' : /\.\w+$/.exec(name)?.[0];
  const isUnlisted = isFolder
    ? /^[._]|^(?:tests?|specs?|testdata|fixtures)$/i.test(name) || mayBeOutput(name)
    : isCommonName(name) || isTestFile(name) || /^_|^doc\.go$|\.\w+\.\w+$/.test(name);
  return sort === undefined || isUnlisted
    ? undefined
    : { key: memberKey(isFolder ? `${name}/` : name), sort, name: isFolder ? `${name}/` : name };
}

export function membersOf(snapshot: Snapshot, folder: string, sort: string): Member[] {
  return snapshot.memo(`members of ${folder}\0${sort}`, () => {
    const members = snapshot.files(folder).flatMap((path) => memberAt(folder, path) ?? []);
    return [...new Map(members.filter((each) => each.sort === sort).map((each) => [each.key, each])).values()];
  });
}
