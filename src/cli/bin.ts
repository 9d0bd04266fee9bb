// The bin. It is built as CommonJS, because starting the ES module loader would be a quarter of an ordinary commit's time.
import path from 'node:path';
import { readCache, writeCache } from '../cache/file.js';
import { BUILD, type Cached, cacheFile, loadCached } from '../cache/code.js';
import type { GuardError } from '../text/errors.js';
import { printable, printableLines } from '../text/wording.js';

type Memory = Pick<typeof import('../cache/remembered.js'), 'startRemembering' | 'stopRemembering'>;
type Hooks = typeof import('./hooks.js') & { lend(): object };

const MEND = 'Run `install` again to replace this copy. If that does not help, AGENTS_GUARD_DEBUG=1 shows the bug.';

const [command, ...args] = process.argv.slice(2);

// The newest part of Node that we use. A teammate with an older Node must still be able to commit.
if (!process.getBuiltinModule) {
  if (command === 'hook' && args[0] === 'agent') console.log('{}');
  console.error(
    `agents-guard: Node ${process.versions.node} is too old, so nothing was checked. Use 20.20, 22.3 or later.`,
  );
  process.exitCode = command === 'hook' ? 0 : 2;
} else if (command === 'hook' && args[0] && !args[0].startsWith('-')) {
  runHook().catch(giveWay);
} else if (command === 'check') {
  runCheck();
} else {
  void import('./main.js');
}

/** scripts/bundle-hooks.js makes the two scripts, and says why. */
async function runHook(): Promise<void> {
  const load = <T>(name: string, parts: object): Cached<T> => loadCached(path.join(__dirname, name), require, parts);
  let gate: Cached<unknown> | undefined;
  let saveResults: (() => void) | undefined;
  const loadGate = (): Cached<unknown> => {
    const script = load<unknown>('gate.cjs', { hooks: hooks.exports.lend() });
    saveResults = keepResults(hooks.exports, 'results');
    return script;
  };
  const hooks: Cached<Hooks> = load('hooks.cjs', { gate: () => (gate ??= loadGate()).exports });
  const kind = await hooks.exports.runHook(args);
  saveResults?.();
  hooks.remember(kind);
  // A rehearsal compiles what a commit needs of the gate, but not the reading of what is staged.
  gate?.remember(kind.replace(/^rehearse/, 'pre-commit'));
  // Taking the heap apart would be a twentieth of the time. Only on Windows may output still be on its way.
  if (process.platform !== 'win32') process.exit();
}

/** Our own failure blocks no commit. CI has nobody to read the line, so there it fails. hooks/launch does the same for a crash. */
function giveWay(error: unknown): void {
  const { message = String(error), hint = MEND, stack, cause } = Object(error) as Partial<GuardError>;
  if (args[0] === 'agent') console.log('{}');
  console.error(printable(`agents-guard: ${message.replace(/\.$/, '')}, so nothing was checked. ${hint}`));
  if (process.env.AGENTS_GUARD_DEBUG)
    console.error(printableLines((cause instanceof Error ? cause.stack : stack) ?? ''));
  process.exitCode = args[0] === 'agent' || /^(?:0|false)?$/.test(process.env.CI ?? '') ? 0 : 2;
}

/** scripts/bundle.js makes the script, and says why. It starts the command itself. */
function runCheck(): void {
  const script = loadCached<Memory>(path.join(__dirname, 'check.cjs'), require, {});
  const saveResults = keepResults(script.exports, 'check-results');
  process.once('exit', () => {
    saveResults();
    script.remember('check');
  });
}

/** Gives a script the results that its last run saved. Returns the function that saves those of this run. */
function keepResults({ startRemembering, stopRemembering }: Memory, name: string): () => void {
  const file = cacheFile(name);
  let earlier: Buffer = Buffer.alloc(0);
  startRemembering(() => {
    const saved = file && readCache(file);
    if (saved && saved.label === BUILD) earlier = saved.content;
    return earlier.toString();
  });
  return () => {
    const kept = stopRemembering();
    if (!file || !kept) return;
    const bytes = Buffer.from(kept.text);
    writeCache(file, BUILD, kept.followsSaved ? Buffer.concat([earlier, bytes]) : bytes);
  };
}
