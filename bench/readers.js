// Looks for a repeated piece of text that stalls one of the hand-written readers.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { printTable } from './measure.js';
import { scratch } from './repository.js';

/** Quadratic work on this many characters takes many seconds; linear work, a few hundredths. */
const CHARACTERS = 200_000;
const MOST_MS = 3000;

export async function readers() {
  const outfile = path.join(scratch, 'readers.cjs');
  const entryPoints = [path.resolve(import.meta.dirname, '../test/runners/readers.ts')];
  buildSync({ entryPoints, outfile, bundle: true, platform: 'node', mainFields: ['module', 'main'] });
  const { COMMON, READERS } = (await import(pathToFileURL(outfile))).default;
  const rows = READERS.map(({ name, read, pieces, openings }) => {
    const piece = fc.oneof(fc.constantFrom(...pieces), fc.constantFrom(...COMMON));
    const unit = fc.array(piece, { minLength: 1, maxLength: 3 }).map((parts) => parts.join(''));
    const samples = fc.sample(fc.tuple(fc.constantFrom(...openings), unit, piece), { numRuns: 30, seed: 7 });
    const times = samples.map(([opening, repeated, last]) => {
      const before = process.cpuUsage();
      read(opening + repeated.repeat(CHARACTERS / repeated.length) + last);
      const ms = process.cpuUsage(before).user / 1000;
      if (ms > MOST_MS) throw new Error(`The ${name} reader stalls on ${JSON.stringify([opening, repeated, last])}.`);
      return ms;
    });
    return [name, `${Math.round(Math.max(...times))}`];
  });
  printTable(['Reader, on 200,000 characters that repeat', 'Worst CPU time, ms'], rows);
}
