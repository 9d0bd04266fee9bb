import type { Citation, Evidence, LineRange } from '../src/map/citations.js';
import { type Drift, staleCitations, staleEvidence } from '../src/map/evidence/index.js';
import type { ValidMap } from '../src/map/load.js';
import type { Change } from '../src/repo/change/change.js';
import { basisOfMove, doubtAboutMove } from '../src/repo/change/move-doubts.js';
import type { Span } from '../src/text/edits.js';
import type { KeyPath } from '../src/text/json.js';
import { count, shortened } from '../src/text/wording.js';
import { repairHint } from '../src/lint/repair.js';
import type { Problem, Repair, Rule } from '../src/lint/rule.js';

const quoted = (text: string): string => `"${shortened(text, 80)}"`;
const inString = (text: string): string => JSON.stringify(text).slice(1, -1);

export default (function* ({ map, snapshot, change }) {
  if (!map?.data) return;
  const context = { map, snapshot, change };
  // Lines that only shift are no news at a commit: `check` lists them, and `fix` follows them at any later time.
  const isNews = ({ kind, movedTo }: Drift): boolean =>
    kind !== 'shifted' || movedTo !== undefined || !change || change.kind === 'working';
  const citations = staleCitations(context).filter(([, drift]) => isNews(drift));
  // A repair makes the citation new, so it would hide that a file which moved was also rewritten.
  const inDoubt = new Set(citations.filter(([, { kind }]) => kind === 'rewritten').map(([each]) => each.nameSpan));
  const problems = [
    ...staleEvidence(context).map(([evidence, drift]) => evidenceProblem(map, evidence, drift, moveOf(drift, change))),
    ...citations.flatMap(([citation, drift]) =>
      citationProblems(map, citation, drift, moveOf(drift, change), !drift.movedTo || !inDoubt.has(citation.nameSpan)),
    ),
  ];
  const shown = change && change.kind !== 'working' ? onceEach(problems) : problems;
  for (const problem of shown) yield change ? { ...problem, caused: true } : problem;
} satisfies Rule);

/** A note is often repeated in many groups, and a commit need hear of it only once. */
function onceEach(problems: readonly Problem[]): Problem[] {
  const alike = new Map<string, [Problem, number]>();
  for (const problem of problems) {
    const [first = problem, times = 0] = alike.get(problem.message) ?? [];
    alike.set(problem.message, [first, times + 1]);
  }
  return [...alike.values()].map(([first, times]) =>
    times === 1 ? first : { ...first, message: `${first.message} It stands ${times} times in the map.` },
  );
}

type Basis = Pick<Repair, 'class' | 'reason'>;

function moveOf({ path, movedTo }: Drift, change?: Change): Basis | undefined {
  if (!movedTo || !change) return undefined;
  const { reason, isCertain } = basisOfMove(path, movedTo, doubtAboutMove(change, path));
  return { reason, class: isCertain ? 'certain' : 'suggested' };
}

function causeOf(path: string, move: Basis): string {
  return move.class === 'certain' ? move.reason : `${path} does not exist`;
}

function evidenceProblem(map: ValidMap, evidence: Evidence, drift: Drift, move?: Basis): Problem {
  const { name, note, key, at, contains = '' } = evidence;
  const span = map.spanOf(at);
  const problem = { file: map.path, span, subject: name, identity: key };
  const { kind, movedTo } = drift;
  const repair = move && { ...span, text: JSON.stringify(movedTo), ...move };
  if (kind === 'moved' && repair)
    return { ...problem, repair, message: `${causeOf(name, repair)}. ${restsOnIt(note)}`, hint: repairHint(repair) };
  const cause =
    kind === 'no-text' ? `${movedTo ?? name} does not contain ${quoted(contains)}.` : `${name} does not exist.`;
  const hint = 'If the note still holds, update its evidence; if not, correct or remove it.';
  return { ...problem, repair, message: `${cause} ${restsOnIt(note)}`, hint };
}

/** A file's move and the shift of its lines are a problem each, since several citations can share the name. */
function citationProblems(
  map: ValidMap,
  citation: Citation,
  drift: Drift,
  move: Basis | undefined,
  canFollow: boolean,
): Problem[] {
  const { name, note, key, at, lines } = citation;
  const [nameSpan, linesSpan] = [sourceSpan(map, at, citation.nameSpan), sourceSpan(map, at, citation.linesSpan)];
  const { path, movedTo } = drift;
  const review = 'If the note still holds, reword it or cite another line; if not, correct or remove it.';
  const problem = (span: Span, cause: string, repair?: Repair): Problem => ({
    file: map.path,
    span,
    subject: `${name}:${rangeText(lines)}`,
    identity: `${key} ${span === nameSpan}`,
    message: `${cause}. ${restsOnIt(note)}`,
    hint: repair ? repairHint(repair) : review,
    repair,
  });
  const cited = `${path}:${rangeText(lines)}`;

  const isFirstOfName = nameSpan.end + 1 === linesSpan.start;
  const problems: Problem[] = [];
  if (movedTo && move && isFirstOfName && canFollow)
    problems.push(problem(nameSpan, causeOf(path, move), { ...nameSpan, text: inString(movedTo), ...move }));
  if (drift.kind === 'no-file' && isFirstOfName) problems.push(problem(nameSpan, `${path} does not exist`));
  if (drift.kind === 'rewritten') {
    const cause = move ? `${causeOf(path, move)}, and the cited code` : `The code at ${cited}`;
    problems.push(problem(linesSpan, `${cause} has been rewritten`));
  }
  if (drift.kind === 'past-end')
    problems.push(problem(linesSpan, `${movedTo ?? path} has only ${count(drift.length, 'line')}`));
  if (drift.kind === 'shifted' && canFollow) {
    const now = rangeText(drift.lines);
    const reason = `The code at ${cited} is now at line ${now}`;
    problems.push(problem(linesSpan, reason, { ...linesSpan, text: now, reason, class: move?.class ?? 'certain' }));
  }
  return problems;
}

function restsOnIt(note: string): string {
  return `The note ${quoted(note)} rests on it.`;
}

function rangeText({ first, last }: LineRange): string {
  return first === last ? `${first}` : `${first}-${last}`;
}

/** Where a part of a string's value stands in the map's text, in which an escape takes several characters. */
function sourceSpan(map: ValidMap, at: KeyPath, part: Span): Span {
  const { start, end } = map.spanOf(at);
  const units = [...map.text.slice(start + 1, end).matchAll(/\\u.{4}|\\.|[^]/g)];
  const offsetOf = (index: number): number => start + 1 + (units[index]?.index ?? 0);
  return { start: offsetOf(part.start), end: offsetOf(part.end) };
}
