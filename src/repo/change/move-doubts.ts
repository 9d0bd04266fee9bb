// Git calls any two files a move that are half alike, even if all they share is a licence header. This tells the moves
// that are certain from those guesses. Each function gives the reason to doubt, as a clause, or undefined.
import { posix } from 'node:path';
import { isCommonName, isMarkdown, isSource } from '../../text/file-kinds.js';
import { isPutAside } from '../../text/file-roles.js';
import { groupedBy } from '../../text/groups.js';
import { splitLines } from '../../text/lines.js';
import { onceForEachText } from '../../text/once.js';
import { folderOf, nameOf } from '../../text/paths.js';
import { type Change, pathsWith } from './change.js';
import { formerPath } from './moves.js';

/** The share of lines that code or a document must keep under its old name. A move alone changes imports and links. */
const KEPT = 0.8;
/** A file that has this share of the old one's lines may as well be its successor. */
const RIVAL = 0.5;
/** So many files answer for a large folder. */
const SAMPLE = 20;

/** For a file that `change.moves()` lists. */
export function doubtAboutMove(change: Change, from: string): string | undefined {
  return change.snapshot.memo(`doubt about the move of ${from} in ${change.sides.join(' ')}`, () => {
    const to = change.moves().get(from) ?? from;
    if (isPutAside(from, to)) return 'it may only have been put aside';
    if (posix.extname(from) !== posix.extname(to) && !(isSource(from) && isSource(to)))
      return 'it is another kind of file';
    // Such a file is known by its folder: "the README of the server".
    if (isCommonName(nameOf(from)) && nameOf(from) === nameOf(to) && change.snapshot.kind(folderOf(from)))
      return 'its folder stayed';
    return doubtAboutContent(change, from, to) ?? doubtAboutRivals(change, from, to);
  });
}

/** For a folder whose files `movedFolder` found in `to`. */
export function doubtAboutFolderMove(change: Change, from: string, to: string): string | undefined {
  if (isPutAside(from, to)) return 'it may only have been put aside';
  const [parent] = change.parents;
  const files = parent.files(from).slice(0, SAMPLE);
  const places = files.map((path) => to + path.slice(from.length));
  parent.preload(files);
  change.snapshot.preload(places);
  const telling = files.filter((path) => linesOf(path, parent.text(path)).size > 0 || parent.text(path) === undefined);
  const whole = telling.filter((path) => !doubtAboutContent(change, path, to + path.slice(from.length)));
  return whole.length * 2 > telling.length ? undefined : 'it does not hold most of the files as they were';
}

/** What a repair that follows the move says for itself. */
export function basisOfMove(from: string, to: string, doubt?: string): { reason: string; isCertain: boolean } {
  return {
    reason: doubt ? `${to} may have replaced ${from}, but ${doubt}` : `${from} moved to ${to}`,
    isCertain: !doubt,
  };
}

function doubtAboutContent({ parents: [parent], snapshot }: Change, from: string, to: string): string | undefined {
  const [old, now] = [parent.text(from), snapshot.text(to)];
  if (old === undefined || now === undefined)
    return parent.blobId(from) === snapshot.blobId(to) ? undefined : 'the two could not be compared';
  const [before, after] = [linesOf(from, old), linesOf(to, now)];
  if (before.size === 0) return 'the file held nothing of its own';
  // One line tells the settings for staging from those for production.
  const needed = nameOf(from) === nameOf(to) && (isSource(to) || isMarkdown(to)) ? KEPT : 1;
  return Math.min(shareIn(before, after), shareIn(after, before)) >= needed ? undefined : 'their contents differ';
}

/** A file that was split or copied has several successors. */
function doubtAboutRivals(change: Change, from: string, to: string): string | undefined {
  const { parents, snapshot } = change;
  const before = linesOf(from, parents[0].text(from));
  // A file that came from elsewhere is a rival only under the same name.
  const added = snapshot.memo(`rivals in ${change.sides.join(' ')}`, () =>
    groupedBy(pathsWith(change, 'added'), (path) =>
      formerPath(change.moves(), path) ? `/${nameOf(path)}` : posix.extname(path),
    ),
  );
  const rivals = [`/${nameOf(to)}`, posix.extname(to)]
    .flatMap((key) => added.get(key) ?? [])
    .filter((path) => path !== to);
  snapshot.preload(rivals);
  const keptIn = (path: string): number => shareIn(before, linesOf(path, snapshot.text(path)));
  const needed = keptIn(to) === 1 ? 1 : RIVAL;
  const rival = rivals.find((path) => keptIn(path) >= needed);
  return rival && `${rival} has the same lines`;
}

const COMMENT = /^[ \t]*(?:\/\*[^]*?(?:\*\/|(?![^]))|(?:\/\/|#(?![a-z[])|-- ).*)/gm;
/** A skill or a subagent is renamed together with its file. */
const COMMENT_OR_NAME = /<!--[^]*?(?:-->|(?![^]))|^name:.*/gm;

const linesWithout = (noise: RegExp): ((text: string) => Set<string>) =>
  onceForEachText((text) => new Set(splitLines(text.replace(noise, '')).flatMap((line) => line.trim() || [])));
const [codeLines, documentLines] = [linesWithout(COMMENT), linesWithout(COMMENT_OR_NAME)];

/** Without blank lines and comments, where licence headers stand. */
function linesOf(path: string, text = ''): ReadonlySet<string> {
  return isMarkdown(path) ? documentLines(text) : codeLines(text);
}

function shareIn(lines: ReadonlySet<string>, others: ReadonlySet<string>): number {
  return [...lines].filter((line) => others.has(line)).length / Math.max(1, lines.size);
}
