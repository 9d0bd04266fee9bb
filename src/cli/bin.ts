// The bin. It is built as CommonJS, because starting the ES module loader would be a quarter of an ordinary commit's time.
import path from 'node:path';
import { loadCached } from './code-cache.js';

const [command, ...args] = process.argv.slice(2);

if (command === 'hook' && args[0] && !args[0].startsWith('-')) {
  const bundle = loadCached<typeof import('./hooks.js')>(path.join(__dirname, 'hooks.cjs'), require);
  void bundle.exports.runHook(args).then(bundle.remember);
} else {
  void import('./main.js');
}
