import { type Change, pathsWith } from '../../../repo/change/change.js';
import { changedLines } from '../../../repo/change/changed-lines.js';
import { folderOf, nameOf, upFrom } from '../../../text/paths.js';
import type { Affected, KindEntry } from '../../claim.js';
import { FEWEST_MEMBERS, memberAt, membersOf } from './members.js';
import { CATALOGUE, COUNT, listsIn } from './tallies.js';

export const listEntry: KindEntry = {
  async affectedBy(change) {
    const tests = [byFolders(change), byCounts(change), await byReadmes(change)].filter((test) => test !== undefined);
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
    if (keys && keys.length >= FEWEST_MEMBERS) grown.set(`${folder}\0${member.sort}`, { folder, keys });
  }
  if (grown.size === 0) return undefined;
  return (words) => {
    const lower = words.replaceAll('_', '-').toLowerCase();
    return [...grown.values()].some(
      ({ folder, keys }) => words === `${folder || '.'}/` || keys.every((key) => lower.includes(key)),
    );
  };
}

function byCounts({ paths, snapshot, parents: [parent] }: Change): Affected | undefined {
  const nouns = new Set(
    [...paths].flatMap(([path, status]) => {
      if (status !== 'modified')
        return folderOf(path)
          .split('/')
          .filter((name) => name.endsWith('s'));
      const lists = CATALOGUE.test(path) ? [...listsIn(parent, path)] : [];
      return lists.flatMap(([noun, length]) => (listsIn(snapshot, path).get(noun) === length ? [] : noun));
    }),
  );
  if (nouns.size === 0) return undefined;
  return (words) =>
    /^\d+$/.test(words) || [...words.matchAll(COUNT)].some(({ 2: noun = '' }) => nouns.has(noun.toLowerCase()));
}

async function byReadmes(change: Change): Promise<Affected | undefined> {
  const readmes = pathsWith(change, 'modified').filter((path) => nameOf(path) === 'README.md');
  const edits = [...changedLines(change, readmes).values()]
    .flat()
    .map(({ removed, added }) => [removed.join('\n'), added.join('\n')] as const)
    .filter(([before]) => before.includes(', '));
  if (edits.length === 0) return undefined;
  const { gainedBy, seriesIn } = await import('./series.js');
  return (words) => seriesIn(words).some(({ items }) => edits.some((edit) => gainedBy(...edit, items).length > 0));
}
