// What to cut first from a file that is at its cap.
import { LINE_CAP, RULES } from '../../rules/index.js';
import type { Config } from '../config/config.js';
import type { InstructionFile } from '../instructions/discover.js';
import { listingsIn, localStatements } from '../instructions/listings.js';
import { parseMarkdown } from '../markdown/document.js';
import { ownText } from '../markdown/generated.js';
import { groupedBy } from '../text/groups.js';
import { type Hint, joinHints } from '../text/hint.js';
import { locator, splitLines } from '../text/lines.js';
import { count, listed } from '../text/wording.js';
import type { FullFinding } from './finding.js';
import type { Cut } from './results.js';

export type { Cut };

/** In the order in which to cut. */
const KINDS: readonly Cut['kind'][] = ['dead', 'repeated', 'filler', 'listing', 'local'];

export const CUT_LABELS: Record<Cut['kind'], string> = {
  dead: 'dead',
  repeated: 'repeated',
  filler: 'filler',
  listing: 'file listings',
  local: 'about one folder',
};
const PLACES_SHOWN = 4;

/** Sorted by kind, then by line. A line stands once, under its first kind. */
export function cutsIn(
  { path, text }: Pick<InstructionFile, 'path' | 'text'>,
  findings: readonly (FullFinding & { unknown?: boolean })[],
): Cut[] {
  const document = parseMarkdown(text);
  const locate = locator(text);
  const linesOf = ({ start, end }: { start: number; end: number }): Pick<Cut, 'line' | 'lastLine'> => ({
    line: locate(start).line,
    lastLine: locate(end).line,
  });
  const candidates: Cut[] = [
    ...findings.flatMap(({ rule, file, line, unknown }) => {
      const kind = file === path && !unknown ? RULES.find(({ id }) => id === rule)?.cut : undefined;
      return kind ? [{ kind, line, lastLine: line }] : [];
    }),
    ...listingsIn(document).map((span): Cut => ({ kind: 'listing', ...linesOf(span) })),
    ...localStatements(document).map(({ span, folder }): Cut => ({ kind: 'local', ...linesOf(span), folder })),
  ];
  const taken = new Set<number>();
  const own = splitLines(ownText(text));
  return candidates
    .filter(({ line }) => own[line - 1]?.trim())
    .sort((a, b) => KINDS.indexOf(a.kind) - KINDS.indexOf(b.kind) || a.line - b.line)
    .filter(({ kind, line, lastLine }) => {
      if (kind !== 'listing' && taken.has(line)) return false;
      for (let each = line; each <= lastLine; each++) taken.add(each);
      return true;
    });
}

/** "14" or "30-52". */
export function placeOf({ line, lastLine }: Cut): string {
  return lastLine > line ? `${line}-${lastLine}` : String(line);
}

/** How many lines a file had before the change that is judged. */
export type FormerLines = (file: InstructionFile) => number;

/** Gives each `max-lines` finding the lines to cut first, and a hint that says what to do now. */
export function withCutAdvice<T extends FullFinding>(
  findings: readonly T[],
  subject: { instructions: readonly InstructionFile[]; config: Config },
  formerLines?: FormerLines,
): T[] {
  return findings.map((finding) =>
    finding.rule === LINE_CAP ? advised(finding, findings, subject, formerLines) : finding,
  );
}

export function advised<T extends FullFinding>(
  finding: T,
  findings: readonly FullFinding[],
  { instructions, config }: { instructions: readonly InstructionFile[]; config: Config },
  formerLines?: FormerLines,
): T {
  const file = instructions.find(({ path }) => path === finding.file);
  if (!file) return finding;
  const cuts = cutsIn(file, findings);
  const step = nextStep(finding.size ?? 0, config.settingsFor(file.path).maxLines, formerLines?.(file));
  return { ...finding, cuts, hint: joinHints(step, ' ', adviceFor(cuts)) };
}

function nextStep(lines: number, cap: number, before = 0): Hint {
  const trim = { command: 'trim', rest: ', which moves sections to documents of their own.' };
  if (before <= cap) return { text: `Cut ${count(lines - cap, 'line')}, or run `, ...trim };
  if (lines <= before) return { text: 'It may stay so, but not grow. To get under the cap, run ', ...trim };
  return {
    text: `It was over already, and may not grow. Cut ${count(lines - before, 'line')}, as many as this adds, or run `,
    ...trim,
  };
}

function adviceFor(cuts: readonly Cut[]): Hint {
  const groups = [...groupedBy(cuts, ({ kind }) => kind).values()];
  if (groups.length === 0) return 'Keep a line only if an agent would make a mistake without it.';
  const parts = groups.map((group) => {
    const [{ kind, line, lastLine }] = group;
    const unit = group.length > 1 || lastLine > line ? 'lines' : 'line';
    return `${CUT_LABELS[kind]} (${unit} ${listed(group.map(placeOf), PLACES_SHOWN)})`;
  });
  const advice = `By hand, start with these: ${parts.join('; ')}.`;
  const hidesSome = groups.some(({ length }) => length > PLACES_SHOWN);
  return hidesSome ? { text: `${advice} `, command: 'check --verbose', rest: ' lists them all.' } : advice;
}
