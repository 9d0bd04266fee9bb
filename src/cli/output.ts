// Writes with `fs`, because the first use of `process.stdout` costs a hook several milliseconds.
import fs from 'node:fs';
import { type Style, styleFor } from '../report/style.js';
import { errorCode, errorMessage, GuardError } from '../text/errors.js';
import { hintText, type Invocation } from '../text/hint.js';
import { printableLines, toJson } from '../text/wording.js';

const [STDOUT, STDERR] = [1, 2];

/** Prints the lines, if there are any. Text from the repository must have been through `printable`. */
export function print(...lines: string[]): void {
  write(STDOUT, lines);
}

export function printError(...lines: string[]): void {
  write(STDERR, lines);
}

/** Prints the blocks that are not empty, with a blank line between them. */
export function printBlocks(blocks: readonly (string | readonly string[])[]): void {
  const texts = blocks.map((block) => [block].flat().join('\n')).filter(Boolean);
  if (texts.length > 0) print(texts.join('\n\n'));
}

export function printJson(value: unknown): void {
  print(toJson(value));
}

function write(descriptor: number, lines: readonly string[]): void {
  if (lines.length === 0) return;
  const text = `${lines.join('\n')}\n`;
  // A Windows console needs the stream's conversion from UTF-8.
  if (process.platform === 'win32') return void (descriptor === STDOUT ? process.stdout : process.stderr).write(text);
  for (let rest = Buffer.from(text); rest.length > 0;) {
    try {
      rest = rest.subarray(fs.writeSync(descriptor, rest));
    } catch (error) {
      // The reader has gone, as after `| head`; the exit code still stands.
      if (errorCode(error) === 'EPIPE' || descriptor === STDERR) return;
      if (errorCode(error) !== 'EAGAIN')
        throw new GuardError(`The output could not be written: ${errorMessage(error)}.`);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

/** Colour only on a terminal, and never with NO_COLOR. Any device counts as one: `node:tty` is slow to load. */
export function terminalStyle(): Style {
  return styleFor(!process.env.NO_COLOR && process.env.TERM !== 'dumb' && fs.fstatSync(STDOUT).isCharacterDevice());
}

/** Prints the cause and the next step, and sets the exit code. */
export function reportFailure(error: unknown, invocation: Invocation): void {
  const expected = error instanceof GuardError;
  const next = expected
    ? error.nextStep && hintText(error.nextStep, invocation)
    : errorCode(error)
      ? undefined
      : 'This is a bug in agents-guard. AGENTS_GUARD_DEBUG=1 shows where.';
  printError(printableLines([`agents-guard: ${errorMessage(error)}`, next].filter(Boolean).join('\n')));
  const cause = expected ? (error.cause ?? error) : error;
  if (process.env.AGENTS_GUARD_DEBUG && cause instanceof Error) printError(printableLines(cause.stack ?? ''));
  process.exitCode = expected ? error.exitCode : 2;
}
