// The lists of a text, and which folder each is of. Its names say so, whatever its heading does.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import type { Span } from '../../../text/edits.js';
import { hasFileExtension, isCommonName } from '../../../text/file-kinds.js';
import { isDocs } from '../../../text/file-roles.js';
import { groupedBy } from '../../../text/groups.js';
import { startOfLine } from '../../../text/lines.js';
import { folderOf, isWithin, nameOf } from '../../../text/paths.js';
import { escapeRegExp } from '../../../text/patterns.js';
import type { Text } from '../../../texts/index.js';
import type { Claim } from '../../claim.js';
import { FEWEST, type Member, memberAt, memberKey } from './members.js';

export interface Inventory {
  folder: string;
  sort: string;
  /** By key, each name that the list holds, of this folder or another. */
  entries: ReadonlyMap<string, string>;
  /** How many of them are members, and how many must be for the list to be meant as one of all. */
  size: number;
  fewest: number;
  /** It stands in a sentence that does not name the folder. */
  isInPassing: boolean;
  /** The list's source, from one blank line to the next. */
  block: Span;
}

interface Entry extends Span {
  key: string;
  /** As it is written, but that `skills/ship/SKILL.md` stands for its folder. */
  path: string;
  form: string;
}

type Home = Member & { folder: string };

/** A list or a table of so many names shows the layout, as a tree does. */
const LAYOUT = 8;
/** In characters: how far above a list its heading or its lead-in may name the folder. */
const ABOVE = 200;
const BLOCK = /(?:^.*\S.*(?:\r?\n|$))+/gm;
const PATH = /[\w@./-]*\w\/?/g;
const ASIDE = /\([^()\n]*\)|（[^（）\n]*）/g;
const NAME = String.raw`[*\x60[]*${PATH.source}[*\x60\]]*`;
const NEXT = String.raw`(?:(?: ?(?:${ASIDE.source}))?(?:,? and |,\s{1,9}|、| \/ | ?· ?|(?<=\x60) (?=\x60))${NAME})`;
/** A plain word from which a sentence goes on is no name. */
const END = String.raw`(?=$|[:：|(（)）.;。]| [^\w\u3040-\u9FFF]|(?<=[*\x60\]/]|\.\w{1,6}) )`;
const MARK = String.raw`^[ \t>]{0,40}(?:[│├└─|+-][ │├└─|+-]{0,60}(?:\* )?|\* |\d+\. )`;
const LABEL = String.raw`^(?:[ \t]{0,20}[-*+|] )?[^\n|:→]{1,40}(?::\**|→|\||(?<=\/\x60? {1,40})[#—–-]) {1,40}(?=[\x60[]|\S+[/,])`;
const INDENTED = String.raw`(?<=^[ \t]{0,40})(?!\.\/)${PATH.source}(?=$| {2}| [#←–—-])`;
/** Where two forms find the same name, the later counts. */
const FORMS = Object.entries({
  // Any code span. It makes no list, but may complete one.
  nearby: /(?<=`)[\w@./-]+(?=`)/g,
  series: new RegExp(`(?<=^|[ (（：])${NAME}${NEXT}{2,}(?=$|[ :：|(（)）.;。])`, 'gm'),
  // What starts an item, a row or a branch, or follows its label: "- Tools: `tools.py`".
  item: new RegExp(`(?<![\\w@./])(?=[\\w@./*\`[])(?:(?<=${MARK}|${LABEL})${NAME}${NEXT}*${END}|${INDENTED})`, 'gm'),
});

/** A list that goes on under the next heading is one list, and ends there. */
export function listsIn(file: Text, snapshot: Snapshot): Claim<Inventory>[] {
  const lists: Claim<Inventory>[] = [];
  for (const part of partsIn(file, snapshot)) {
    const { block, entries } = part.target;
    const at = lists.findLastIndex(({ identity }) => identity === part.identity);
    const above = lists[at]?.target;
    const shared = [...entries.keys()].filter((key) => above?.entries.has(key)).length;
    if (!above || block.start - above.block.end > ABOVE || shared * 2 > entries.size) lists.push(part);
    else {
      const whole = { entries: new Map([...above.entries, ...entries]), block: { ...block, start: above.block.start } };
      lists[at] = { ...part, target: { ...part.target, ...whole } };
    }
  }
  return lists;
}

