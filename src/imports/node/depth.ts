// oxc recurses natively, and some thousands of levels end the whole process. Generated code can get that deep.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { ParserOptions } from 'oxc-parser';

/** Levels of brackets, `else if`, `?:` and arrows that are safe. */
const MOST_LEVELS = 2000;
/** A chain of operators or calls takes less stack a level, and needs more links than this to run out. */
const MOST_OPERATORS = 16_000;
/** Words such as `as` and `in` make chains too, and are not counted. */
const MOST_CHARACTERS = 128_000;
const BRANCH = /\?|\belse\b|=>/g;
/** Assignments, labels, type arguments and statements nest without brackets, and twice as many of them are safe. */
const HALF_LEVEL = /[=:<]|\b(?:if|for|while|with|do|yield)\b/g;
const [OPENS, CLOSES] = [1, 2];
/** By character code: 1 or 2 for a bracket, 3 for an operator. */
const KINDS = Int8Array.from(
  { length: 128 },
  (_, code) => ['([{', ')]}', '+-*/%&|^<>=!~.`'].findIndex((kind) => kind.includes(String.fromCharCode(code))) + 1,
);
const TRIAL = `import(process.argv[1]).then((oxc) =>
  oxc.parseSync('source', require('node:fs').readFileSync(0, 'utf8'), JSON.parse(process.argv[2])));`;

/** The rare file that may be too deep is first parsed in a process that we can afford to lose. */
export function isSafeToParse(code: string, options: ParserOptions): boolean {
  if (!mayBeDeep(code)) return true;
  const parser = pathToFileURL(createRequire(import.meta.url).resolve('oxc-parser')).href;
  const args = ['-e', TRIAL, parser, JSON.stringify(options)];
  return (
    spawnSync(process.execPath, args, { input: code, cwd: tmpdir(), stdio: ['pipe', 'ignore', 'ignore'] }).status === 0
  );
}

function mayBeDeep(code: string): boolean {
  if (code.length <= MOST_LEVELS) return false;
  if (code.length > MOST_CHARACTERS) return true;
  const most = MOST_LEVELS - (code.match(BRANCH)?.length ?? 0) - (code.match(HALF_LEVEL)?.length ?? 0) / 2;
  let depth = 0;
  let operators = 0;
  for (let at = 0; at < code.length; at++) {
    const kind = KINDS[code.charCodeAt(at)];
    if (!kind) continue;
    if (kind === CLOSES) depth = Math.max(0, depth - 1);
    else if (++operators > MOST_OPERATORS || (kind === OPENS && ++depth > most)) return true;
  }
  return most < 0;
}
