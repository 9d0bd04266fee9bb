// npm runs this after an install in a checkout, before it packs one, and in the temporary clone of a git URL.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

const isTemporaryClone = path.basename(process.cwd()).startsWith('git-clone');

// Without that flag npm would report success, and leave a link to its temporary clone, which it then deletes.
const { npm_config_global: isGlobal, npm_config_install_links: copies } = process.env;
if (isGlobal === 'true' && copies !== 'true' && isTemporaryClone) {
  console.error('agents-guard: to install it globally from a git URL, add --install-links to the npm command.');
  process.exit(1);
}

// There npm runs this twice: once after it has installed the dependencies, and again to pack.
if (isTemporaryClone && fs.existsSync('dist/types')) process.exit(0);

// A global install from a git URL, which is how the pre-commit framework gets us, comes without the build's tools.
if (!fs.existsSync('node_modules/esbuild'))
  execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });

await import('./bundle.js');
await import('./types.js');
