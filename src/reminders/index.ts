// What to put before someone who reads or changes files: the map's notes, the lines of the instructions that are about
// those files, and the headers of the generated ones. The commit, `read`, an agent's hook and a pull request all ask here.
import type { Config } from '../config/config.js';
import { instructionTest } from '../instructions/names.js';
import { ignoredMapNotice } from '../map/ignored.js';
import { loadMap, loadMapOnDisk } from '../map/load.js';
import { notesOnChange, type Section } from '../map/notes.js';
import type { Change } from '../repo/change/change.js';
import { findCommit } from '../repo/repository.js';
import { type Binding, linesAbout, type Reminder } from './binding.js';
import { type FileSource, generatedIn, headersAmong } from './generated.js';
import { takeTurns } from './held-back.js';
import { isForCommit, linesOnChange } from './on-change.js';
import { savedBindings } from './saved.js';

export type { Reminder };

export interface CommitReminders {
  sections: Section[];
  lines: Reminder[];
  /** That the notes come from a map that git ignores. */
  notice?: string;
  /** The commit that the change starts from; undefined before the first. Costs a call to git. */
  base(): string | undefined;
}

/** The most pressing first. */
const KINDS: Reminder['kind'][] = ['hands-off', 'follow-up', 'rule', 'advice', 'description'];

/** For files of the working tree, or of a commit. Rules come before descriptions. */
export async function linesFor(source: FileSource, config: Config, paths: readonly string[]): Promise<Reminder[]> {
  const bindings = await bindingsFrom(source, config, paths);
  return inOrder(await headersAmong(source, paths), linesAbout(bindings, paths));
}

/** The same for a change, less the rules that it has kept. */
export async function linesForChange(change: Change, config: Config): Promise<Reminder[]> {
  const source = change.kind === 'range' ? change.snapshot : change.snapshot.repository;
  return notKept(await bindingsFrom(source, config, [...change.paths.keys()]), change, source);
}

/** From the files on disk, so that a note or a rule just written is shown. A map that is not there is the staged one. */
export async function remindersAtCommit(change: Change, config: Config): Promise<CommitReminders> {
  const { snapshot } = change;
  const { repository } = snapshot;
  const onDisk = loadMapOnDisk(repository.root, config);
  const map = onDisk?.data ? onDisk : (loadMap(snapshot, config) ?? onDisk);
  const sections = map?.data ? notesOnChange(map, change) : [];
  const mayBeIgnored = map && sections.length > 0 && !snapshot.bytes(map.path);

  // An edit of the instructions alone need not wait for them to be read again.
  const isInstructions = instructionTest(config);
  const paths = [...change.paths.keys()].filter((path) => !isInstructions(path));
  const bindings = paths.length > 0 ? await savedBindings(repository, config, paths, { descriptions: false }) : [];
  const due = (await notKept(bindings, change, repository)).filter((line) => isForCommit(line, change));
  return {
    sections,
    lines: takeTurns(repository, withoutNoted(due, sections)),
    notice: mayBeIgnored ? ignoredMapNotice(repository, map.path) : undefined,
    base: () => findCommit(repository, 'HEAD')?.slice(0, 12),
  };
}

/** `init` and `learn` may have put the same warning in the map and in the instructions. */
export function withoutNoted(lines: readonly Reminder[], sections: readonly Section[]): Reminder[] {
  const isRepeatOf = (note: string, text: string): boolean => {
    const words = note.toLowerCase().match(/\p{L}{4,}/gu) ?? [];
    return words.length > 1 && words.filter((word) => text.toLowerCase().includes(word)).length >= words.length * 0.6;
  };
  return lines.filter(
    ({ kind, text, paths: [path = ''] }) =>
      kind === 'description' ||
      !sections.some(
        ({ paths, notes }) =>
          paths.includes(path) && notes.some((note) => note.kind !== 'check' && isRepeatOf(note.text, text)),
      ),
  );
}

async function bindingsFrom(source: FileSource, config: Config, paths: readonly string[]): Promise<Binding[]> {
  return 'root' in source
    ? savedBindings(source, config, paths)
    : (await import('./bind.js')).bindingsOf(source, config);
}

async function notKept(bindings: readonly Binding[], change: Change, source: FileSource): Promise<Reminder[]> {
  const { likely, alone } = await generatedIn(source, change);
  return inOrder(alone, linesOnChange(bindings, change, likely));
}

/** Each file gets one "do not edit": the rule of the nearest instructions, or else its own header. */
function inOrder(headers: readonly Reminder[], lines: readonly Reminder[]): Reminder[] {
  const told = new Set<string>();
  const isNews = ({ kind, paths }: Reminder): boolean => {
    if (kind !== 'hands-off') return true;
    const isUntold = paths.some((path) => !told.has(path));
    for (const path of paths) told.add(path);
    return isUntold;
  };
  return [...lines, ...headers].filter(isNews).sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}
