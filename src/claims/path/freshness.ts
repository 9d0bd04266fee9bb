import type { InstructionFile } from '../../instructions/discover.js';
import type { Change } from '../../repo/change.js';
import type { Span } from '../../text/edits.js';
import { locator, splitLines } from '../../text/lines.js';

/**
 * Whether the change itself wrote the line at `span`. Whoever writes of a path while removing it is telling of the
 * removal, in whatever words. A line in which only paths were edited is not new.
 */
export function isFresh(change: Change, file: InstructionFile, span: Span): boolean {
  if (!change.paths.has(file.path)) return false;
  return change.parents[0].memo(file, () => freshnessTest(change, file))(span);
}

function freshnessTest({ paths, parents, moves }: Change, { path, text }: InstructionFile): (span: Span) => boolean {
  const wording = (line = ''): string =>
    line.replace(/`[^`]*`|\S+/g, (word) => (/[`/]|\.\w/.test(word) ? '' : word)).replace(/\s+/g, '');
  const former = paths.get(path) === 'added' ? [...moves()].find(([, to]) => to === path)?.[0] : path;
  const oldLines = parents.flatMap((parent) => splitLines(parent.text(former ?? path) ?? ''));
  const [lines, locate] = [splitLines(text), locator(text)];
  const old = new Map<string, string>();
  for (const line of oldLines) old.set(wording(line), `${old.get(wording(line)) ?? ''}\n${line}`);
  return ({ start, end }) => !old.get(wording(lines[locate(start).line - 1]))?.includes(text.slice(start, end));
}
