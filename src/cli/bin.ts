// The bin. It is built as CommonJS, because starting the ES module loader would be a quarter of an ordinary commit's time.
import path from 'node:path';
import zlib from 'node:zlib';
import { loadCached } from './code-cache.js';

const [command, ...args] = process.argv.slice(2);

// The newest part of Node that we use. A teammate with an older Node must still be able to commit.
if (!zlib.crc32) {
  if (command === 'hook' && args[0] === 'agent') console.log('{}');
  console.error(
    `agents-guard: Node ${process.versions.node} is too old, so nothing was checked. Use 20.20, 22.2 or later.`,
  );
  process.exitCode = command === 'hook' ? 0 : 2;
} else if (command === 'hook' && args[0] && !args[0].startsWith('-')) {
  const bundle = loadCached<typeof import('./hooks.js')>(path.join(__dirname, 'hooks.cjs'), require);
  void bundle.exports.runHook(args).then(bundle.remember);
} else {
  void import('./main.js');
}
