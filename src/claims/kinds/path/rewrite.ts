import { posix } from 'node:path';
import { isWithin } from '../../../text/paths.js';
import type { PathMention } from './mentions.js';
import type { Candidate } from './places.js';

/** What can stand bare in prose and in a shell line. */
const PLAIN = /^[\p{L}\p{N}_./@+-]+$/u;

/** How the mention, which led to `place`, reads for the path `to`; undefined when that cannot be written there. */
export function rewritten(written: string, mention: PathMention, place: Candidate, to: string): string | undefined {
  const path = pathFrom(mention, place, to);
  if (path === undefined) return undefined;
  const lead = /^(?:\.?\/)?/.exec(mention.path)?.[0] ?? '';
  // A shell looks for a bare name on the PATH.
  const start = path.startsWith('../') ? '' : lead || (mention.form === 'script' && !path.includes('/') ? './' : '');
  const text = start + path + (mention.path.endsWith('/') ? '/' : '');
  if (mention.form === 'link') return text.replace(/[\s()<>%#?[\]\\`"]/g, percentEscape);
  if (!PLAIN.test(text) && (mention.form !== 'code' || /[`|\p{C}]/u.test(text))) return undefined;
  return written.includes('\\') ? text.replaceAll('/', '\\') : text;
}

function pathFrom(
  { form, path, cds = [], isInOwnFolder }: PathMention,
  place: Candidate,
  to: string,
): string | undefined {
  const from = (folder: string): string => posix.relative(`/${folder}`, `/${to}`);
  if (form === 'tree') {
    // An entry can be renamed where it stands, but not drawn on another branch.
    const branch = place.path.slice(0, -path.replace(/^\.?\/|\/$/g, '').length).replace(/\/$/, '');
    return isWithin(to, branch) && from(branch) !== '' ? from(branch) : undefined;
  }
  if (to === place.base) return undefined;
  const isRun = form === 'script' || form === 'argument';
  if (!place.isExact && path.startsWith('../')) return isRun ? undefined : to;
  if (isWithin(to, place.base)) return from(place.base);
  if (form === 'link' || form === 'import' || isInOwnFolder || (place.isExact && (isRun || path.startsWith('.'))))
    return from(place.base);
  return isRun || cds.length > 0 || path.startsWith('./') ? undefined : to;
}

function percentEscape(character: string): string {
  return Buffer.from(character).toString('hex').toUpperCase().replace(/../g, '%$&');
}
