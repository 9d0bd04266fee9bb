// Which files and folders of a snapshot a mention may mean.
import { isIgnored } from '../../../repo/snapshot/ignored.js';
import { pathsNamed } from '../../../repo/snapshot/names.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isMarkdown } from '../../../text/file-kinds.js';
import { TEMPLATE } from '../../../text/file-roles.js';
import { groupedBy } from '../../../text/groups.js';
import { folderOf, inFolder, joinPath, nameOf, upFrom } from '../../../text/paths.js';
import type { InstructionFile } from '../../../instructions/discover.js';
import { IMPORTS_BY_NAME, IMPORTS_FROM_ABOVE } from '../../../instructions/hosts.js';
import { callableAt } from '../../../texts/callable.js';
import type { Text } from '../../../texts/index.js';
import type { PathMention } from './mentions.js';
import { isAstray } from './shipped.js';

export interface Candidate {
  path: string;
  /** The folder from which the mention leads there. */
  base: string;
  /** False when `base` is no folder that the text stands in or names, so that the mention is only how the path ends. */
  isExact: boolean;
}

const isLooseImport = ({ path }: InstructionFile, { form }: PathMention): boolean =>
  form === 'import' && IMPORTS_BY_NAME.test(path);

/** In code, `../x` is often an import from some other file. Nobody imports a document. */
const isFromText = ({ folder }: InstructionFile, { form, path }: PathMention): boolean =>
  form === 'code' && folder !== '' && path.startsWith('../') && isMarkdown(path);

/** The folders from which a mention may start. */
function basesOf(file: Text, mention: PathMention): string[] {
  const { form, path, cds = [], isFromRoot } = mention;
  const beside = [file.path, ...file.names, ...file.copies].map(folderOf);
  if (form === 'link' && path.startsWith('/')) return [''];
  // In a skill or a command, `@path` starts where the agent works.
  const isOwnImport =
    form === 'import' && !file.embedded && !file.isByShape && !callableAt(file.path) && !isLooseImport(file, mention);
  if (isOwnImport && !IMPORTS_FROM_ABOVE.test(file.path)) return [...new Set(beside)];
  // In a host's folder such as .github/, people write links from the folder above, where the agent works.
  if (isOwnImport || (form === 'link' && !isFromRoot) || isFromText(file, mention))
    return [...new Set([...beside, file.folder])];
  const own = [...new Set([...beside, ...upFrom(file.folder)])];
  const entered = cds.length > 0 ? own.flatMap((base) => joinPath(base, cds.join('/')) ?? []) : [];
  return [...entered, ...own];
}

/** The ways to read a mention as a relative path. The top of a tree is often the name of the clone. */
function readingsOf({ path, under = [] }: PathMention): string[] {
  const bare = path.replace(/^\/|\/$/g, '');
  return under.length === 0 ? [bare] : [[...under, bare].join('/'), [...under.slice(1), bare].join('/')];
}

/** Where the mention leads from each base, whether or not anything is there. */
export function candidatesOf(file: InstructionFile, mention: PathMention): Candidate[] {
  const bases = basesOf(file, mention);
  return readingsOf(mention).flatMap((reading) =>
    bases.flatMap((base) => {
      const path = joinPath(base, reading);
      return path === undefined ? [] : [{ path, base, isExact: true }];
    }),
  );
}

function fits(snapshot: Snapshot, mention: PathMention, { path }: Candidate): boolean {
  const kind = snapshot.kind(path) ?? snapshot.kind(snapshot.realPath(path) ?? path);
  return kind !== undefined && (kind !== 'file' || !mention.path.endsWith('/'));
}

/** Whether it has any place. Most lead somewhere exactly, which spares a search of every name. */
export function hasPlace(snapshot: Snapshot, file: InstructionFile, mention: PathMention): boolean {
  return !eachPlaceOf(snapshot, file, mention).next().done;
}

/** The exact places first. A link or an import has no others. */
export function placesOf(snapshot: Snapshot, file: InstructionFile, mention: PathMention): Candidate[] {
  return [...eachPlaceOf(snapshot, file, mention)];
}

