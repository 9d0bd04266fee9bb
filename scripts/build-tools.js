// The first step of `prepare`. A global install from a git URL, which is how the pre-commit framework gets us, runs
// `prepare` without the dev dependencies that the build needs.
import { execSync } from 'node:child_process';
import fs from 'node:fs';

if (!fs.existsSync('node_modules/esbuild'))
  execSync('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
