// The bin. It is built as CommonJS, because starting the ES module loader would be a quarter of an ordinary commit's time.
import path from 'node:path';
import { readCache, writeCache } from '../repo/cache-file.js';
import { BUILD, type Cached, cacheFile, loadCached } from './code-cache.js';
import { tuneForShortRun } from './short-run.js';

type Hooks = typeof import('./hooks.js') & { lend(): object };

const [command, ...args] = process.argv.slice(2);

// The newest part of Node that we use. A teammate with an older Node must still be able to commit.
if (!process.getBuiltinModule) {
  if (command === 'hook' && args[0] === 'agent') console.log('{}');
  console.error(
    `agents-guard: Node ${process.versions.node} is too old, so nothing was checked. Use 20.20, 22.3 or later.`,
  );
  process.exitCode = command === 'hook' ? 0 : 2;
} else if (command === 'hook' && args[0] && !args[0].startsWith('-')) {
  void runHook();
} else if (command === 'check') {
  // scripts/bundle.js makes it, and says why.
  module.require('./check.cjs');
} else {
  void import('./main.js');
}

/** scripts/bundle-hooks.js makes the two scripts, and says why. */
async function runHook(): Promise<void> {
  const load = <T>(name: string, parts: object): Cached<T> => loadCached(path.join(__dirname, name), require, parts);
  let gate: Cached<unknown> | undefined;
  let untune: (() => void) | undefined;
  const loadGate = (): Cached<unknown> => {
    const script = load<unknown>('gate.cjs', { hooks: hooks.exports.lend() });
    untune = tuneForShortRun();
    const saved = results && readCache(results);
    hooks.exports.startRemembering(saved && saved.label === BUILD ? saved.content.toString() : undefined);
    return script;
  };
  const results = cacheFile('results');
  const hooks: Cached<Hooks> = load('hooks.cjs', { gate: () => (gate ??= loadGate()).exports });
  const kind = await hooks.exports.runHook(args);
  const learned = hooks.exports.stopRemembering();
  if (results && learned) writeCache(results, BUILD, Buffer.from(learned));
  untune?.();
  for (const script of [hooks, gate]) script?.remember(kind);
}
