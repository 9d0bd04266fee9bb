// A first look at today's files. `check` has thousands of mentions to settle, and nearly all of them are plainly in use.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { pinFiles } from '../../../manifests/pins/index.js';
import { isCode } from './code.js';
import { isManifest, isOwnFile } from './files.js';
import { declaredInManifest } from './manifests.js';
import { keyOf, type Mention, wordsPattern } from './name.js';
import { isUseAt } from './survival.js';

/** So many files, spread over the repository, hold the everyday words. */
const SAMPLE_FILES = 200;
const SAMPLE_CHARACTERS = 5000;
/** A name that only the rest of a large repository has is found later, by git's search. */
const MOST_FILES = 3000;
const MOST_CHARACTERS = 20_000_000;
const BATCH = 250;
const WORD = /\w{3,}/g;
/** At least all that `isInComment` takes for one. */
const COMMENTS = /(?:^[ \t]*(?:\*|-- |<!--)|\/[/*]|#).*/gm;
const SETTINGS = /\.(?:ya?ml|toml)$/;

/** Leaves out only mentions whose names survive. Of the rest nothing is proven. */
export function withoutPlainlyAlive(snapshot: Snapshot, mentions: readonly Mention[]): Set<Mention> {
  const { files, used, declared, folded, all } = snapshot.memo(vocabularyOf, () => vocabularyOf(snapshot));
  const rest = mentions.filter((mention) => {
    const { sort, name, isPlainWord } = mention;
    if (sort === 'symbol') return !used.has(name);
    const isWord = (isPlainWord ? all : folded).has(name.toLowerCase().replaceAll('-', '_'));
    return !(isWord && (sort === 'dependency' || sort === 'flag')) && !declared.has(keyOf(mention));
  });
  const symbols = rest.filter(({ sort }) => sort === 'symbol').map(({ name }) => name);
  const unused = unusedIn(snapshot, files, symbols);
  return new Set(rest.filter(({ sort, name }) => sort !== 'symbol' || unused.has(name)));
}

interface Vocabulary {
  /** The project's own settings and code. */
  files: string[];
  /** The sample's words outside comments. */
  used: Set<string>;
  /** The keys of what manifests declare. */
  declared: Set<string>;
  /** Those of `used` in lower case, and the same with the words of comments. */
  folded: Set<string>;
  all: Set<string>;
}

function vocabularyOf(snapshot: Snapshot): Vocabulary {
  const files = snapshot.files().filter((path) => (SETTINGS.test(path) || isCode(path)) && isOwnFile(path));
  const step = Math.ceil(files.length / SAMPLE_FILES);
  const sample = files.filter((_, at) => at % step === 0);
  const manifests = pinFiles(snapshot).filter((path) => isManifest(path) && isOwnFile(path));
  snapshot.preload([...sample, ...manifests]);
  const text = sample.map((path) => firstLines(snapshot.text(path) ?? '')).join('\n');
  const used = new Set(text.replace(COMMENTS, '').match(WORD));
  const folded = new Set(Array.from(used, (word) => word.toLowerCase()));
  return {
    files,
    used,
    declared: new Set(manifests.flatMap((path) => declaredInManifest(snapshot, path) ?? []).map(keyOf)),
    folded,
    all: new Set([...folded, ...(text.match(COMMENTS)?.join('\n').toLowerCase().match(WORD) ?? [])]),
  };
}

const firstLines = (text: string): string => text.slice(0, text.lastIndexOf('\n', SAMPLE_CHARACTERS) + 1);

/** Those of `symbols` that were not seen in use. Each one that is seen makes the search for the others quicker. */
function unusedIn(snapshot: Snapshot, files: readonly string[], symbols: readonly string[]): Set<string> {
  const unused = new Set(symbols);
  let read = 0;
  for (let at = 0; at < Math.min(files.length, MOST_FILES) && unused.size > 0 && read < MOST_CHARACTERS; at += BATCH) {
    const batch = files.slice(at, at + BATCH);
    const pattern = wordsPattern(unused, 'g');
    snapshot.preload(batch);
    for (const path of batch) {
      const text = snapshot.text(path) ?? '';
      read += text.length;
      for (const { 0: name, index } of text.matchAll(pattern))
        if (unused.has(name) && isUseAt(text, index)) unused.delete(name);
    }
  }
  return unused;
}
