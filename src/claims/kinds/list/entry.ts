import { type Change, pathsWith } from '../../../repo/change/change.js';
import { folderOf, nameOf, upFrom } from '../../../text/paths.js';
import type { Affected, KindEntry } from '../../claim.js';
import { FEWEST, isMostOf, memberAt, membersOf } from './members.js';
import { CATALOGUE, countsIn, listsIn } from './tallies.js';

export const listEntry: KindEntry = {
  async affectedBy(change) {
    const tests = [byFolders(change), byCounts(change)].filter((test) => test !== undefined);
    return tests.length > 0 ? (words) => tests.some((test) => test(words)) : undefined;
  },
  dependsOn: () => false,
};

function byFolders(change: Change): Affected | undefined {
  const [parent] = change.parents;
  const grown = new Map<string, { folder: string; keys: string[] }>();
  for (const path of pathsWith(change, 'added').filter((each) => each.includes('/'))) {
    const folder = upFrom(folderOf(path)).find((each) => parent.kind(each) === 'folder') ?? '';
    const member = memberAt(folder, path);
    const keys = member && membersOf(parent, folder, member.sort).map(({ key }) => key);
    if (keys && keys.length >= FEWEST.drawn) grown.set(`${folder}\0${member.sort}`, { folder, keys });
  }
  if (grown.size === 0) return undefined;
  return (words) => {
    const lower = words.replace(/[-_]/g, '').toLowerCase();
    return [...grown.values()].some(
      ({ folder, keys }) =>
        words === `${folder || '.'}/` || isMostOf(keys.filter((key) => lower.includes(key)).length, keys.length),
    );
  };
}

function byCounts({ paths, snapshot, parents: [parent] }: Change): Affected | undefined {
  const nouns = new Set(
    [...paths].flatMap(([path, status]) => {
      if (status !== 'modified') return folderOf(path).split('/').filter(Boolean);
      const lists = CATALOGUE.test(path) ? [...listsIn(parent, path)] : [];
      return lists.flatMap(([noun, length]) => (listsIn(snapshot, path).get(noun) === length ? [] : noun));
    }),
  );
  if (nouns.size === 0) return undefined;
  return (words) =>
    /^\w+$/.test(words) ||
    countsIn(words).some(({ noun, folder = '' }) => nouns.has(noun) || nouns.has(nameOf(folder)));
}
