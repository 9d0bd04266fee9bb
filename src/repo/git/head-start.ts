// hooks/launch makes the two calls to git that every commit needs while node is still starting, and pipes their output
// here: `cat-file --batch` of the names in the variable, the staged differences, a NUL and their patch, and a last line.
import { LIMITS } from '../../text/limits.js';
import { readStdin } from '../../text/stdin.js';
import { rememberBatch } from './objects.js';
import type { Repository } from '../repository.js';

/** A launcher of another release may start this one, so another layout needs another name. */
const VARIABLE = 'AGENTS_GUARD_HEAD_START_2';
const LAST_LINE = 'complete\n';

export interface HeadStart {
  /** Git's raw diff of the index. */
  diff: string;
  /** Undefined when it was too long to wait for, or git could not finish it. */
  patch?: string;
}

/** Undefined when there was no head start or git failed, so that it must be asked again. */
export function takeHeadStart(repository: Repository): HeadStart | undefined {
  const names = process.env[VARIABLE]?.split('\n');
  const output = names && rememberBatch(repository, names, readStdin(LIMITS.patchBytes));
  if (!output) return undefined;
  if (output.toString('latin1', 0, LAST_LINE.length) === LAST_LINE) return { diff: '', patch: '' };
  // The raw diff ends with a NUL of its own, and never has two in a row.
  const end = output.indexOf('\0\0') + 1;
  if (end === 0) return undefined;
  const isComplete = output.toString('latin1', output.length - LAST_LINE.length - 1) === `\n${LAST_LINE}`;
  return {
    diff: output.toString('utf8', 0, end),
    patch: isComplete ? output.toString('utf8', end + 1, output.length - LAST_LINE.length) : undefined,
  };
}
