import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { printableLines } from '../text/wording.js';
import type { Style } from './style.js';

/** A new file has no `before`. */
interface FileChange {
  path: string;
  before?: string;
  after: string;
}

export function diffOf({ path, before, after }: FileChange): string {
  const options = { context: 2, headerOptions: FILE_HEADERS_ONLY };
  const old = before === undefined ? '/dev/null' : `a/${path}`;
  return createTwoFilesPatch(old, `b/${path}`, before ?? '', after, undefined, undefined, options);
}

export function diffLines(change: FileChange, style: Style): string[] {
  return printableLines(diffOf(change))
    .trimEnd()
    .split('\n')
    .map((line) => (line.startsWith('+') ? style.green(line) : line.startsWith('-') ? style.red(line) : line));
}
