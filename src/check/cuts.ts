// What to cut first from a file that is at its cap.
import { LINE_CAP, RULES } from '../../rules/index.js';
import type { InstructionFile } from '../instructions/discover.js';
import { listingsIn, localStatements } from '../instructions/listings.js';
import { parseMarkdown } from '../markdown/document.js';
import { joinHints } from '../text/hint.js';
import { locator } from '../text/lines.js';
import { listed } from '../text/wording.js';
import type { FullFinding } from './finding.js';

/** In the order in which to cut. */
const KINDS = ['dead', 'repeated', 'filler', 'listing', 'local'] as const;

export interface Cut {
  kind: (typeof KINDS)[number];
  line: number;
  lastLine: number;
  /** For a `local` line, the one folder that it is about. */
  folder?: string;
}

const LABELS: Record<Cut['kind'], string> = {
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
  return candidates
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

/** Completes the hint of each `max-lines` finding with the lines to cut first. */
export function withCutAdvice<T extends FullFinding>(
  findings: readonly T[],
  instructions: readonly InstructionFile[],
): T[] {
  return findings.map((finding) => {
    const file =
      finding.rule === LINE_CAP && !finding.mild ? instructions.find(({ path }) => path === finding.file) : undefined;
    return file ? { ...finding, hint: joinHints(finding.hint ?? '', ' ', adviceFor(cutsIn(file, findings))) } : finding;
  });
}

function adviceFor(cuts: readonly Cut[]): string {
  const parts = KINDS.flatMap((kind) => {
    const places = cuts.filter((cut) => cut.kind === kind).map(placeOf);
    return places.length > 0 ? [`${LABELS[kind]} (${listed(places, PLACES_SHOWN)})`] : [];
  });
  if (parts.length === 0) return 'Keep a line only if an agent would make a mistake without it.';
  const move = cuts.some(({ kind }) => kind === 'local') ? ', which could move to the map or a nested file' : '';
  return `Start with these lines: ${parts.join('; ')}${move}.`;
}
