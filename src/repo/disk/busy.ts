// Windows renames or removes no file while another program has it open, as an editor or a virus scanner briefly does.
import { errorCode } from '../../text/errors.js';

const PAUSES_MS = [10, 20, 50, 100, 200, 400, 800];

export function isBusy(error: unknown): boolean {
  return ['EBUSY', 'EPERM'].includes(errorCode(error) ?? '');
}

/** Runs `action`, and again for about a second and a half while its file is busy. */
export function retryWhileBusy(action: () => void): void {
  for (const pause of PAUSES_MS) {
    try {
      return action();
    } catch (error) {
      if (!isBusy(error)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    }
  }
  action();
}
