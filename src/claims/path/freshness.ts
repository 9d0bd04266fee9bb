import { replaceCode } from '../../markdown/code-spans.js';
import type { InstructionFile } from '../../instructions/discover.js';
import type { Change } from '../../repo/change.js';
import type { Span } from '../../text/edits.js';
import { locator, splitLines } from '../../text/lines.js';

/**
 * Whether the change itself wrote the line at `span`. Whoever writes of a path while removing it is telling of the
 * removal, in whatever words. A line in which only paths were edited is not new.
 */
export function isFresh(change: Change, file: InstructionFile, span: Span): boolean {
  if ((change.paths.get(file.path) ?? 'deleted') === 'deleted') return false;
  return change.parents[0].memo(file, () => freshnessTest(change, file))(span);
}

function freshnessTest(
  { paths, snapshot, parents, moves }: Change,
  { path, text }: InstructionFile,
): (span: Span) => boolean {
  const wording = (line = ''): string =>
    replaceCode(line, ' ')
      .replace(/\S+/g, (word) => (/[`/]|\.\w/.test(word) ? '' : word))
      .replace(/\s+/g, '');
  const former = paths.get(path) === 'added' ? [...moves()].find(([, to]) => to === path)?.[0] : path;
  const oldLines = parents.flatMap((parent) => splitLines(parent.text(former ?? path) ?? ''));
  const old = new Map<string, string>();
  for (const line of oldLines) old.set(wording(line), `${old.get(wording(line)) ?? ''}\n${line}`);
  const [lines, locate] = [splitLines(text), locator(text)];
  // For a change in the past, the line may have been edited since, so its version of that time is looked for.
  const then = snapshot.text(path) ?? '';
  return ({ start, end }) => {
    const named = text.slice(start, end);
    const versions =
      then === text ? [lines[locate(start).line - 1]] : splitLines(then).filter((line) => line.includes(named));
    return !versions.some((line) => old.get(wording(line))?.includes(named));
  };
}