function partsIn(file: Text, snapshot: Snapshot): Claim<Inventory>[] {
  return Array.from(file.embedded ? [] : file.text.matchAll(BLOCK)).flatMap(({ 0: source, index: start }) => {
    const all = entriesIn(source, start);
    const listed = all.filter(({ form }) => form !== 'nearby');
    const placed = (listed.length < FEWEST.drawn ? [] : listed).flatMap((entry) =>
      (homesIn(snapshot).get(entry.key) ?? [])
        .filter((home) => isWithin(home.folder, file.folder) && mayMean(entry, home))
        .map(({ folder, sort }) => ({ folder, sort, entry })),
    );
    const block = { start, end: start + source.trimEnd().length };
    const around = file.text.slice(Math.max(0, start - ABOVE), block.end);
    const entries = new Map(all.map(({ key, path }) => [key, nameOf(path.replace(/\/$/, ''))]));
    // Tests and translations mirror a folder, so each entry speaks of one folder only: that which holds the most.
    const taken = new Set<Entry>();
    return [...groupedBy(placed, ({ folder, sort }) => `${folder}\0${sort}`).values()]
      .map((held) => ({ ...held[0], held: held.map(({ entry }) => entry) }))
      .sort((a, b) => sizeOf(b.held) - sizeOf(a.held) || a.folder.length - b.folder.length)
      .flatMap(({ folder, sort, held }): Claim<Inventory>[] => {
        const own = held.filter((entry) => !taken.has(entry));
        const [first, span] = [own[0], own.at(-1)];
        if (!first || !span) return [];
        // "The services auth, billing and mail" may be any three of them.
        const opening = file.text.slice(startOfLine(file.text, first.start), first.end);
        const isNamed = new RegExp(`${escapeRegExp(nameOf(folder))}(?:/|[*\\x60]*(?:[:：]| ?[(（—]))`).test(opening);
        const isDrawn = (/[├└]/.test(source) || listed.length >= LAYOUT) && source.includes(`${nameOf(folder)}/`);
        const isSeries = own.some(({ form }) => form === 'series');
        const isInPassing = isSeries && !isNamed;
        const isLoose = isInPassing || folder === '' || mayFitByChance(own, listed, folder, around);
        const fewest = FEWEST[isLoose ? 'inPassing' : isDrawn && !isSeries ? 'drawn' : 'listed'];
        if (sizeOf(own) < fewest) return [];
        own.forEach((entry) => taken.add(entry));
        const target = { folder, sort, entries, size: sizeOf(own), fewest, isInPassing, block };
        const words = file.text.slice(first.start, first.end);
        return [
          { file, span, subject: `${folder || '.'}/`, identity: `${folder}/*${sort}`, words, target, clarity: 'faint' },
        ];
      });
  });
}

/** These may be all of a folder by chance: bare words with no folder named near them, whole paths in a sentence or among many others, and documents to read. */
function mayFitByChance(own: readonly Entry[], listed: readonly Entry[], folder: string, around: string): boolean {
  const name = nameOf(folder).toLowerCase();
  if (own.every(({ path }) => !/[./]/.test(path))) return !around.toLowerCase().includes(name.replace(/s$/, ''));
  const areWhole = own.every(({ path }) => path.toLowerCase().includes(`${name}/`));
  return areWhole && (own.length * 2 < listed.length || isDocs(name) || own.some(({ form }) => form === 'series'));
}

const sizeOf = (entries: readonly Entry[]): number => new Set(entries.map(({ key }) => key)).size;

function entriesIn(source: string, offset: number): Entry[] {
  const entries = new Map<number, Entry>();
  for (const [form, pattern] of FORMS) {
    for (const { 0: names, index } of source.matchAll(pattern)) {
      for (const { 0: written, index: at } of names.replace(ASIDE, ({ length }) => ' '.repeat(length)).matchAll(PATH)) {
        const start = offset + index + at;
        const path = isCommonName(nameOf(written)) && /\/.+\/.+\./.test(written) ? `${folderOf(written)}/` : written;
        const key = memberKey(nameOf(path.replace(/\/$/, '')));
        entries.set(start, { key, path, form, start, end: start + written.length });
      }
    }
  }
  return [...entries.values()].sort((a, b) => a.start - b.start);
}

/** As far as the entry gives a folder or a sort, they must be the member's. `@shop/` is the scope of a package. */
function mayMean({ path }: Entry, { folder, sort }: Home): boolean {
  const above = nameOf(folderOf(path.replace(/\/$/, '')));
  const ending = hasFileExtension(path) ? path.slice(path.lastIndexOf('.')) : path.endsWith('/') ? '/' : '';
  return sort.endsWith(ending) && (/^(?:@|\.*$)/.test(above) || above === nameOf(folder));
}

/** From each key to the folders that have such a member. */
function homesIn(snapshot: Snapshot): Map<string, Home[]> {
  return snapshot.memo(homesIn, () => {
    const members: Home[] = [];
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
