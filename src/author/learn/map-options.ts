// The options of `learn` that say when a note of the map is shown, or make it a check or a pair.
import { GuardError } from '../../text/errors.js';
import type { LearnRequest } from './result.js';

/** As they are typed on the command line. */
export function mapFlags({ also = [], on = [], matching = [], check, quiet }: LearnRequest): string[] {
  return [
    ...also.flatMap((pattern) => ['--also', pattern]),
    ...on.flatMap((status) => ['--on', status]),
    ...matching.flatMap((text) => ['--matching', text]),
    ...(check === undefined ? [] : ['--check', check]),
    ...(quiet ? ['--quiet'] : []),
  ];
}

/** Throws for a combination that makes no sense. */
export function checkMapOptions(request: LearnRequest): void {
  const { files, also, on, matching, check, quiet, replace } = request;
  const [flag] = mapFlags(request);
  if (flag && !files?.length) throw new GuardError(`${flag} needs --files: it is for a note of the map.`);
  if (quiet && check === undefined)
    throw new GuardError('--quiet needs --check.', { hint: 'To show a risk less often, use --on or --matching.' });
  if (also?.length && (on || matching || check !== undefined || replace !== undefined))
    throw new GuardError('--also cannot be combined with --on, --matching, --check or --replace.');
  if (check !== undefined && (on || matching || replace !== undefined))
    throw new GuardError('--check cannot be combined with --on, --matching or --replace.');
  if ([...(matching ?? []), check].some((text) => text !== undefined && /^\s*$|[\r\n]/.test(text)))
    throw new GuardError('--matching and --check each take some text, on one line.');
}
