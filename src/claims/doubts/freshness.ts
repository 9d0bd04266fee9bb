import { replaceCode } from '../../markdown/code-spans.js';
import type { InstructionFile } from '../../instructions/discover.js';
import type { Change } from '../../repo/change/change.js';
import { formerPath } from '../../repo/change/moves.js';
import { Snapshot } from '../../repo/snapshot/snapshot.js';
import type { Span } from '../../text/edits.js';
import { isMarkdown } from '../../text/file-kinds.js';
import { lineAround, locator, splitLines } from '../../text/lines.js';
import { onceForEachText } from '../../text/once.js';

/**
 * Whether the change itself wrote the line at `span`. Whoever writes of a thing while removing it is telling of the
 * removal, in whatever words. A line in which only code or paths were edited is not new.
 */
export function isWrittenBy(change: Change, file: InstructionFile, span: Span): boolean {
  if ((change.paths.get(file.path) ?? 'deleted') === 'deleted') return false;
  return change.parents[0].memo(file, () => freshnessTest(change, file))(span);
}

/**
 * Whether the line at `span` was worded after the change, by someone who may have known of it. Undefined if the text
 * had another path then.
 */
export function isWordedSince({ snapshot }: Change, file: InstructionFile, { start, end }: Span): boolean | undefined {
  const then = snapshot.text(file.path);
  if (then === undefined) return undefined;
  if (then === file.text) return false;
  const { before, after } = lineAround(file.text, { start, end });
  const { words } = wordingOf(before + file.text.slice(start, end) + after);
  return !splitLines(then).some((line) => wordingOf(line).words === words);
}

/** A line without its code and paths. One long line may hold many claims. */
const wordingOf = onceForEachText((line) => ({
  words: replaceCode(line, ' ')
    .replace(/\S+/g, (word) => (/[`/]|\.\w/.test(word) ? '' : word))
    .replace(/\s+/g, ''),
}));

function freshnessTest(
  { paths, snapshot, parents, moves }: Change,
  { path, text }: InstructionFile,
): (span: Span) => boolean {
  const former = paths.get(path) === 'added' ? formerPath(moves(), path) : path;
  // A change that edits many texts would otherwise start git for each of them.
  snapshot.memo(freshnessTest, () => {
    const documents = [...paths.keys()].filter((each) => paths.get(each) === 'modified' && isMarkdown(each));
    Snapshot.preloadAll([...parents, snapshot], documents);
  });
  const oldLines = parents.flatMap((parent) => splitLines(parent.text(former ?? path) ?? ''));
  const old = new Map<string, string>();
  for (const line of oldLines) old.set(wordingOf(line).words, `${old.get(wordingOf(line).words) ?? ''}\n${line}`);
  const [lines, locate] = [splitLines(text), locator(text)];
  // For a change in the past, the line may have been edited since, so its version of that time is looked for.
  const then = snapshot.text(path) ?? '';
  const linesThen = then === text ? undefined : splitLines(then);
  return ({ start, end }) => {
    const named = text.slice(start, end);
    const versions = linesThen?.filter((line) => line.includes(named)) ?? [lines[locate(start).line - 1]];
    return !versions.some((line = '') => old.get(wordingOf(line).words)?.includes(named));
  };
}
