// Builds agents-guard.vsix in this folder. `npm run vsix` at the root runs it.
import fs from 'node:fs';
import { createVSIX } from '@vscode/vsce';
import { build } from 'esbuild';
import { noticesFor } from '../../scripts/notices.js';

process.chdir(import.meta.dirname);
const { metafile } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: ['extension.js'],
  outfile: 'dist/extension.cjs',
  bundle: true,
  minify: true,
  platform: 'node',
  external: ['vscode'],
  metafile: true,
});
fs.writeFileSync('dist/third-party-notices.txt', noticesFor(Object.keys(metafile.inputs)));
fs.copyFileSync('../../LICENSE', 'dist/LICENSE.txt');
await createVSIX({
  packagePath: 'agents-guard.vsix',
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
