// Decides on a lesson for the map.
import { MAP_COVERAGE } from '../../../rules/index.js';
import type { Subject } from '../../check/run.js';
import type { InstructionFile } from '../../instructions/discover.js';
import { entriesOfKind } from '../../map/entries.js';
import { parseMap, type ValidMap } from '../../map/load.js';
import { applyEdits, type Span } from '../../text/edits.js';
import { GuardError } from '../../text/errors.js';
import { setJsonValue } from '../../text/json-edits.js';
import type { KeyPath } from '../../text/json.js';
import { locator } from '../../text/lines.js';
import { matcher } from '../../text/patterns.js';
import { listed } from '../../text/wording.js';
import { type Candidate, relatedRules, verdictOn } from './compare.js';
import { rulesInForce } from './files.js';
import type { Decision, LearnRequest, Objection } from './result.js';
import { claimObjections, refuses } from './vet.js';
import { lostFrom } from './wording.js';
import { addCheck, addRequirement, addRisk, type MapEdit } from '../map-edits.js';

interface MapNote extends Candidate {
  /** Where its text stands. */
  span: Span;
  at: KeyPath;
  patterns: readonly string[];
  group?: string;
}

/** `nearest` is the instruction file that governs the paths. */
export async function decideForMap(
  subject: Subject,
  { path, nearest }: { path: string; nearest: InstructionFile },
  request: LearnRequest,
): Promise<Decision> {
  const { lesson, files = [], also = [], replace, add, on, matching, check, quiet } = request;
  const { snapshot, map } = subject;
  if (map?.faults) {
    throw new GuardError(`${path} is left alone. ${map.faults[0]?.message}`, {
      hint: { text: 'Correct it first; ', command: 'check', rest: ' shows where.' },
      exitCode: 1,
    });
  }
  if (map?.isReadfirst && (on || matching || quiet)) {
    throw new GuardError(`${path} is a readfirst map, and readfirst rejects "on", "matching" and "quiet".`, {
      hint: 'Leave the option out, and give --files as few paths as you can.',
      exitCode: 1,
    });
  }
  const alone = { ...nearest, text: `- ${lesson}\n` };
  const objections = [
    ...[...files, ...also].filter((pattern) => !snapshot.files().some(matcher([pattern]))).map(matchesNothing),
    ...(await claimObjections(subject, alone, { start: 0, end: alone.text.length })),
  ];
  if (refuses(objections)) return { outcome: 'refused', objections };

  const added = ({ text, group }: MapEdit): Decision => {
    const { faults } = parseMap(path, Buffer.from(text));
    if (faults) throw new GuardError(`${path} is left alone. ${faults[0]?.message}`, { exitCode: 1 });
    const { line } = locator(text)(text.lastIndexOf(JSON.stringify(lesson)));
    return { outcome: 'added', text, line, group, objections };
  };
  if (also.length > 0) {
    const when = snapshot.files().filter(matcher(files));
    // Any change to them would then keep the rule.
    if (when.every(matcher(also)))
      throw new GuardError('--also covers every file of --files, so the note would never be shown.');
    return { ...added(addRequirement(map, { when: [...files], also: [...also], why: lesson }, snapshot)), also };
  }
  const run = check?.trim();
  if (run !== undefined) return { ...added(addCheck(map, [...files], { run, why: lesson, quiet })), check: run };

  const notes = map ? notesOn(map, snapshot.files().filter(matcher(files))) : [];
  const old = replace === undefined ? undefined : noteAt(notes, path, replace);
  if (old?.conditional) {
    throw new GuardError(`The note on line ${old.line} of ${path} is only about ${listed(old.patterns)}.`, {
      hint: 'To reword it, give --files those paths. For the others, use --add, or widen its "files" in the map.',
      exitCode: 1,
    });
  }
  const noted = notes.filter((note) => note !== old);
  const related = relatedRules(lesson, [...noted, ...rulesInForce(subject, nearest)]);
  // With --add, a rule can move here from the instructions.
  const inTheWay = add ? related.filter(({ file }) => file === path) : related;
  const verdict = verdictOn(request, inTheWay, old && { file: path, line: old.line, text: old.text });
  const narrows = on !== undefined || matching !== undefined;
  const twin = verdict?.outcome === 'dropped' ? verdict.related?.find(({ file }) => file === path) : undefined;
  if (narrows && twin && !old) {
    const message = `That note is shown as before. To narrow it, run this again with --replace ${twin.line}.`;
    return { ...verdict, outcome: 'dropped', objections: [{ rule: 'paths', severity: 'warn', message }] };
  }
  // A note may be replaced by the same words, only to narrow it.
  if (verdict && !(narrows && twin)) return verdict;

  if (map && old) {
    let text = applyEdits(map.text, [{ ...old.span, text: JSON.stringify(lesson) }]);
    if (on) text = setJsonValue(text, [...old.at, 'on'], on);
    if (matching) text = setJsonValue(text, [...old.at, 'matching'], matching);
    const replaced = { file: path, line: old.line, text: old.text, lost: lostFrom(old.text, lesson) };
    const [asked, covered] = [matcher(files), matcher(old.patterns, map.patternOptions)];
    if (snapshot.files().some((file) => covered(file) && !asked(file))) {
      const message = `The note keeps its paths, which are more than you named: ${listed(old.patterns)}.`;
      objections.push({ rule: 'paths', severity: 'warn', message });
    }
    return { outcome: 'replaced', text, line: old.line, group: old.group, replaced, related, objections };
  }
  return { ...added(addRisk(map, { text: lesson, files: [...files], on, matching }, snapshot)), related };
}

function matchesNothing(pattern: string): Objection {
  const hint = 'Check the spelling; a pattern is relative to the current folder.';
  return { rule: MAP_COVERAGE, severity: 'error', message: `No file matches "${pattern}".`, hint };
}

function noteAt(notes: readonly MapNote[], path: string, line: number): MapNote {
  const [note, another] = notes.filter((each) => each.line === line);
  if (note && !another) return note;
  throw new GuardError(`Line ${line} of ${path} holds ${note ? 'several notes' : 'no note'} for these files.`, {
    hint: note ? 'Edit the one that you mean in the map.' : 'With --files, --replace takes a line of the map.',
  });
}

/** The risks and rules that apply to any of `paths`. */
function notesOn(map: ValidMap, paths: readonly string[]): MapNote[] {
  const locate = locator(map.text);
  const notes: MapNote[] = [];
  const add = (text: string, files: readonly string[], at: KeyPath, group?: string): void => {
    const covered = paths.filter(matcher(files, map.patternOptions)).length;
    if (covered === 0) return;
    const span = map.spanOf(at, 'value');
    notes.push({
      file: map.path,
      line: locate(span.start).line,
      text,
      span,
      at: at.slice(0, -1),
      patterns: files,
      group,
      ...(covered < paths.length && { conditional: true, only: files }),
    });
  };
  for (const { kind, value, files, at, group } of entriesOfKind(map.data, 'rule', 'risk')) {
    if (kind === 'rule') add(value.rule, files, [...at, 'rule'], group?.id);
    else add(value.text, files, [...at, 'text'], group?.id);
  }
  return notes;
}
