import { bun } from './bun.js';
import { composer } from './composer.js';
import { deno } from './deno.js';
import { hatch } from './hatch.js';
import { just } from './just.js';
import { make } from './make.js';
import { mise } from './mise.js';
import { nox } from './nox.js';
import { npm } from './npm.js';
import { nx } from './nx.js';
import { pnpm } from './pnpm.js';
import { poe } from './poe.js';
import type { Runner } from './runner.js';
import { task } from './task.js';
import { tox } from './tox.js';
import { turbo } from './turbo.js';
import { yarn } from './yarn.js';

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
