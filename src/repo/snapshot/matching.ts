import type { Pattern } from '../../text/patterns.js';
import type { Snapshot } from './snapshot.js';

/** Whether any file, or a submodule, matches one of `patterns`. */
export function hasMatch(snapshot: Snapshot, patterns: readonly Pattern[]): boolean {
  return patterns.some(
    ({ base, test }) =>
      snapshot.some(base, test) ||
      (![undefined, 'folder'].includes(snapshot.kind(base)) && test(base)) ||
      snapshot.inSubmodule(base),
  );
}
