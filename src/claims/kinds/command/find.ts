// The commands that a text names.
import type { Settings } from '../../../config/config.js';
import type { InstructionFile } from '../../../instructions/discover.js';
import { scopeOf } from '../../../instructions/names.js';
import { callsIn, spanOfCall } from '../../../markdown/calls.js';
import { type Document, parseMarkdown } from '../../../markdown/document.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { RUNNERS } from '../../../runners/index.js';
import type { CommandStart } from '../../../runners/places.js';
import { type TaskCall, taskCallsOf } from '../../../runners/resolve.js';
import { fitsPattern } from '../../../runners/wildcards.js';
import { type Call, readCalls } from '../../../shell/calls.js';
import type { Word } from '../../../shell/word.js';
import { nameOf, upFrom } from '../../../text/paths.js';
import type { Text } from '../../../texts/index.js';
import type { Claim } from '../../claim.js';
import { pointerAt } from './context.js';
import { callsInProse } from './in-prose.js';
import { isPlacedAtRoot } from './root.js';

export interface Command extends TaskCall {
  /** It stands in a sentence or a comment, and not in code. */
  isProse: boolean;
}

const PROGRAMS = RUNNERS.map(({ program }) => program);
const NAMES_A_PROGRAM = new RegExp(`\\b(?:${PROGRAMS.join('|')})\\s`);

/** Without those that `commands.allow` lists. */
export function commandsIn(file: Text, snapshot: Snapshot, { commands }: Settings): Command[] {
  if (!NAMES_A_PROGRAM.test(file.text)) return [];
  const all = snapshot.memo(file, () =>
    file.embedded?.language === 'shell' ? inShellLine(file, snapshot) : inMarkdown(file, snapshot),
  );
  return all.filter((command) => !isAllowed(command, commands.allow));
}

function inShellLine({ text, folder }: Text, snapshot: Snapshot): Command[] {
  return readCalls(text)
    .flatMap((call) => taskCallsOf(snapshot, call, { starts: [folder], isCertain: true }))
    .map((each) => ({ ...each, isProse: false }));
}

function inMarkdown(file: Text, snapshot: Snapshot): Command[] {
  const document = parseMarkdown(file.text);
  const commandsOf = (call: Call, isProse: boolean): Command[] =>
    taskCallsOf(snapshot, call, placeIn(file, document, call)).map((each) => ({
      ...each,
      isProse,
      place: placeIn(file, document, call, each.request.task.text),
    }));
  return [
    ...callsIn(document).flatMap((call) => commandsOf(call, false)),
    // In a sentence, the words after the first task are the rest of the sentence.
    ...callsInProse(document, PROGRAMS).flatMap((call) => commandsOf(call, true).slice(0, 1)),
  ];
}

export interface PlacedCall {
  call: Call;
  place: CommandStart;
}

/** Every call that is written as code, whatever its program, in a text that `sign` fits. */
export function placedCallsIn(file: Text, sign: RegExp): PlacedCall[] {
  if (file.embedded || !sign.test(file.text)) return [];
  const document = parseMarkdown(file.text);
  return callsIn(document).map((call) => ({ call, place: placeIn(file, document, call) }));
}

/** `program` and its arguments, where the call starts with it or is wrapped in it: `uv run --extra docs` of `uv run --extra docs mkdocs`. */
export function wordsOf({ wrappers, program: own, args }: Call, program: string): readonly Word[] {
  if (nameOf(own.text) === program) return [own, ...args];
  const at = wrappers.findIndex(({ text }) => text === program);
  return at < 0 ? [] : wrappers.slice(at);
}

export function claimOn<T extends PlacedCall>(file: Text, { text: subject, start, end }: Word, target: T): Claim<T> {
  const { start: first = target.call.program.start } = target.call.wrappers[0] ?? {};
  const words = file.text.slice(first, end);
  return { file, span: { start, end }, subject, words, target, context: { ...spanOfCall(target.call), start: first } };
}

function placeIn(file: InstructionFile, document: Document, call: Call, task = ''): CommandStart {
  const starts = [...new Set([file.folder, ...file.names.map(scopeOf)].flatMap(upFrom))];
  return {
    starts,
    isCertain: false,
    pointedAmong: pointerAt(document, call.program.start, task, nameOf(file.path)),
    isAtRoot: () => isPlacedAtRoot(document, call.program.start),
  };
}

/** An entry is a task's name, or a command up to it ("make deploy"); `*` stands for any text. */
function isAllowed({ call, request }: Command, allow: readonly string[]): boolean {
  if (allow.length === 0) return false;
  const { program, args } = call;
  const name = request.task.text;
  const line = (words: typeof args): string => [program, ...words].map(({ text }) => text).join(' ');
  const forms = [
    name,
    `${program.text} ${name}`,
    line(args.filter(({ start }) => start <= request.task.start)),
    line(args),
  ];
  return allow.some((entry) => forms.some((form) => fitsPattern(entry.trim(), /\*/, form)));
}

/** What the claims about a command's task and about its folder share. */
export function writtenAs({ call, request, isProse }: Command): Pick<Claim<Command>, 'context' | 'clarity'> {
  return isProse
    ? { context: { start: call.program.start, end: request.task.end }, clarity: 'unclear' }
    : { context: spanOfCall(call) };
}
