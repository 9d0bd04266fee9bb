import { ignoredMapNotice } from '../map/ignored.js';
import type { Repository } from '../repo/repository.js';
import { printable } from '../text/wording.js';
import { printError } from './output.js';

/** On stderr, so that it never mixes with JSON or Markdown. */
export function warnOfIgnoredMap(repository: Repository, map: string | null): void {
  const notice = map === null ? undefined : ignoredMapNotice(repository, map);
  if (notice) printError(printable(notice));
}
