// The claims that instruction files and the map make about tasks.
import { callsIn, spanOfCall } from '../../markdown/calls.js';
import { pointerAt } from './context.js';
import { isDoubted } from './doubts.js';
import { callsInProse } from './in-prose.js';
import { isPlacedAtRoot } from './root.js';
import { isDeniedIn, mayBeNoCommand, mayBePhrase } from './wording.js';
import type { InstructionFile } from '../../instructions/discover.js';
import { type Document, parseMarkdown } from '../../markdown/document.js';
import { scopeOf } from '../../instructions/names.js';
import { type Call, readCalls } from '../../shell/calls.js';
import { stanceAt } from '../../language/stance/stance.js';
import { passageAt } from '../../markdown/passages.js';
import type { ValidMap } from '../../map/load.js';
import type { Snapshot } from '../../repo/snapshot.js';
import { RUNNERS } from '../../runners/index.js';
import type { Place } from '../../runners/places.js';
import { type Claim, claimsOf } from '../../runners/resolve.js';
import type { Span } from '../../text/edits.js';
import type { KeyPath } from '../../text/json.js';
import { nameOf, upFrom } from '../../text/paths.js';

/** How firmly a text says that a task can be run. */
export type Weight =
  | { kind: 'firm' }
  /** It is an error only when a change removes the task, which proves that the words were a command. */
  | { kind: 'loose'; reason?: string }
  | { kind: 'none'; reason?: string };

export interface WrittenClaim extends Claim {
  file: string;
  span: Span;
  /** False when the text at `span` is more than the task's name, and so cannot simply be replaced. */
  isExact: boolean;
  /** Where another word of the command stands. Absent in the map, whose commands are JSON strings. */
  spanOfWord?(word: Span): Span;
  /** Costly, so it is asked only about a task that was not found. */
  weigh(): Weight;
}

const PROGRAMS = RUNNERS.map(({ program }) => program);
const NAMES_A_PROGRAM = new RegExp(`\\b(?:${PROGRAMS.join('|')})\\s`);

export function placeIn(file: InstructionFile, document: Document, call: Call, task = ''): Place {
  const starts = [...new Set([file.folder, ...file.names.map(scopeOf)].flatMap(upFrom))];
  return {
    starts,
    isCertain: false,
    pointsTo: pointerAt(document, call.program.start, task, nameOf(file.path)),
    isAtRoot: () => isPlacedAtRoot(document, call.program.start),
  };
}

export function* claimsInFile(snapshot: Snapshot, file: InstructionFile, withProse: boolean): Iterable<WrittenClaim> {
  if (!NAMES_A_PROGRAM.test(file.text)) return;
  const document = parseMarkdown(file.text);
  const inProse = new Set(withProse ? callsInProse(document, PROGRAMS) : []);
  for (const call of [...callsIn(document), ...inProse]) {
    const claims = claimsOf(snapshot, call, placeIn(file, document, call));
    // In a sentence, the words after the first task are the rest of the sentence.
    for (const claim of inProse.has(call) ? claims.slice(0, 1) : claims) {
      const { task } = claim.request;
      const span = inProse.has(call) ? { start: call.program.start, end: task.end } : spanOfCall(call);
      yield {
        ...claim,
        place: placeIn(file, document, call, task.text),
        file: file.path,
        span: { start: task.start, end: task.end },
        isExact: isExact(claim, file.text),
        spanOfWord: ({ start, end }) => ({ start, end }),
        weigh: () => weightIn(document, span, claim, inProse.has(call)),
      };
    }
  }
}

function weightIn(document: Document, span: Span, claim: Claim, isProse: boolean): Weight {
  const stance = stanceAt(document, span);
  const { moods } = stance;
  if ([...moods].some((mood) => mood !== 'example' && mood !== 'foreign')) return { kind: 'none' };
  const isUnmeant = isProse || moods.has('example') || mayBeUnmeant(document, claim);
  if (moods.has('foreign'))
    return { kind: 'none', reason: isUnmeant ? undefined : 'The text runs it in another project or a container.' };
  if (isUnmeant) return { kind: 'loose' };
  const passage = passageAt(document, span.start);
  const label = (passage?.leads[0] ?? passage?.headings[0])?.prose.slice(-200) ?? '';
  return isDoubted(stance, label)
    ? { kind: 'loose', reason: 'The text may not mean that it exists.' }
    : weightOf(claim);
}

function mayBeUnmeant(document: Document, { call, request: { task } }: Claim): boolean {
  const { start } = call.program;
  const node = passageAt(document, start)?.node;
  const lineBefore =
    document.text
      .slice(Math.max(0, start - 200), start)
      .split('\n')
      .at(-1) ?? '';
  const [lineAfter = ''] = document.text.slice(task.end, task.end + 200).split('\n');
  return (
    mayBeNoCommand(call, task) ||
    isDeniedIn(lineBefore, lineAfter, task) ||
    (node?.type === 'code' && !node.lang && mayBePhrase(call))
  );
}

function weightOf({ call, request }: Claim): Weight {
  if (call.isRemote) return { kind: 'loose', reason: 'It runs in a container or on another machine.' };
  if (call.mayFail) return { kind: 'loose', reason: 'The command allows for its failure.' };
  if (request.task.text.includes('/'))
    return { kind: 'loose', reason: 'It may be a file, or several names written as one.' };
  return { kind: 'firm' };
}

function isExact({ request: { task, spell } }: Claim, text: string): boolean {
  return spell !== undefined || text.slice(task.start, task.end) === task.text;
}

/** `verify` runs a check from the root, so its place is certain. */
export function* claimsInMap(snapshot: Snapshot, map: ValidMap): Iterable<WrittenClaim> {
  for (const { run, at } of checksIn(map)) {
    for (const claim of readCalls(run).flatMap((call) => claimsOf(snapshot, call, { starts: [''], isCertain: true }))) {
      const { task } = claim.request;
      // Finding a place in the map parses it anew, and only a problem needs one.
      const place = (): { span: Span; isExact: boolean } => {
        const whole = map.spanOf([...at, 'run']);
        const offset = (within: number): number => whole.start + JSON.stringify(run.slice(0, within)).length - 1;
        if (map.text.slice(whole.start, whole.end) !== JSON.stringify(run)) return { span: whole, isExact: false };
        return { span: { start: offset(task.start), end: offset(task.end) }, isExact: isExact(claim, run) };
      };
      yield {
        ...claim,
        file: map.path,
        get span() {
          return place().span;
        },
        get isExact() {
          return place().isExact;
        },
        weigh: () => weightOf(claim),
      };
    }
  }
}

function checksIn({ data: { groups = [], rules = [] } }: ValidMap): { run: string; at: KeyPath }[] {
  const owners = [
    ...groups.flatMap((group, index) => [
      { checks: group.checks, at: ['groups', index] },
      ...(group.rules ?? []).map(({ checks }, rule) => ({ checks, at: ['groups', index, 'rules', rule] })),
    ]),
    ...rules.map(({ checks }, index) => ({ checks, at: ['rules', index] })),
  ];
  return owners.flatMap(({ checks = [], at }) =>
    checks.map(({ run }, index) => ({ run, at: [...at, 'checks', index] })),
  );
}
