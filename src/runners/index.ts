import { bun } from './node/bun.js';
import { composer } from './composer/composer.js';
import { deno } from './node/deno.js';
import { hatch } from './python/hatch.js';
import { just } from './just/just.js';
import { make } from './make/make.js';
import { mise } from './mise/mise.js';
import { nox } from './python/nox.js';
import { npm } from './node/npm.js';
import { nx } from './node/nx.js';
import { pnpm } from './node/pnpm.js';
import { poe } from './python/poe.js';
import type { Runner } from './runner.js';
import { task } from './task/task.js';
import { tox } from './python/tox.js';
import { turbo } from './node/turbo.js';
import { yarn } from './node/yarn.js';

export const RUNNERS: readonly Runner[] = [
  npm,
  pnpm,
  yarn,
  bun,
  make,
  just,
  task,
  mise,
  turbo,
  nx,
  deno,
  composer,
  poe,
  hatch,
  tox,
  nox,
];
