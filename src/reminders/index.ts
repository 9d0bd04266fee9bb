// What to put before someone who reads or changes files: the map's notes, the lines of the instructions that are about
// those files, and the headers of the generated ones. The commit, `read`, an agent's hook and a pull request all ask here.
import type { Config } from '../config/config.js';
import { instructionTest } from '../instructions/names.js';
import { ignoredMapNotice } from '../map/ignored.js';
import { loadMap, loadMapOnDisk } from '../map/load.js';
import { notesOnChange, type Section } from '../map/notes.js';
import { type Change, pathsWith } from '../repo/change/change.js';
import { HEADER_BYTES, readStart } from '../repo/disk/file-start.js';
import { findCommit, type Repository } from '../repo/repository.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { isAnyLockfile } from '../text/file-kinds.js';
import { type Binding, editedByHand, linesAbout, linesOnChange, type Reminder } from './binding.js';
import { takeTurns } from './held-back.js';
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

/** More files than this are no edit by hand. */
const MOST_HEADERS = 20;
/** The most pressing first. */
const KINDS: Reminder['kind'][] = ['hands-off', 'follow-up', 'rule', 'advice', 'description'];

/** For files of the working tree, or with `snapshot` for those of a commit. Rules come before descriptions. */
export async function linesFor(
  source: Repository | Snapshot,
  config: Config,
  paths: readonly string[],
): Promise<Reminder[]> {
  const bindings = await bindingsFrom(source, config, paths);
  return withHeaders(linesAbout(bindings, paths), paths.length > MOST_HEADERS ? [] : paths, source);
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
  const lines = await notKept(bindings, change, repository);
  return {
    sections,
    lines: takeTurns(
      repository,
      withoutNoted(lines, sections).filter(({ kind }) => kind !== 'advice'),
    ),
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

async function bindingsFrom(
  source: Repository | Snapshot,
  config: Config,
  paths: readonly string[],
): Promise<Binding[]> {
  return 'root' in source
    ? savedBindings(source, config, paths)
    : (await import('./bind.js')).bindingsOf(source, config);
}

async function notKept(
  bindings: readonly Binding[],
  change: Change,
  source: Repository | Snapshot,
): Promise<Reminder[]> {
  const modified = change.paths.size > MOST_HEADERS ? [] : pathsWith(change, 'modified');
  const generated = modified.filter((path) => mayHaveHeader(source, path));
  const others = [...change.paths.keys()].filter((path) => !generated.includes(path));
  return withHeaders(linesOnChange(bindings, change, generated), editedByHand(generated, others), source);
}

/** A file's own header is added unless a rule already says not to edit the file. */
async function withHeaders(
  lines: Reminder[],
  paths: readonly string[],
  source: Repository | Snapshot,
): Promise<Reminder[]> {
  const told = lines.flatMap((line) => (line.kind === 'hands-off' ? line.paths : []));
  const headers = new Map<string, Reminder>();
  for (const file of paths.filter((path) => !told.includes(path) && mayHaveHeader(source, path))) {
    const header = (await import('./header.js')).headerOf(file, startOf(source, file));
    if (!header) continue;
    const { line, text } = header;
    if (!headers.has(text)) headers.set(text, { file, line, text, kind: 'hands-off', paths: [] });
    headers.get(text)?.paths.push(file);
  }
  return [...headers.values(), ...lines].sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind));
}

/** Spares most commits the loading of the lexicons. */
function mayHaveHeader(source: Repository | Snapshot, path: string): boolean {
  return !isAnyLockfile(path) && /generated/i.test(startOf(source, path));
}

function startOf(source: Repository | Snapshot, path: string): string {
  return 'root' in source
    ? readStart(source.root, path, HEADER_BYTES)
    : (source.text(path)?.slice(0, HEADER_BYTES) ?? '');
}
