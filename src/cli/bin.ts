// The bin. It is built as CommonJS, because starting the ES module loader would be a quarter of an ordinary commit's time.
import path from 'node:path';
import { type Cached, loadCached } from './code-cache.js';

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
  // scripts/bundle-hooks.js makes the two scripts, and says why.
  const load = <T>(name: string, parts: object): Cached<T> => loadCached(path.join(__dirname, name), require, parts);
  let gate: Cached<unknown> | undefined;
  const hooks: Cached<Hooks> = load('hooks.cjs', {
    gate: () => (gate ??= load('gate.cjs', { hooks: hooks.exports.lend() })).exports,
  });
  void hooks.exports.runHook(args).then((kind) => [hooks, gate].forEach((script) => script?.remember(kind)));
} else {
  void import('./main.js');
}
