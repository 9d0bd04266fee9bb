// The commands that the instructions tell agents not to run.
import { callsInProse } from '../../claims/kinds/command/in-prose.js';
import type { InstructionFile } from '../../instructions/discover.js';
import { forbidsCommand, stanceAt } from '../../language/stance/stance.js';
import { callsIn, spanOfCall } from '../../markdown/calls.js';
import { parseMarkdown } from '../../markdown/document.js';
import { type Call, readCalls } from '../../shell/calls.js';
import { isWithin } from '../../text/paths.js';
import { plainForm, startsWith } from './ci.js';

/** Whether the instructions for `folder` forbid the command `run`. */
export type IsForbidden = (run: string, folder: string) => boolean;

interface NamedCommand {
  /** The command without its wrappers: `pytest` for `uv run pytest`. */
  plain: string;
  isBan: boolean;
  /** The instructions up to its end, which hold the wrappers too. */
  written: string;
}

export function forbiddenBy(instructions: readonly InstructionFile[]): IsForbidden {
  const known = new Map<string, NamedCommand[]>();
  const mentionsOf = (file: InstructionFile, program: string): NamedCommand[] => {
    const key = `${file.path} ${program}`;
    if (!known.has(key)) known.set(key, file.text.includes(program) ? mentionsIn(file, program) : []);
    return known.get(key) ?? [];
  };
  return (run, folder) => {
    const call = readCalls(run).at(-1);
    if (!call) return false;
    const plain = plainForm(call);
    const [program = ''] = plain.split(' ');
    const mentions = instructions
      .filter((file) => !file.obstacle && isWithin(folder, file.folder))
      .flatMap((file) => mentionsOf(file, program));
    const bans = mentions.filter((each) => each.isBan && startsWith(plain, each.plain));
    // "Never run `pytest`; use `uv run pytest`" forbids only the bare one.
    const isWrapped = !run.startsWith(call.program.text);
    const isAskedFor = isWrapped && mentions.some((each) => !each.isBan && each.written.endsWith(run));
    return bans.length > 0 && !isAskedFor;
  };
}

function mentionsIn({ text }: InstructionFile, program: string): NamedCommand[] {
  const document = parseMarkdown(text);
  const inProse = /^\w+$/.test(program) ? callsInProse(document, [program]) : [];
  // In a sentence, the words after the first argument are the rest of the sentence.
  const calls: Call[] = [...callsIn(document), ...inProse.map((call) => ({ ...call, args: call.args.slice(0, 1) }))];
  return calls
    .filter((call) => startsWith(plainForm(call), program))
    .map((call) => {
      const span = spanOfCall(call);
      // "Never run `go test ./...`" and "never run `go test <package>`" are both about `go test`.
      const plain = call.args.length > 0 ? plainForm(call).replace(/ (?:\.\/)?(?:\.{3}|…|<.*)$/, '') : program;
      return { plain, isBan: forbidsCommand(stanceAt(document, span)), written: text.slice(0, span.end) };
    });
}
