// Why a path of this repository may be absent from a snapshot although the text is right.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isCodeOrMedia } from '../../../text/file-kinds.js';
import { hasFileExtension } from '../../../text/file-kinds.js';
import { folderOf, inFolder, joinPath, nameOf, upFrom } from '../../../text/paths.js';
import type { InstructionFile } from '../../../instructions/discover.js';
import type { PathMention } from './mentions.js';
import { candidatesOf, isNamed, whyUnseen } from './places.js';
import { bareOf } from '../../../texts/path-words.js';

/** Folders that tools make, whether or not a .gitignore says so. */
const MADE =
  /(?:^|\/)(?:\.git|node_modules|dist|build|out|output|target|coverage|te?mp|\.te?mp|logs?|\.?cache|\.?venv|vendor|__pycache__|\.next|\.nuxt|\.turbo|generated)(?:\/|$)|[._-](?:local|personal|private)(?:\.|$)/i;
/** One such word makes a placeholder of a name. */
const PLACEHOLDER =
  /^(?:foo|baz|x{2,}|y{3,}\w*|n{3,}|xyz|my|your|some|(?:some)?thing|example|sample|specific|(?:file)?name|snake|kebab|camel|pascal)$/;
/** A name that has only such words says what kind of thing goes there. */
const STAND_IN =
  /^(?:new)?(?:[a-z]|bar|to|path|file|mod|module|package|feature|component|service|dir|directory|folder|pattern)$/;
const TEMPLATE = /\.(?:example|sample|template|dist|in)/;

export function doubtAbout(snapshot: Snapshot, file: InstructionFile, mention: PathMention): string | undefined {
  const { path, cds = [] } = mention;
  if (joinPath(folderOf(file.path), path.replace(/^\//, '')) === undefined) return 'it leads out of the repository';
  const bare = bareOf(path);
  const whyNotSeen = (each: string): string | undefined =>
    whyUnseen(snapshot, each) ?? (hasFileExtension(path) ? undefined : whyUnseen(snapshot, `${each}/x`));
  const firstAmong = (paths: readonly string[]): string | undefined =>
    paths.reduce<string | undefined>((reason, each) => reason ?? whyNotSeen(each), undefined);
  const ignoreFiles = snapshot.named('.gitignore');
  snapshot.memo(doubtAbout, () => snapshot.preload(ignoreFiles));
  const unseen =
    firstAmong(candidatesOf(file, mention).map((place) => place.path)) ??
    // The text may speak of any package, with a .gitignore of its own.
    snapshot.memo(`unseen in a package ${path}`, () =>
      firstAmong(ignoreFiles.map((ignores) => inFolder(folderOf(ignores), bare))),
    );
  if (unseen) return unseen;
  if (upFrom(bare).some((each) => MADE.test(nameOf(each)) && !isNamed(snapshot, each)))
    return 'a tool or a user makes it';
  if (snapshot.endingIn(TEMPLATE).some((each) => `/${each.replace(/\.\w+$/, '')}`.endsWith(`/${bare}`)))
    return 'it is made from a template';
  const knownPart = upFrom(folderOf(bare)).find((folder) => isNamed(snapshot, folder)) ?? '';
  if (isPlaceholder(bare.slice(knownPart.length))) return 'it reads as a placeholder';
  if (cds.length > 0 && !isNamed(snapshot, nameOf((cds.at(-1) ?? '').replace(/\/$/, ''))))
    return 'it runs in a folder that is not in the repository';
  return undefined;
}

function isPlaceholder(path: string): boolean {
  // Only a web framework's routes have brackets in their names.
  if (/\[.*\]\.\w+$/.test(path) && !isCodeOrMedia(path)) return true;
  const names = path
    .replace(/\.\w+$/, '')
    .split('/')
    .map((name) =>
      name
        .split(/[[\]._-]|(?<=[a-z])(?=[A-Z])/)
        .map((word) => word.toLowerCase())
        .filter((word) => !/^(?:new|test|spec)?$/.test(word)),
    );
  if (names.flat().some((word) => PLACEHOLDER.test(word))) return true;
  return names.some((words) => words.length > 0 && words.every((word) => STAND_IN.test(word)));
}
