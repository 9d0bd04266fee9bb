import { afterEach, expect, test, vi } from 'vitest';
import { withProgress } from '../../src/cli/progress.js';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

async function written({ isTTY, takesMs }) {
  const chunks = [];
  vi.useFakeTimers();
  vi.stubGlobal('process', { ...process, env: {}, stderr: { isTTY, write: (chunk) => chunks.push(chunk) } });
  await withProgress('Reading', async (onProgress) => {
    vi.advanceTimersByTime(takesMs);
    onProgress(1, 2000);
    onProgress(2, 2000);
  });
  return chunks;
}

test('long work counts along on a terminal, and wipes its line', async () => {
  expect(await written({ isTTY: true, takesMs: 1000 })).toEqual(['\r\u001B[KReading: 1 of 2,000', '\r\u001B[K']);
});

test('short work, and any work in a pipe, is quiet', async () => {
  expect(await written({ isTTY: true, takesMs: 10 })).toEqual([]);
  expect(await written({ isTTY: false, takesMs: 1000 })).toEqual([]);
});
