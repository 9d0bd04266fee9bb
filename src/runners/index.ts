import { bun } from './bun.js';
import { make } from './make.js';
import { npm } from './npm.js';
import { pnpm } from './pnpm.js';
import type { Runner } from './runner.js';
import { yarn } from './yarn.js';

export const RUNNERS: readonly Runner[] = [npm, pnpm, yarn, bun, make];
