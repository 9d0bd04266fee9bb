// Commands that are not written as code: in a sentence, a comment, a directory tree. Only a change that removes the
// task proves that such words were a command.
import { plainSpaces } from '../../../text/encoding.js';
import { callsIn } from '../../../markdown/calls.js';
import type { Document } from '../../../markdown/document.js';
import { type Call, readCalls } from '../../../shell/calls.js';
import { passagesOf } from '../../../markdown/passages.js';
import { says } from '../../../language/cues.js';

/** Programs whose name is also an English word. */
export const EVERYDAY_PROGRAMS = ['make', 'just', 'task'];
const REACH = 200;
/** The characters of a command, up to a quote, a bracket, the end of a sentence or a word in another script. */
const COMMAND = /^(?:[\w@=/+-]|[.:](?=[\w/.])| (?! ))+/;
const CD_BEFORE = /\bcd [^\s;&]+ ?(?:&&|;) ?$/;

export function callsInProse(document: Document, programs: readonly string[]): Call[] {
  const text = plainSpaces(document.text);
  const inCode = new Set(callsIn(document).map(({ program }) => program.start));
  const mention = new RegExp(`(?<![\\w./@-])(?:${programs.join('|')})(?= [\\w-])`, 'g');
  const calls: Call[] = [];
  for (const passage of passagesOf(document)) {
    for (const { 0: program, index } of text.slice(passage.start, passage.end).matchAll(mention)) {
      const start = passage.start + index;
      if (inCode.has(start) || passage.prose[index] === ' ') continue;
      const before = text.slice(Math.max(passage.start, start - REACH), start);
      const command = COMMAND.exec(text.slice(start, Math.min(passage.end, start + REACH)))?.[0] ?? '';
      if (EVERYDAY_PROGRAMS.includes(program) && !readsAsCommand(before, command)) continue;
      const cd = CD_BEFORE.exec(before)?.[0] ?? '';
      calls.push(...readCalls(cd + command, start - cd.length).filter((call) => call.program.start === start));
    }
  }
  return calls;
}

/** "Run make docs" and "make api-docs" do, but not "make docs shorter". */
function readsAsCommand(before: string, command: string): boolean {
  const [, name = '', ...rest] = command.trim().split(' ');
  if (/[\d:_]|^-/.test(name) || says(before, '(?:<running>|<via>):? ?["\'*]{0,2}$') || CD_BEFORE.test(before))
    return true;
  if (name.includes('-')) return !says(name, '^<compoundStart>-') || rest.length === 0;
  return rest.length === 0 && /(?:^|[\n(（:：|"'`>*#$→&-]) *$/.test(before.slice(-20));
}
