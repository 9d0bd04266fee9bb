import { CUT_LABELS, placeOf } from '../check/cuts.js';
import type { Finding } from '../check/results.js';
import { printable } from '../text/wording.js';
import type { Style } from './style.js';

/** Every line that could go from a file over its cap. */
export function cutLines({ file, cuts = [] }: Pick<Finding, 'file' | 'cuts'>, style: Style): string[] {
  return cuts.map((cut) => {
    const why = cut.folder === undefined ? CUT_LABELS[cut.kind] : `${CUT_LABELS[cut.kind]}: ${cut.folder}`;
    return [`${printable(file)}:${placeOf(cut)}`, style.dim('could go'), printable(why)].join('  ');
  });
}
