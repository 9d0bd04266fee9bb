// Whether what changed in a file has to do with a rule about that file.
import type { Change } from '../repo/change/change.js';
import { changedLines } from '../repo/change/changed-lines.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { matcher } from '../text/patterns.js';
import type { Line } from './binding.js';

const isCode = (line: string): boolean => !/^\s*(?:\/\/|\/?\* |\/\*\*|# |-- )/.test(line);
const MOST_TWINS = 20;
/** A file is a copy or a translation of another that has this share of its names. */
const MIRRORED = 0.7;

/** Silence needs evidence, and a change that writes no word of code gives none. */
export function isRelevant({ names, topic, twins }: Line, paths: readonly string[], change: Change): boolean {
  const hunks = [...changedLines(change, paths).values()].flat();
  const code = hunks.flatMap(({ added, removed }) => (added.length > 0 ? added : removed)).filter(isCode);
  if (!/\p{L}/u.test(code.join())) return true;
  // A release changes the version alone, which concerns only a rule that names it or a file that repeats it.
  if (!names && !topic && !twins) return !code.every((line) => /^\W*version\W*[=:]/.test(line));
  const words = asWords(code.join());
  // A rule in another alphabet than the code's has no words to look for.
  if (topic?.length) return topic.some((word) => words.includes(asWords(word)));
  return !twins || leavesBehind(twins, paths, change);
}

/** They still hold a name that the change takes away, or they mirror the file and lack a name that it gains. */
function leavesBehind(twins: string[], paths: readonly string[], { snapshot, parents: [parent] }: Change): boolean {
  const others = snapshot.files().filter(matcher(twins)).slice(0, MOST_TWINS);
  const [before, after, theirs] = [namesIn(parent, paths), namesIn(snapshot, paths), namesIn(snapshot, others)];
  const shared = [...before].filter((name) => theirs.has(name));
  const isAhead = [...after].some((name) => !before.has(name) && !theirs.has(name));
  return shared.some((name) => !after.has(name)) || (isAhead && shared.length > before.size * MIRRORED);
}

/** Versions and names of several words: two files seldom share one by chance. */
function namesIn(snapshot: Snapshot, paths: readonly string[]): Set<string> {
  snapshot.preload(paths);
  const tokens = paths.flatMap((path) => snapshot.text(path)?.match(/\d+(?:\.\d+){2,}|\w[\w-]*/g) ?? []);
  return new Set(tokens.filter((token) => /[a-z][A-Z]|[^_-][._-][^_-]/.test(token)).map(asWords));
}

/** `maxCents` and `MAX_CENTS` both become " max cents". */
function asWords(code: string): string {
  return ` ${code.replace(/(?<=[a-z])(?=[A-Z])|[^A-Za-z\d]+/g, ' ')}`.toLowerCase();
}
