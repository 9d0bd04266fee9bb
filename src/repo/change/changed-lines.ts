// The lines that a change removes and adds, by file. In a merge they are those against the first parent.
import { LIMITS } from '../../text/limits.js';
import { isAnyLockfile, isHandWritten } from '../../text/file-kinds.js';
import { splitLines } from '../../text/lines.js';
import type { Change } from './change.js';
import { tryGit } from '../git/git.js';
import { Snapshot } from '../snapshot/snapshot.js';

/** A run of lines that went, and those that came in their place. They have no line ends. */
export interface Hunk {
  /** The nearest line above that starts a definition, as git picks it; '' when there is none. */
  heading: string;
  removed: string[];
  added: string[];
}

/** Overrides the settings with which a user's config could reshape a patch. hooks/launch repeats them. */
const PATCH = [
  ...['-c', 'core.bigFileThreshold=1m', 'diff', '--no-color', '--no-relative', '--no-ext-diff', '--no-renames'],
  ...['--no-textconv', '--no-prefix', '--unified=0', '--inter-hunk-context=0', '--submodule=short'],
];
/** More paths may not fit on a command line. */
const MOST_ARGUMENTS = 150;
const FEW_PATHS = 30;
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/**
 * The hunks of each of `paths` that the change holds. It costs one call to git, or none in the pre-commit hook. A binary
 * file has no hunks, nor has one that cannot be read or lies past `LIMITS.patchBytes` of the patch.
 */
export function changedLines(change: Change, paths: Iterable<string> = change.paths.keys()): Map<string, Hunk[]> {
  if (change.undoes) {
    const reversed = (hunk: Hunk): Hunk => ({ ...hunk, removed: hunk.added, added: hunk.removed });
    return new Map(Array.from(changedLines(change.undoes, paths), ([path, hunks]) => [path, hunks.map(reversed)]));
  }
  const known = change.snapshot.memo(changedLines, () => new Map<string, Hunk[]>());
  const asked = [...paths].filter((path) => change.paths.has(path));
  const wanted = asked.filter((path) => !known.has(path));
  if (wanted.length > 0) {
    const sections = sectionsFor(change, wanted);
    for (const path of wanted) {
      const section = sections.get(path);
      // Git leaves out an untracked file, and takes UTF-16 for binary.
      const isUntracked = change.kind === 'working' && change.paths.get(path) !== 'modified' && !section;
      const isSkipped = section?.includes('\nBinary files ') && isHandWritten(path);
      known.set(path, isUntracked || isSkipped ? compareTexts(change, path) : hunksOf(section ?? ''));
    }
  }
  return new Map(asked.map((path) => [path, known.get(path) ?? []]));
}

/** Each kind of claim asks about other files, so the first call to git reads nearly all of a small change. */
function sectionsFor(change: Change, wanted: readonly string[]): Map<string, string> {
  const { patch, paths, snapshot } = change;
  if (patch === undefined && (paths.size > FEW_PATHS || wanted.some(isAnyLockfile)))
    return sectionsOf(patchOf(change, wanted));
  return snapshot.memo(sectionsFor, () =>
    sectionsOf(
      patch ??
        patchOf(
          change,
          [...paths.keys()].filter((path) => !isAnyLockfile(path)),
        ),
    ),
  );
}

function patchOf({ snapshot, parents: [parent], paths: statuses, sides }: Change, paths: readonly string[]): string {
  const run = (only: readonly string[]): ReturnType<typeof tryGit> =>
    tryGit(snapshot.repository.root, [...PATCH, ...sides, '--', ...only], { maxBytes: LIMITS.patchBytes });
  const { ok, stdout } = run(paths.length > MOST_ARGUMENTS ? [] : paths);
  if (ok || stdout.length >= LIMITS.patchBytes) return stdout.toString();
  // Git gives up at the first blob that a partial clone lacks.
  Snapshot.preloadAll([parent, snapshot], paths);
  const readable = paths.filter(
    (path) =>
      (statuses.get(path) === 'added' || parent.bytes(path)) &&
      (statuses.get(path) === 'deleted' || snapshot.bytes(path)),
  );
  let patch = '';
  for (let at = 0; at < readable.length && patch.length < LIMITS.patchBytes; at += MOST_ARGUMENTS)
    patch += run(readable.slice(at, at + MOST_ARGUMENTS)).stdout.toString();
  return patch;
}

function sectionsOf(patch: string): Map<string, string> {
  const sections = new Map<string, string>();
  for (const section of `\n${patch}`.split('\ndiff --git ').slice(1)) {
    // The first line has the path twice. A file that becomes a link has two sections.
    const path = unquoted(section.slice(0, section.indexOf('\n') >> 1));
    sections.set(path, `${sections.get(path) ?? ''}${section}\n`);
  }
  return sections;
}

/** Git quotes an unusual path as C does. */
function unquoted(path: string): string {
  if (!path.startsWith('"')) return path;
  const bytes = Buffer.from(path.slice(1, -1))
    .toString('latin1')
    .replace(/\\(\d{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
  return Buffer.from(bytes, 'latin1').toString();
}

function hunksOf(section: string): Hunk[] {
  const hunks: Hunk[] = [];
  let hunk: Hunk | undefined;
  for (const line of section.split(/\r?\n/)) {
    const content = line.slice(line[1] === '\uFEFF' ? 2 : 1);
    if (line.startsWith('@@ '))
      hunks.push((hunk = { heading: line.slice(line.indexOf(' @@') + 4), removed: [], added: [] }));
    else if (line.startsWith('index ')) hunk = undefined;
    else if (line.startsWith('-')) hunk?.removed.push(content);
    else if (line.startsWith('+')) hunk?.added.push(content);
  }
  return hunks;
}

/** One hunk, of the lines that only one side has. */
function compareTexts({ snapshot, parents: [parent], paths }: Change, path: string): Hunk[] {
  const texts = [paths.get(path) === 'added' ? '' : parent.text(path), snapshot.text(path)];
  if (texts.some((text) => text?.includes('\0'))) return [];
  const [before = [], after = []] = texts.map((text) => (text ? splitLines(text.replace(/\r?\n$/, '')) : []));
  const [had, has] = [new Set(before), new Set(after)];
  return [
    { heading: '', removed: before.filter((line) => !has.has(line)), added: after.filter((line) => !had.has(line)) },
  ];
}