/** The same, one at a time: `src/index.ts` may have a place in each of thousands of packages. */
export function* eachPlaceOf(snapshot: Snapshot, file: InstructionFile, mention: PathMention): Generator<Candidate> {
  const isThere = (place: Candidate): boolean => fits(snapshot, mention, place);
  const home = folderOfSiblings(snapshot, mention);
  if (home !== undefined) {
    yield* [{ path: inFolder(home, nameOf(mention.path)), base: home, isExact: true }].filter(isThere);
    return;
  }
  const exact = candidatesOf(file, mention).filter(isThere);
  yield* exact;
  if (
    isFromText(file, mention) ||
    mention.form === 'link' ||
    (mention.form === 'import' && !isLooseImport(file, mention))
  )
    return;
  for (const reading of readingsOf(mention)) {
    const ending = reading.replace(/^(?:\.\.?\/)+/, '');
    for (const path of pathsEnding(snapshot, ending)) {
      const place = { path, base: path.slice(0, -ending.length - 1), isExact: false };
      if (isThere(place) && !exact.some((each) => each.path === path) && !isAstray(snapshot, file, mention, path))
        yield place;
    }
    yield* placesInPackages(snapshot, ending).filter(isThere);
  }
}

/** The module at the start of a class's path. */
export const JVM_MODULE = /^[^/]+\/(?=.+\.(?:java|kt|scala)$)/;
const JVM_SOURCE = /^((?:.*\/)?)([^/]+)\/src\/\w+\/(?:java|kotlin|scala)\//;

/** People write `core/routing/Router.kt` for `core/src/main/kotlin/com/shop/routing/Router.kt`. */
function placesInPackages(snapshot: Snapshot, reading: string): Candidate[] {
  const [module, ...rest] = reading.split('/');
  return (JVM_MODULE.test(reading) ? pathsEnding(snapshot, rest.join('/')) : []).flatMap((path) => {
    const [, base = '', name] = JVM_SOURCE.exec(path) ?? [];
    return name === module ? [{ path, base: base.slice(0, -1), isExact: false }] : [];
  });
}

/** The one folder that holds most of the other names of a list, as packages/ does for `ui`, `shared` and `cli`. */
export function folderOfSiblings(snapshot: Snapshot, { siblings }: PathMention): string | undefined {
  if (!siblings || siblings.length < 2) return undefined;
  const folders = siblings
    .flatMap((name) => pathsNamed(snapshot, name))
    .filter((path) => snapshot.kind(path) === 'folder');
  const [first, second] = [...groupedBy(folders, folderOf)].sort(([, a], [, b]) => b.length - a.length);
  const held = first?.[1].length ?? 0;
  return held >= 2 && 2 * held >= siblings.length && held > (second?.[1].length ?? 0) ? first?.[0] : undefined;
}

/** The files and folders, below the root, whose path ends with these whole names. */
export function pathsEnding(snapshot: Snapshot, ending: string): readonly string[] {
  return snapshot.memo(`paths ending ${ending}`, () =>
    pathsNamed(snapshot, nameOf(ending)).filter((path) => path.endsWith(`/${ending}`)),
  );
}

/** Whether a file or folder anywhere has a path that ends so. */
export function isNamed(snapshot: Snapshot, ending: string): boolean {
  return snapshot.kind(ending) !== undefined || pathsEnding(snapshot, ending).length > 0;
}

/** The files that are made from others, as `config.yaml` is from `config.yaml.example`. */
export function madeFromTemplates(snapshot: Snapshot): string[] {
  return snapshot.endingIn(TEMPLATE).map((each) => each.replace(/\.\w+$/, ''));
}

/** Why a snapshot cannot tell whether `path` is on disk, if it cannot. */
export function whyUnseen(snapshot: Snapshot, path: string): string | undefined {
  if (isIgnored(snapshot, path)) return 'git ignores it';
  if (snapshot.inSubmodule(path)) return 'it lies in a submodule';
  return snapshot.realPath(path) === undefined ? 'it lies behind a link out of the repository' : undefined;
}
