// Whether a name that lost a declaration lives on. Any doubt says that it does.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { pinFiles } from '../../../manifests/pins/index.js';
import { isForeign } from '../../../text/file-roles.js';
import { nameOf } from '../../../text/paths.js';
import { isInComment, lineAt } from './code.js';
import { filesDeclaring } from './declarations.js';
import { DOCUMENTS, isComposeFile, isManifest, isOwnFile, keepsNamesAlive } from './files.js';
import { declaredInManifest } from './manifests.js';
import { wordIndex } from './word-index.js';
import { isOneWord, keyOf, type Mention, packageName, type Sort, spellingsOf, wordsPattern } from './name.js';

/** Files are read this many at a time, since the first often settles it. */
const BATCH = 100;

type Test = (snapshot: Snapshot, path: string, mention: Mention) => boolean;

export function isUseAt(text: string, offset: number): boolean {
  const { start, line } = lineAt(text, offset);
  return !isInComment(line, offset - start);
}

/** Outside comments. An example of settings shows the optional ones as comments. */
const isUsed: Test = (snapshot, path, mention) => {
  const text = snapshot.text(path) ?? '';
  const countsComments = mention.isPlainWord || /\.(?:example|sample|template|dist)\b/.test(path);
  for (const { index } of text.matchAll(wordsPattern(spellingsOf(mention), mention.sort === 'symbol' ? 'g' : 'gi')))
    if (countsComments || isUseAt(text, index)) return true;
  return false;
};

const isDeclared: Test = (snapshot, path, mention) => filesDeclaring(snapshot, mention, [path]).length > 0;
const isNeeded: Test = (snapshot, path, mention) =>
  isDeclared(snapshot, path, { ...mention, sort: 'dependency', name: packageName(mention.name) });
const isQuoted: Test = (snapshot, path, { name }) =>
  ['"', "'"].some((quote) => snapshot.text(path)?.includes(quote + name + quote));
const isNamedSo: Test = (_, path, mention) => spellingsOf(mention).includes(nameOf(path).replace(/\.\w+$/, ''));

const where =
  (files: RegExp, test: Test): Test =>
  (snapshot, path, mention) =>
    files.test(path) && test(snapshot, path, mention);

/** How a file keeps a name alive. The last five sorts are often ordinary words, so that a mere use proves nothing. */
const KEPT_BY: Record<Sort, readonly Test[]> = {
  symbol: [isUsed],
  flag: [isUsed],
  dependency: [isUsed],
  task: [where(/gradle|buildSrc|build-logic|rake|tasks/i, isUsed), isDeclared],
  subcommand: [
    isDeclared,
    where(/(?:cmd|commands?)\/[^/]+$/, isNamedSo),
    where(/(?:cli|main|root|args|commands?)\.\w+$/i, isQuoted),
  ],
  crate: [isDeclared, isNeeded],
  program: [isDeclared, isNeeded, where(/(?:^|\/)(?:bin|exe|scripts)\//, isNamedSo)],
  service: [(snapshot, path, mention) => isComposeFile(path) && isDeclared(snapshot, path, mention)],
};

function searches(snapshot: Snapshot): Map<string, readonly string[] | undefined> {
  return snapshot.memo(searches, () => new Map());
}

/** Searches the tree once for all of `mentions`. */
export function searchFor(snapshot: Snapshot, mentions: readonly Mention[]): void {
  const known = searches(snapshot);
  const wanted = mentions.filter((mention) => !known.has(keyOf(mention)));
  if (wanted.length === 0) return;
  const files = snapshot.mayHold([...new Set(wanted.flatMap(spellingsOf))], DOCUMENTS)?.filter(keepsNamesAlive);
  for (const mention of wanted) known.set(keyOf(mention), files);
  // Otherwise each of many names would be looked for in the files that hold any other.
  const symbols = wanted.filter(isOneWord);
  if (!files || symbols.length <= BATCH) return;
  snapshot.preload(files);
  const holdersOf = wordIndex(files, (path) => snapshot.text(path) ?? '');
  for (const mention of symbols) known.set(keyOf(mention), holdersOf(mention));
}

export function survivesIn(snapshot: Snapshot, mention: Mention, files: readonly string[]): boolean {
  for (let at = 0; at < files.length; at += BATCH) {
    const batch = files.slice(at, at + BATCH);
    snapshot.preload(batch);
    if (batch.some((path) => KEPT_BY[mention.sort].some((test) => test(snapshot, path, mention)))) return true;
  }
  return false;
}

export function survives(snapshot: Snapshot, mention: Mention): boolean {
  return snapshot.memo(`survives ${keyOf(mention)} ${mention.isPlainWord}`, () => {
    const homes = (mention.homes ?? []).filter((path) => keepsNamesAlive(path) && snapshot.isFile(path));
    if (survivesIn(snapshot, mention, homes)) return true;
    searchFor(snapshot, [mention]);
    const files = searches(snapshot).get(keyOf(mention));
    return !files || survivesIn(snapshot, mention, files);
  });
}

/** False for a flag or subcommand that is given to someone else's program. */
export function isForOwnProgram(snapshot: Snapshot, { program }: Mention): boolean {
  if (program === undefined) return true;
  if (program.includes('/')) return !isForeign(program);
  const own = snapshot.memo(isForOwnProgram, () => {
    const manifests = pinFiles(snapshot).filter((path) => isManifest(path) && isOwnFile(path));
    snapshot.preload(manifests);
    const declared = manifests.flatMap((path) => declaredInManifest(snapshot, path) ?? []);
    return new Set(declared.filter(({ sort }) => sort === 'program').map(({ name }) => name));
  });
  return own.has(program) || ['cmd', 'bin', 'exe'].some((folder) => snapshot.kind(`${folder}/${program}`));
}
