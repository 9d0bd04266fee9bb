// Preloaded with --import. The process dies halfway through its first write to a file whose path matches KILL_AT, or
// at its change number KILL_AT_CHANGE: halfway through a write, and just before any other change.
import childProcess from 'node:child_process';
import fs from 'node:fs';

const { KILL_AT, KILL_AT_CHANGE } = process.env;
/** Caches, and all but one of the many files of the private copy or of husky, would only repeat a case. */
const UNCOUNTED = /agents-guard.(?:cache|copy-\w+.(?!package\.json))|\.husky._.(?!pre-commit)/;

let changes = 0;
const isDue = (file) => !UNCOUNTED.test(file) && ++changes === Number(KILL_AT_CHANGE);
const die = () => process.kill(process.pid, 'SIGKILL');

const { writeFileSync } = fs;
fs.writeFileSync = (file, content, options) => {
  // A draft counts when it is renamed.
  const isLast = KILL_AT ? new RegExp(KILL_AT).test(file) : !file.endsWith('.tmp') && isDue(file);
  if (!isLast) return writeFileSync(file, content, options);
  writeFileSync(file, content.slice(0, content.length >> 1), options);
  die();
};

for (const name of ['renameSync', 'rmSync', 'rmdirSync']) {
  const change = fs[name];
  fs[name] = (file, ...rest) => (fs.existsSync(file) && isDue(file) ? die() : change(file, ...rest));
}

const { spawn } = childProcess;
childProcess.spawn = (command, args, ...rest) =>
  args.includes('--local') && isDue('.git/config') ? die() : spawn(command, args, ...rest);
