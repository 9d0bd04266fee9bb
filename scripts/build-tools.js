// The first step of `prepare`. A global install from a git URL, which is how the pre-commit framework gets us, runs
// `prepare` without the dev dependencies that the build needs.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

// Without that flag npm would report success, and leave a link to its temporary clone, which it then deletes.
const { npm_config_global: isGlobal, npm_config_install_links: copies } = process.env;
if (isGlobal === 'true' && copies !== 'true' && path.basename(process.cwd()).startsWith('git-clone')) {
  console.error('agents-guard: to install it globally from a git URL, add --install-links to the npm command.');
  process.exit(1);
}

if (!fs.existsSync('node_modules/esbuild'))
  execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
