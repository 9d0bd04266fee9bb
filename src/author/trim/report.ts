// The result of `trim` as text, for the terminal and for MCP.
import type { Invocation } from '../../text/hint.js';
import { count, grouped, listed, printable, shortened } from '../../text/wording.js';
import type { Deletion } from './deletions.js';
import { isStillOver, type MovedText, type TrimmedFile, type TrimResult } from './result.js';

export function deletionLine({ line, text, reason }: Deletion): string {
  return printable(`  line ${line}: ${shortened(text.trim(), 80)}  (${reason})`);
}

export function moveLine({ title, line, lastLine, to, saved, kept, rulesMoved, everyday }: MovedText): string {
  const notes = [
    `saves ${count(saved, 'line')}`,
    kept > 0 && `${grouped(kept)} also ${kept === 1 ? 'stays' : 'stay'}`,
    rulesMoved > 0 && `takes along ${count(rulesMoved, 'prohibition')}`,
    everyday && 'moves only to reach the cap',
  ];
  return printable(
    `  lines ${line}-${lastLine}: ${shortened(title, 50) || 'the opening'} → ${to}  (${notes.filter(Boolean).join('; ')})`,
  );
}

/** "AGENTS.md: 184 → 106 of 120 lines, 14 free." */
export function standing({ path, copies, linesBefore, lines, maxLines }: TrimmedFile): string {
  const room = lines > maxLines ? `${grouped(lines - maxLines)} over` : `${grouped(maxLines - lines)} free`;
  const sizes = `${grouped(linesBefore)} → ${grouped(lines)} of ${count(maxLines, 'line')}`;
  return printable(`${listed([path, ...copies], Infinity)}: ${sizes}, ${room}.`);
}

export function trimBlocks(
  { files, changes, findings }: TrimResult,
  dryRun: boolean,
  invocation: Invocation,
): (string | string[])[] {
  if (files.length === 0) return ['agents-guard: nothing to trim; no file is over its cap.'];
  const blocks = files.flatMap((file) => {
    const { deleted, moved, deadLinks } = file;
    const path = printable(file.path);
    return [
      deleted.length > 0 ? [`${dryRun ? 'Would delete' : 'Deleted'} from ${path}:`, ...deleted.map(deletionLine)] : [],
      moved.length > 0 ? [`${dryRun ? 'Would move' : 'Moved'} from ${path}:`, ...moved.map(moveLine)] : [],
      deadLinks.length > 0
        ? [
            `Dead links, left in ${path} for you to mend:`,
            ...deadLinks.map(({ line, target }) => printable(`  line ${line}: ${target}`)),
          ]
        : [],
      [standing(file), ...(isStillOver(file) ? whatIsLeft(file) : [])],
    ];
  });
  const changed = new Set(changes.map(({ path }) => path));
  const errors = findings.filter(
    ({ severity, file, size }) => severity === 'error' && size === undefined && changed.has(file),
  );
  const amount = count(changes.length, 'file');
  const done = dryRun ? `would write ${amount}` : `wrote ${amount}; read the diff, then \`git add\` the new files too`;
  return [
    ...blocks,
    errors.length > 0 ? `Left for you: ${count(errors.length, 'error')}. \`${invocation()} check\` says more.` : [],
    `agents-guard: ${changes.length > 0 ? done : 'nothing was changed'}.`,
  ];
}

function whatIsLeft({ largest }: TrimmedFile): string[] {
  return [
    'The rest is for you to shorten: it holds rules, or trim cannot tell when it is needed. Most of it is in:',
    ...largest.map(({ title, line, lines }) =>
      printable(`  line ${line}: ${shortened(title, 50) || 'the opening'}  (${count(lines, 'line')})`),
    ),
  ];
}
