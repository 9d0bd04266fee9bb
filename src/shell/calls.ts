// The calls in a shell line or a block of them.
import { type Command, parse, type SyntaxNode, type Word as ShellWord } from 'unbash';
import { remembered } from '../cache/remembered.js';
import { MASK, shellLines } from './lines.js';
import type { Word } from './word.js';
import { unwrap } from './wrappers.js';

/** One program with its arguments, after `VAR=x`, `sudo`, `npx` and the like. */
export interface Call {
  program: Word;
  args: readonly Word[];
  /** The words before the program, such as `uv run --extra docs`. */
  wrappers: readonly Word[];
  /** The folders that the same command enters first, in order. */
  cds: readonly Word[];
  /** Those entered on earlier lines. The reader may have gone back since. */
  earlierCds: readonly Word[];
  /** It runs in a container or on another machine. */
  isRemote: boolean;
  /** The Compose service in which it runs. */
  service?: Word;
  /** The line allows for its failure: it stands before `||`, or in an `if`. */
  mayFail: boolean;
}

type Shell = Pick<Call, 'cds' | 'isRemote' | 'mayFail'>;

/** A longer trail of `cd`s says nothing more about where a command runs. */
const TRAIL = 8;
const OPENS_A_REMOTE_SHELL = /^(?:(?:ba|z|a)?sh|\/bin\/\w*sh)$/;

/** Never throws. `offset` is added to each span, for a source that is part of a longer text. */
export function readCalls(source: string, offset = 0): Call[] {
  const placed = (word: Word): Word => ({ ...word, start: word.start + offset, end: word.end + offset });
  return callsIn(source).map((call) => ({
    ...call,
    program: placed(call.program),
    args: call.args.map(placed),
    wrappers: call.wrappers.map(placed),
    cds: call.cds.map(placed),
    earlierCds: call.earlierCds.map(placed),
    service: call.service && placed(call.service),
  }));
}

const callsIn = remembered('calls', (source: string): Call[] => {
  const calls: Call[] = [];
  let earlierCds: readonly Word[] = [];
  let isRemote = false;
  for (const { text, start } of shellLines(source)) {
    const shell: Shell = { cds: [], isRemote, mayFail: false };
    const toWord = (word: ShellWord): Word => wordOf(word, source.slice(start + word.pos, start + word.end), start);
    const onCommand = (command: Command, state: Shell): void => {
      const call = callOf(command, state, toWord);
      if (!call) return;
      calls.push({ ...call, earlierCds });
      if (opensRemoteShell(call)) isRemote = true;
      else if (call.program.text === 'exit') isRemote = false;
    };
    try {
      walk(parse(text), shell, onCommand);
    } catch (error) {
      // The parser recurses, and a line may nest deeper than the stack.
      if (!(error instanceof RangeError)) throw error;
    }
    earlierCds = trail(earlierCds, shell.cds);
  }
  return calls;
});

export function trail(first: readonly Word[], then: readonly Word[]): readonly Word[] {
  return then.length === 0 ? first : [...first, ...then].slice(-TRAIL);
}

function opensRemoteShell({ program, args, isRemote }: Omit<Call, 'earlierCds'>): boolean {
  return program.text === 'ssh' || (isRemote && args.length === 0 && OPENS_A_REMOTE_SHELL.test(program.text));
}

function walk(node: SyntaxNode, shell: Shell, onCommand: (command: Command, shell: Shell) => void): void {
  const each = (nodes: readonly (SyntaxNode | undefined)[], state = shell): void =>
    nodes.forEach((child) => child && walk(child, state, onCommand));
  switch (node.type) {
    case 'Command':
      return onCommand(node, shell);
    case 'AndOr':
      return node.commands.forEach((command, at) => {
        const { mayFail } = shell;
        const [previous, next] = [node.commands[at - 1], node.commands[at + 1]];
        const givesUp = next?.type === 'Command' && /^(?:exit|return|false)$/.test(next.name?.text ?? '');
        const isAlternative = node.operators[at - 1] === '||' && triesAnotherProgram(previous, command);
        shell.mayFail = mayFail || isAlternative || (node.operators[at] === '||' && !givesUp);
        walk(command, shell, onCommand);
        shell.mayFail = mayFail;
      });
    case 'Script':
    case 'CompoundList':
    case 'Pipeline':
      return each(node.commands);
    case 'Statement':
      return each([node.command], node.background ? { ...shell } : shell);
    case 'Redirected':
      return each([node.command]);
    case 'Subshell':
      return each([node.body], { ...shell });
    case 'BraceGroup':
    case 'For':
    case 'While':
      return each([node.body]);
    case 'If':
      return each([node.clause, node.then, node.else], { ...shell, mayFail: true });
  }
}

/** `just test || make test` is written for a reader who has either one. */
function triesAnotherProgram(first: SyntaxNode | undefined, second: SyntaxNode): boolean {
  if (first?.type !== 'Command' || second.type !== 'Command') return false;
  const [one, other] = [first, second].map(({ args }) => args.findLast((arg) => arg.type === 'Word')?.text);
  return one === other && first.name?.text !== second.name?.text;
}

function callOf(
  command: Command,
  shell: Shell,
  toWord: (word: ShellWord) => Word,
): Omit<Call, 'earlierCds'> | undefined {
  if (!command.name) return undefined;
  const given = [command.name, ...command.args.filter((arg) => arg.type === 'Word')].map(toWord);
  const { words, folders, isRemote, service } = unwrap(given);
  const [program, ...args] = words;
  if (!program) return undefined;
  const call = {
    program,
    args,
    wrappers: given.filter(({ start }) => start < program.start),
    cds: trail(shell.cds, folders),
    isRemote: isRemote || shell.isRemote,
    service,
    mayFail: shell.mayFail,
  };
  const folder = args.find(({ text }) => !/^(?:-.|\/d$)/.test(text));
  if (/^(?:cd|pushd|Set-Location)$/.test(program.text) && folder)
    shell.cds = folder.text === '-' ? shell.cds.slice(0, -1) : trail(shell.cds, [folder]);
  if (program.text === 'popd') shell.cds = shell.cds.slice(0, -1);
  return call;
}

function wordOf(word: ShellWord, written: string, offset: number): Word {
  const hasPlaceholder = word.text.includes(MASK);
  const quotes = /^(["']).*\1$/.test(written) ? 1 : 0;
  // A backslash between names is a Windows path, not an escape.
  const keepsWriting = hasPlaceholder || /^[\w.-]+\\[\w.]/.test(written);
  return {
    text: keepsWriting ? written.slice(quotes, written.length - quotes) : word.value,
    start: offset + word.pos + quotes,
    end: offset + word.end - quotes,
    isLiteral: !hasPlaceholder && !/[$`…]|%\w+%/.test(written),
  };
}
