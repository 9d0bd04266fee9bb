// Gives an agent the instructions for a file that its host does not load. Loaded only where there may be some.
import { type LocalInstructions, localInstructions, type HostContext } from '../instructions/missed.js';
import type { WalkedFile } from '../instructions/imports.js';
import { GuardError } from '../text/errors.js';
import { splitLines } from '../text/lines.js';
import { printable } from '../text/wording.js';
import { type Item, MOST_CHARACTERS } from './briefing.js';
import type { Memory } from './memory.js';

/** `isSeen`: the host knows that the files were touched, and has loaded what it loads for them. */
export function instructionItems(
  hostContext: HostContext,
  paths: readonly string[],
  isSeen: boolean,
  memory: Memory,
): Item[] {
  const realPath = (path: string): string => hostContext.files.realPath(path) ?? path;
  const touched = new Set(paths.map(realPath));
  const items = new Map<string, Item>();
  for (const { onDemand, missed } of paths.flatMap((path) => unlessRefused(hostContext, path))) {
    for (const file of [...onDemand, ...missed]) {
      const hasArrived = touched.has(realPath(file.path)) || (isSeen && onDemand.includes(file));
      for (const text of piecesOf(file)) {
        const key = `${realPath(file.path)} ${text}`;
        if (hasArrived) memory.remember(key);
        else items.set(key, { key, heading: `\n# From ${printable(file.path)}`, text });
      }
    }
  }
  return [...items.values()];
}

/** A rule's pattern that is past a limit must not keep the map's notes from the agent. `context` names it. */
function unlessRefused(hostContext: HostContext, path: string): LocalInstructions[] {
  try {
    return [localInstructions(hostContext, path)];
  } catch (error) {
    if (error instanceof GuardError) return [];
    throw error;
  }
}

/** Whole lines, in pieces that a briefing does not shorten, so that a long file can continue in the next answer. */
function piecesOf({ text, imports }: WalkedFile): string[] {
  if (text.includes('\0')) return [];
  const importLines = new Set(imports.map(({ start, end }) => text.slice(start, end)));
  const lines = splitLines(text.trim())
    .filter((line) => !importLines.has(line))
    .flatMap((line) => printable(line).match(new RegExp(`.{1,${MOST_CHARACTERS.item / 2}}`, 'gsu')) ?? ['']);
  const pieces: string[] = [];
  for (const line of lines) {
    const longer = `${pieces.at(-1)}\n${line}`;
    if (pieces.length > 0 && longer.length <= MOST_CHARACTERS.item) pieces[pieces.length - 1] = longer;
    else pieces.push(line);
  }
  return pieces.filter((piece) => piece.trim() !== '');
}
