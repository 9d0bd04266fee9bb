// A rule that recent commits went against was misread, or has exceptions that its team knows, such as a generator's run.
import type { Change } from '../repo/change/change.js';
import { patternFor } from '../text/patterns.js';
import { type Binding, type Reminder, subjectsAmong } from './binding.js';
import { brokenByPaths } from './on-change.js';

/** One commit against a ban is enough. A follow-up is forgotten now and then, so it takes this many, and this share. */
const FORGOTTEN = { commits: 2, share: 1 / 3 };

/** `earlier` gives the paths of each recent commit. It is not called for a rule that paths cannot show to be broken. */
export function isRoutine(reminder: Reminder, bindings: readonly Binding[], earlier: () => Change['paths'][]): boolean {
  const { text, paths } = reminder;
  const stated = [...subjectsAmong(bindings, paths).keys()].find((each) => each.text === text);
  // What no line of the instructions states is a file's own header.
  const binding: Binding = stated ?? {
    ...reminder,
    file: '',
    files: paths.map(patternFor),
    on: 'modified',
    isOutput: true,
  };
  const { kind, names, unless = [] } = binding;
  if (kind !== 'hands-off' && (kind !== 'follow-up' || names || unless.length === 0)) return false;
  const only = [binding];
  const verdicts = earlier().flatMap((changed) => {
    const subjects = subjectsAmong(only, [...changed.keys()]).get(binding);
    return subjects ? brokenByPaths(binding, subjects, changed, new Set()).length > 0 : [];
  });
  const broken = verdicts.filter(Boolean).length;
  return kind === 'hands-off' ? broken > 0 : broken >= FORGOTTEN.commits && broken > verdicts.length * FORGOTTEN.share;
}
