// What `check` says of one file, with the editor's text in place of what is on disk.
import type { FullFinding } from '../check/finding.js';
import { inspect } from '../check/inspect.js';
import type { FileSize } from '../check/results.js';
import { withoutSilenced } from '../check/silence.js';
import { History } from '../claims/history/breakage.js';
import { forgetUnused } from '../cache/remembered.js';
import { forgetDocuments } from '../markdown/document.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { groupedBy } from '../text/groups.js';
import { splitLines } from '../text/lines.js';
import type { Config } from '../config/config.js';

export interface Verdict {
  text: string;
  findings: FullFinding[];
  /** For an instruction file. */
  size?: FileSize;
}

/** Each keystroke makes a text that never comes again, so what is kept about texts is dropped after so many. */
const TEXTS_KEPT = 10;
let judged = 0;

export async function judgeText(
  disk: Snapshot,
  path: string,
  text: string,
  { config, usesHistory }: { config?: Config; usesHistory?: boolean },
): Promise<Verdict> {
  if (++judged % TEXTS_KEPT === 0) {
    forgetDocuments();
    forgetUnused();
  }
  const contents = new Map([[path, Buffer.from(text)]]);
  // Later texts build on the first one's snapshot, which has read the manifests.
  const first = disk.memo(`edited ${path}`, () => disk.edited(contents));
  const snapshot = first.text(path) === text ? first : first.edited(contents);
  const history = usesHistory ? History.of(snapshot) : undefined;
  const { findings, files } = await inspect(snapshot, { config, history, only: [path] });
  return { text, findings, size: files[0] };
}

/** The findings of `full`, a verdict with history, that `quick` lacks or words otherwise. */
export function addedByHistory(quick: Verdict, full: Verdict): Verdict {
  const known = new Set(quick.findings.map((finding) => placeOf(finding) + finding.message));
  return { ...full, findings: full.findings.filter((finding) => !known.has(placeOf(finding) + finding.message)) };
}

/** `quick` with what history said of an earlier text, on the lines that still read the same. */
export function withHistory(quick: Verdict, added: Verdict | undefined): Verdict {
  if (!added?.findings.length) return quick;
  const [before, now] = [lineNumbersByText(added.text), lineNumbersByText(quick.text)];
  const moved = added.findings.flatMap((finding) => {
    const { excerpt = '', line } = finding;
    const to = now.get(excerpt)?.[before.get(excerpt)?.indexOf(line) ?? -1];
    const isKept = added.text === quick.text || (to !== undefined && finding.endLine === line);
    return isKept ? [shifted(finding, (to ?? line) - line)] : [];
  });
  const files = [...new Set(moved.map(({ file }) => file))].map((path) => ({ path, text: quick.text }));
  const kept = withoutSilenced(moved, files);
  const taken = new Set(kept.map(placeOf));
  return { ...quick, findings: [...quick.findings.filter((finding) => !taken.has(placeOf(finding))), ...kept] };
}

/** With history, a missing path may be a removed one, so the rule is no part of this where there is a subject. */
function placeOf({ line, column, subject, rule }: FullFinding): string {
  return `${line}:${column} ${subject ?? rule} `;
}

function lineNumbersByText(text: string): Map<string, number[]> {
  const lines = splitLines(text);
  return groupedBy(
    lines.map((_, index) => index + 1),
    (line) => lines[line - 1] ?? '',
  );
}

function shifted(finding: FullFinding, by: number): FullFinding {
  const shift = <T extends { line: number; endLine: number }>(range: T): T => ({
    ...range,
    line: range.line + by,
    endLine: range.endLine + by,
  });
  const repair = finding.publicRepair;
  return { ...shift(finding), publicRepair: repair && { ...repair, edits: repair.edits.map(shift) } };
}
