// What a count in a text may be counting: the members of folders, or the items of a list in a catalogue.
import { COUNTER_WORD, NUMBER_WORDS } from '../../../language/common-names.js';
import { pathsNamed } from '../../../repo/snapshot/names.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isForeign, isTest } from '../../../text/file-roles.js';
import { asRecord, parseJson } from '../../../text/json.js';
import { lineAround } from '../../../text/lines.js';
import { isWithin, nameOf } from '../../../text/paths.js';
import { FEWEST, memberAt, membersOf } from './members.js';

export interface Count {
  start: number;
  /** The number as it is written, and with the words that follow it. */
  subject: string;
  words: string;
  number: number;
  noun: string;
  /** The nearest one that its line names. */
  folder?: string;
}

export interface Tally {
  /** In words for a message. */
  place: string;
  sort?: string;
  size: number;
}

/** A number, up to two words, and a plural: "4 built-in plugins". Or a number and a counter word. */
const COUNT = new RegExp(
  String.raw`(?<![\w.,+~≥>/–-])(\d{1,4}|${NUMBER_WORDS.join('|')})\**(?: (?:[\w-]+ ){0,2}?([a-z]{3,}s)\b(?![/.-]\w)| ?${COUNTER_WORD})`,
  'gi',
);
/** The same as a title has it: "Skills (47)". */
const COUNT_AFTER =
  /(?<=^(?:#{1,6} [^\n(]{0,40}|(?:[-| ]{0,4}\*\*|\| )(?:[\w-]{1,20} )?)\b([a-z]{3,20}s)\** \()\d{1,4}(?=\))/gim;
/** `plugins/` or `plugins/*.go`, and not a file in it. */
const FOLDER = /(?<![\w./-])[\w.][\w./-]*(?=\/(?![\w.{<[-]))/g;
/** In characters: how far from a count its folder may be named. */
const NEAR = 100;
/** A JSON file that says what the repository offers, such as a marketplace of plugins. */
export const CATALOGUE = /(?:marketplace|registry|catalog(?:ue)?|manifest)\.json/;

/** By name, the length of each list at the top of a catalogue. */
export function listsIn(snapshot: Snapshot, path: string): Map<string, number> {
  return snapshot.memo(`lists in ${path}`, () => {
    const entries = Object.entries(asRecord(parseJson(snapshot.text(path) ?? '').value));
    return new Map(entries.flatMap(([key, value]) => (Array.isArray(value) ? [[key, value.length]] : [])));
  });
}

export function countsIn(text: string): Count[] {
  const all = [
    ...Array.from(text.matchAll(COUNT), ({ 0: words, 1: subject = '', 2: noun = 'members', index: start }) => ({
      words,
      subject,
      noun,
      start,
    })),
    ...Array.from(text.matchAll(COUNT_AFTER), ({ 0: subject, 1: noun = '', index: start }) => ({
      words: `${subject})`,
      subject,
      noun,
      start,
    })),
  ];
  return all.flatMap(({ words, subject, noun, start }) => {
    const number = Number(subject) || NUMBER_WORDS.indexOf(subject.toLowerCase());
    const { before, after } = lineAround(text, { start, end: start + words.length }, NEAR);
    const folder = (before.match(FOLDER)?.at(-1) ?? after.match(FOLDER)?.[0])?.replace(/^\.\//, '');
    return number > FEWEST.listed ? { start, subject, words, number, noun: noun.toLowerCase(), folder } : [];
  });
}

/** What the count may be of, within `scope`, the likeliest first. */
export function talliesOf(snapshot: Snapshot, scope: string, { noun, folder = '' }: Count): Tally[] {
  const isOwn = (path: string): boolean => isWithin(path, scope) && !isForeign(`${path}/`);
  const foldersCalled = (name: string): string[] =>
    pathsNamed(snapshot, name).filter((path) => snapshot.kind(path) === 'folder' && isOwn(path));
  const inCatalogues = snapshot
    .endingIn(CATALOGUE)
    .filter((path) => isOwn(path) && !isTest(path))
    .flatMap((place) => ({ place, size: listsIn(snapshot, place).get(noun) ?? 0 }));
  const named = foldersCalled(nameOf(folder)).filter((path) => `/${path}`.endsWith(`/${folder}`));
  // All such folders count together, as the skills of several plugins do, and each by its commonest sort of member.
  const namesakes = noun === 'files' ? [] : foldersCalled(noun).filter((path) => !isTest(`${path}/`));
  const together = {
    place: namesakes.length > 1 ? `the folders called ${noun}` : `${namesakes[0]}/`,
    size: namesakes.reduce((sum, path) => sum + Math.max(0, ...sizesOf(snapshot, path).map(({ size }) => size)), 0),
  };
  return [
    ...inCatalogues,
    ...(named.length > 1 ? [] : named).flatMap((path) => sizesOf(snapshot, path)),
    together,
  ].filter(({ size }) => size > 0);
}

function sizesOf(snapshot: Snapshot, folder: string): Tally[] {
  return snapshot.memo(`sizes of ${folder}`, () => {
    const sorts = new Set(snapshot.files(folder).flatMap((path) => memberAt(folder, path)?.sort ?? []));
    return Array.from(sorts, (sort) => ({ place: `${folder}/`, sort, size: membersOf(snapshot, folder, sort).length }));
  });
}
