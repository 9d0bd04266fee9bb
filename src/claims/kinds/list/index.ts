// The claim that a list, a table or a drawn tree names every member of a folder. Most lists are a choice, so only one that
// was complete counts.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import type { Span } from '../../../text/edits.js';
import { isCommonName } from '../../../text/file-kinds.js';
import { groupedBy } from '../../../text/groups.js';
import { folderOf, inFolder, isWithin, nameOf } from '../../../text/paths.js';
import { capitalised, listed } from '../../../text/wording.js';
import type { Text } from '../../../texts/index.js';
import type { Claim, ClaimKind } from '../../claim.js';
import { FEWEST_MEMBERS, type Member, memberAt, memberKey, membersOf } from './members.js';

export interface Inventory {
  folder: string;
  sort: string;
  /** The keys of all that the list names, in this folder or elsewhere. */
  entries: ReadonlySet<string>;
  /** The list's source. */
  block: Span;
}

interface Entry extends Span {
  key: string;
}

const BLOCK = /(?:^.*\S.*(?:\r?\n|$))+/gm;
const NAME = String.raw`[*\x60[]*[\w@./-]*\w\/?[*\x60\]]*`;
const NAMES = String.raw`(${NAME}(?:(?:,? and |, |、| \/ | ?· ?)${NAME})*)(?=$|[ :：|(（)）.;])`;
/** What starts an item, a row or a branch. Those of one block are one list. */
const LEADING = new RegExp(String.raw`^([ \t>│├└─|+-]*(?:\* )?)${NAMES}`, 'gm');
/** What follows an item's label or a row's first cell belongs to that list too: "- Tools: `tools.py`". */
const LABELLED = new RegExp(String.raw`^([ \t]*[-*+|] [^\n|:→]{1,40}(?::\**|→|\|) +)(?=[\x60[]|\S+[/,])${NAMES}`, 'gm');
/** A series within a line is a list of its own. */
const SERIES = new RegExp(String.raw`([^-*+|\s,] +\(?|（)(?=${NAME}(?:, ${NAME}){2})${NAMES}`, 'gm');
const SHOWN = 5;

export const listClaims: ClaimKind<Inventory> = {
  id: 'list',
  find: listsIn,
  resolve: (claim, snapshot) =>
    lackingIn(claim, snapshot).length > 0 ? { status: 'missing' } : { status: 'found', file: claim.target.folder },
  loss(claim, { snapshot, parents }) {
    const { folder, sort, entries } = claim.target;
    const wasComplete = (parent: Snapshot): boolean => {
      const members = membersOf(parent, folder, sort);
      return members.length >= FEWEST_MEMBERS && members.every(({ key }) => entries.has(key));
    };
    const added = lackingIn(claim, snapshot).map(({ name }) => inFolder(folder, name));
    if (added.length === 0 || !parents.every(wasComplete)) return undefined;
    const shown = listed(
      added.length > SHOWN ? [...added.slice(0, SHOWN - 1), `${added.length - SHOWN + 1} more`] : added,
    );
    return {
      explain: ({ did }) => ({
        message: `${capitalised(did('introduce'))} ${shown}, which this list of all in ${claim.subject} lacks.`,
        hint: 'Add it, or name the folder in place of the list.',
      }),
    };
  },
  explain: ({ subject }) => ({ message: `This list lacks a member of ${subject}.`, hint: 'Add it.' }),
};

/** A member that the text names anywhere else is not kept from its reader. */
function lackingIn({ file, target: { folder, sort, entries } }: Claim<Inventory>, snapshot: Snapshot): Member[] {
  const isNamed = ({ key, name }: Member): boolean =>
    entries.has(key) || file.text.includes(inFolder(nameOf(folder), name.replace(/\/$/, '')));
  return membersOf(snapshot, folder, sort).filter((member) => !isNamed(member));
}

function listsIn(file: Text, snapshot: Snapshot): Claim<Inventory>[] {
  const blocks = Array.from(file.embedded ? [] : file.text.matchAll(BLOCK))
    .flatMap(({ 0: source, index: start }) => {
      const block = { start, end: start + source.trimEnd().length };
      const items = [LEADING, LABELLED].flatMap((pattern) => entriesIn(source, start, pattern).flat());
      const lists = [items.sort((a, b) => a.start - b.start), ...entriesIn(source, start, SERIES)];
      return lists.map((entries) => ({ block, entries }));
    })
    .filter(({ entries }) => entries.length >= FEWEST_MEMBERS);
  return blocks.flatMap(({ block, entries }) => {
    const keys = new Set(entries.map(({ key }) => key));
    const homes = groupedBy(
      [...keys].flatMap((key) => homesIn(snapshot).get(key) ?? []),
      ({ folder, sort }) => `${folder}\0${sort}`,
    );
    // Tests and translations mirror a folder, so each entry speaks of one folder only: that which holds the most.
    const taken = new Set<string>();
    return [...homes.values()]
      .filter(([first]) => first && isWithin(first.folder, file.folder))
      .sort((a, b) => b.length - a.length || (a[0]?.folder.length ?? 0) - (b[0]?.folder.length ?? 0))
      .flatMap((held): Claim<Inventory>[] => {
        const own = held.filter(({ key }) => !taken.has(key));
        const [first] = own;
        if (!first || own.length < FEWEST_MEMBERS) return [];
        own.forEach(({ key }) => taken.add(key));
        const { folder, sort } = first;
        const span = entries.findLast(({ key }) => own.some((each) => each.key === key));
        const isOfOtherSort = sort !== '/' && file.text[(span?.end ?? 0) - 1] === '/';
        if (!span || isOfOtherSort || own.length * 2 < membersOf(snapshot, folder, sort).length) return [];
        const words = file.text.slice(span.start, span.end);
        const target = { folder, sort, entries: keys, block };
        return [{ file, span, subject: `${folder}/`, identity: `${folder}/*${sort}`, words, target, clarity: 'faint' }];
      });
  });
}

function entriesIn(source: string, offset: number, pattern: RegExp): Entry[][] {
  return Array.from(source.matchAll(pattern)).map(({ 1: lead = '', 2: names = '', index }) =>
    Array.from(names.matchAll(/[\w@./-]+/g), ({ 0: path, index: at }) => {
      const start = offset + index + lead.length + at;
      // `skills/ship/SKILL.md` stands for its folder.
      const name = nameOf(path.replace(/\/$/, ''));
      const isEntryFile = isCommonName(name) && name.includes('.') && /\/.+\//.test(path);
      return { key: memberKey(isEntryFile ? nameOf(folderOf(path)) : name), start, end: start + path.length };
    }),
  );
}

/** From each key to the folders that have such a member. */
function homesIn(snapshot: Snapshot): Map<string, (Member & { folder: string })[]> {
  return snapshot.memo(homesIn, () => {
    const members: (Member & { folder: string })[] = [];
    const seen = new Set(['']);
    for (const file of snapshot.files()) {
      for (let path = file; !seen.has(path); path = folderOf(path)) {
        if (path !== file) seen.add(path);
        const folder = folderOf(path);
        const member = memberAt(folder, file);
        if (member) members.push({ ...member, folder });
      }
    }
    return groupedBy(members, ({ key }) => key);
  });
}
