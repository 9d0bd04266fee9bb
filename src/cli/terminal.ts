// Questions on a terminal.
import readline from 'node:readline';
import { GuardError } from '../text/errors.js';
import { printableLines } from '../text/wording.js';
import { print, terminalStyle } from './output.js';

/** Resolves to the answer, or to undefined once the user has ended the input with Ctrl-D. */
export type AskTerminal = (question: string) => Promise<string | undefined>;

export function isInteractive(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}

export function stopped(): GuardError {
  return new GuardError('Stopped; nothing was written.', { exitCode: 1 });
}

/** `help` is printed before the first question. Ctrl-C gives up. */
export async function withTerminal<T>(help: string, work: (ask: AskTerminal) => Promise<T>): Promise<T> {
  let terminal: readline.Interface | undefined;
  let lines: AsyncIterator<string> | undefined;
  let [isInterrupted, hasEnded] = [false, false];
  const ask: AskTerminal = async (question) => {
    if (isInterrupted) throw stopped();
    if (hasEnded) return undefined;
    if (!terminal || !lines) {
      terminal = readline.createInterface({ input: process.stdin, output: process.stdout, prompt: '> ' });
      terminal.on('SIGINT', () => {
        isInterrupted = true;
        terminal?.close();
      });
      // One iterator for all the questions keeps the lines that are typed or pasted ahead.
      lines = terminal[Symbol.asyncIterator]();
      print(terminalStyle().dim(help), '');
    }
    print(terminalStyle().bold(printableLines(question)));
    terminal.prompt();
    const { value, done = false } = await lines.next();
    hasEnded = done;
    print('');
    if (isInterrupted) throw stopped();
    return done ? undefined : value;
  };
  try {
    return await work(ask);
  } finally {
    terminal?.close();
  }
}
