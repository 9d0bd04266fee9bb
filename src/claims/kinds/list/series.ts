// The claim that a series in a sentence is whole: "Claude, Codex and Gemini". What it lists may be anything, so the proof
// is that the README had the same series, and gained a member.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { onceForEachText } from '../../../text/once.js';
import { inFolder } from '../../../text/paths.js';
import { capitalised, listed } from '../../../text/wording.js';
import type { Text } from '../../../texts/index.js';
import type { ClaimKind } from '../../claim.js';

const README = 'README.md';

const WORD = String.raw`[*\x60]*\w[\w.:/+-]*(?<![.:])[*\x60]*`;
const ITEM = `${WORD}(?: (?!and |or )${WORD}){0,2}`;
/** Three items or more, or two names that fill their brackets. */
const SERIES = new RegExp(
  String.raw`(?<![\w*\x60.:/+-])${ITEM}(?:, (?!and |or )${ITEM}){1,30}(?:,? (?:and|or) |, )${ITEM}|\((?![a-z])${ITEM}, ${ITEM}\)`,
  'g',
);

/** Each item as its words. The first and the last may hold words of the sentence around them. */
type Items = string[][];

export const seriesIn = onceForEachText((text) =>
  Array.from(text.matchAll(SERIES), ({ 0: written, index: start }) => ({
    written,
    start,
    items: written.split(/,? (?:and|or) |, /).map((item) => item.match(/\w[\w.:/+-]*/g) ?? []),
  })),
);

const isSame = (a: string[], b: string[]): boolean => a.some((word) => b.includes(word));

/** What `other` has besides all of `items`, in their order. Undefined when it lacks one of them. */
function extrasOf(other: Items, items: Items): Items | undefined {
  let next = 0;
  const extras = other.filter((item) => !(isSame(item, items[next] ?? []) && ++next));
  return next === items.length ? extras : undefined;
}

const extrasIn = (text: string, items: Items): Items[] =>
  seriesIn(text)
    .map((other) => extrasOf(other.items, items))
    .filter((extras) => extras !== undefined);

/** The members that `after` adds to a series that `before` had whole. */
export function gainedBy(before: string, after: string, items: Items): string[] {
  const [had, has] = [extrasIn(before, items), extrasIn(after, items)];
  if (had.length === 0 || had.some(({ length }) => length > 0)) return [];
  return (has.find(({ length }) => length > 0) ?? []).map((item) => item.join(' '));
}

const readmeOf = (snapshot: Snapshot, { folder }: Text): string => snapshot.text(inFolder(folder, README)) ?? '';
const isOutgrown = (snapshot: Snapshot, file: Text, items: Items): boolean =>
  extrasIn(readmeOf(snapshot, file), items).some(({ length }) => length > 0);

export const seriesClaims: ClaimKind<Items> = {
  id: 'series',
  find: (file, snapshot) =>
    (file.role ? [] : seriesIn(file.text))
      .filter(({ items }) => isOutgrown(snapshot, file, items))
      .map(({ written: subject, start, items: target }) => {
        return { file, span: { start, end: start + subject.length }, subject, target, clarity: 'faint' };
      }),
  resolve: ({ file, target }, snapshot) =>
    isOutgrown(snapshot, file, target)
      ? { status: 'missing' }
      : { status: 'found', file: inFolder(file.folder, README) },
  loss({ file, target }, { snapshot, parents }) {
    const gains = parents.map((parent) => gainedBy(readmeOf(parent, file), readmeOf(snapshot, file), target));
    const added = gains[0]?.filter((member) => gains.every((each) => each.includes(member))) ?? [];
    if (added.length === 0) return undefined;
    return {
      explain: ({ did }) => ({
        message: `${capitalised(did('include'))} ${listed(added)} in the same series in ${inFolder(file.folder, README)}.`,
        hint: 'Add it here, or point to the README.',
      }),
    };
  },
  explain: () => ({ message: 'The README has more in this series.', hint: 'Add it here, or point to the README.' }),
};
