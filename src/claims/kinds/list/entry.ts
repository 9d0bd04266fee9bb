import { pathsWith } from '../../../repo/change/change.js';
import { folderOf, nameOf, upFrom } from '../../../text/paths.js';
import type { KindEntry } from '../../claim.js';
import { FEWEST_MEMBERS, memberAt, membersOf } from './members.js';

export const listEntry: KindEntry = {
  async affectedBy(change) {
    const added = pathsWith(change, 'added');
    if (!added.some((path) => memberAt(folderOf(path), path) || path.includes('/'))) return undefined;
    const [parent] = change.parents;
    const grown = new Map<string, { folder: string; keys: string[] }>();
    for (const path of added) {
      const folder = upFrom(folderOf(path)).find((each) => parent.kind(each) === 'folder') ?? '';
      const member = memberAt(folder, path);
      const keys = member && membersOf(parent, folder, member.sort).map(({ key }) => key);
      if (keys && keys.length >= FEWEST_MEMBERS) grown.set(`${folder}\0${member.sort}`, { folder, keys });
    }
    if (grown.size === 0) return undefined;
    return (words) => {
      const lower = words.toLowerCase();
      const isSubject = /^\d+$/.test(words) || [...grown.values()].some(({ folder }) => words === `${folder || '.'}/`);
      const mayCount = (folder: string): boolean =>
        new RegExp(`\\d\\W+(?:\\S+ )?${nameOf(folder).replace(/\W/g, '.')}`, 'i').test(words);
      return (
        isSubject ||
        [...grown.values()].some(({ folder, keys }) => keys.every((key) => lower.includes(key)) || mayCount(folder))
      );
    };
  },
  dependsOn: () => false,
};
