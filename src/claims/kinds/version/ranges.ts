// Version numbers and ranges, in the notations of npm, Python, Cargo, Composer, Bundler and Go.
import type { Pin } from '../../../manifests/pins/pin.js';

/** `18.2` is `[18, 2]`, and stands for every release that starts so. */
export type Release = readonly number[];

export function releaseOf(text: string): Release {
  return /\d+(?:\.\d+)*/.exec(text)?.[0].split('.').map(Number) ?? [];
}

/** By the parts that both have, so 18 equals 18.3.1. */
export function compare(a: Release, b: Release): number {
  const at = a.findIndex((part, index) => index < b.length && part !== b[index]);
  return at < 0 ? 0 : (a[at] ?? 0) - (b[at] ?? 0);
}

/** One alternative of a range. */
export interface Range {
  lowest: Release;
  admits(release: Release): boolean;
}

const LOWER_BOUND = /(?:^|[ ,])(>=?|\^|~[>=]?|={1,3}|(?<![<!>=~^] ?)) ?v?(\d+(?:\.\d+)*)/;
const UPPER_BOUND = /<(=?) ?(\d+(?:\.\d+)*)/;

/** Empty for a pin that names no release, such as `stable` or `*`. */
export function rangesOf({ version = '', role }: Pin): Range[] {
  return version.split(/\|+/).flatMap((alternative) => {
    const [, operator = '', number] = LOWER_BOUND.exec(alternative.trim()) ?? [];
    if (number === undefined) return [];
    const lowest = releaseOf(number);
    const isOpen = operator.startsWith('>') || (operator === '' && role === 'supported');
    const fixed = isOpen ? [] : lowest.slice(0, fixedParts(operator, lowest));
    const admits = (release: Release): boolean =>
      compare(release, lowest) >= 0 && compare(release, fixed) === 0 && isUnderUpperBound(release, alternative);
    // `>=3` starts at 3.0, whereas a bare 3 is any 3.x.
    return [{ lowest: isOpen && lowest.length === 1 ? [...lowest, 0] : lowest, admits }];
  });
}

function fixedParts(operator: string, lowest: Release): number {
  if (operator === '^') return lowest[0] === 0 ? 2 : 1;
  if (operator === '~') return 2;
  return operator.startsWith('~') ? Math.max(1, lowest.length - 1) : lowest.length;
}

function isUnderUpperBound(release: Release, alternative: string): boolean {
  const [, orEqual, bound] = UPPER_BOUND.exec(alternative) ?? [];
  if (bound === undefined) return true;
  const order = compare([...release, 0, 0], releaseOf(bound));
  return orEqual ? order <= 0 : order < 0;
}
