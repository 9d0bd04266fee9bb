import composer from './composer.js';
import deno from './deno.js';
import just from './just.js';
import make from './make.js';
import mise from './mise.js';
import { nx, turbo } from './monorepo.js';
import { bun, npm, pnpm, yarn } from './node.js';
import { hatch, nox, poe, tox } from './python.js';
import task from './task.js';

const BY_RUNNER = { npm, pnpm, yarn, bun, make, just, task, mise, turbo, nx, deno, composer, poe, hatch, tox, nox };

/** `program` is what the differential test runs it with; "none" keeps a story out of that test. */
export const STORIES = Object.entries(BY_RUNNER).flatMap(([runner, stories]) =>
  stories.map((story) => ({ runner, program: runner, ...story })),
);
