// The words of the project's code. `check` has thousands of mentions to settle, and nearly all of them are among these.
import type { Snapshot } from '../../repo/snapshot.js';
import { pinFiles } from '../../runners/pins/index.js';
import { isCode } from './code.js';
import { isManifest, isOwnFile } from './files.js';
import { declaredInManifest } from './manifests.js';
import type { Mention } from './mentions.js';
import { keyOf } from './name.js';

/** A name that only the rest of a large repository has is found later, by a search for it alone. */
const MOST_FILES = 2000;
const MOST_CHARACTERS = 8_000_000;
const WORD = /\w{3,}/g;
/** At least all that `isInComment` takes for one. */
const COMMENTS = /(?:^[ \t]*(?:\*|-- |<!--)|\/[/*]|#).*/gm;

interface Vocabulary {
  /** Outside comments. */
  used: Set<string>;
  /** The keys of what manifests declare. */
  declared: Set<string>;
  /** Those of `used` in lower case, and the same with the words of comments. */
  folded: Set<string>;
  all: Set<string>;
}

/** True only for a name that survives. False proves nothing. */
export function isPlainlyAlive(snapshot: Snapshot, mention: Mention): boolean {
  const { sort, name, isPlainWord } = mention;
  const { used, declared, folded, all } = snapshot.memo(vocabularyOf, () => vocabularyOf(snapshot));
  if (sort === 'symbol') return used.has(name);
  if (declared.has(keyOf(mention))) return true;
  return (sort === 'dependency' || sort === 'flag') && (isPlainWord ? all : folded).has(name.replaceAll('-', '_'));
}

function vocabularyOf(snapshot: Snapshot): Vocabulary {
  const code = snapshot
    .files()
    .filter((path) => isCode(path) && isOwnFile(path))
    .slice(0, MOST_FILES);
  const manifests = pinFiles(snapshot).filter((path) => isManifest(path) && isOwnFile(path));
  snapshot.preload([...code, ...manifests]);
  const [used, inComments] = [new Set<string>(), new Set<string>()];
  let read = 0;
  for (const path of code) {
    const text = snapshot.text(path) ?? '';
    if ((read += text.length) > MOST_CHARACTERS) break;
    for (const word of text.replace(COMMENTS, '').match(WORD) ?? []) used.add(word);
    for (const word of text.match(COMMENTS)?.join('\n').match(WORD) ?? []) inComments.add(word);
  }
  const folded = new Set(Array.from(used, (word) => word.toLowerCase()));
  return {
    used,
    declared: new Set(manifests.flatMap((path) => declaredInManifest(snapshot, path) ?? []).map(keyOf)),
    folded,
    all: new Set([...folded, ...Array.from(inComments, (word) => word.toLowerCase())]),
  };
}
