import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import type { Site } from './site.js';

const MOST_MS = 10_000;

/** Fills the hook's caches, so that the first commit is as quick as later ones. If it fails, that commit fills them. */
export function rehearse({ repository, packageRoot }: Site): void {
  // V8 takes compiled code only under the flags that it was made with. The launcher itself might start another copy.
  const launcher = fs.readFileSync(path.join(packageRoot, 'hooks/launch'), 'utf8');
  const flags = /^tuning='(.*)'/m.exec(launcher)?.[1]?.split(' ') ?? [];
  spawnSync(process.execPath, [...flags, path.join(packageRoot, 'dist/agents-guard.cjs'), 'hook', 'rehearse'], {
    cwd: repository.root,
    stdio: 'ignore',
    timeout: MOST_MS,
    windowsHide: true,
  });
}
