import { grouped } from '../text/wording.js';

const [QUIET_MS, EVERY_MS] = [300, 100];
const CLEAR_LINE = '\r\u001B[K';

/** Runs `work`. When it takes long and stderr is a terminal, one line there counts along, and is wiped at the end. */
export async function withProgress<T>(
  label: string,
  work: (onProgress: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  let due = Date.now() + QUIET_MS;
  let shown = false;
  try {
    return await work((done, total) => {
      if (Date.now() < due || !process.stderr.isTTY || process.env.TERM === 'dumb') return;
      [due, shown] = [Date.now() + EVERY_MS, true];
      process.stderr.write(`${CLEAR_LINE}${label}: ${grouped(done)} of ${grouped(total)}`);
    });
  } finally {
    if (shown) process.stderr.write(CLEAR_LINE);
  }
}
