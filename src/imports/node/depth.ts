// oxc recurses natively, and some thousands of levels end the whole process. Generated code can get that deep.
import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { ParserOptions } from 'oxc-parser';

/** Levels of brackets, `else if`, `?:` and arrows that are safe. */
const MOST_LEVELS = 2000;
/** A chain of operators or calls takes less stack a level, and needs more text than this to run out. */
const MOST_CHARACTERS = 64_000;
const BRANCH = /\?|\belse\b|=>/g;
/** By character code: 1 for an opening bracket, -1 for a closing one. */
const DEPTH_STEPS = Int8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return Number('([{'.includes(character)) - Number(')]}'.includes(character));
});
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
  const most = MOST_LEVELS - (code.match(BRANCH)?.length ?? 0);
  for (let at = 0, depth = 0; at < code.length; at++) {
    depth = Math.max(0, depth + (DEPTH_STEPS[code.charCodeAt(at)] ?? 0));
    if (depth > most) return true;
  }
  return false;
}
