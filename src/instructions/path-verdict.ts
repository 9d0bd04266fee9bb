// Whether a path that a text names is there: found, missing, or not to be told from a snapshot.
import type { Snapshot } from '../repo/snapshot.js';
import { folderOf, inFolder, isWithin, joinPath, nameOf, upFrom } from '../text/paths.js';
import type { InstructionFile } from './discover.js';
import { parseMarkdown } from './markdown.js';
import { hasFileExtension, isCommonName, sourceExtension } from './path-extensions.js';
import { type PathMention, pathMentionsIn } from './path-mentions.js';
import { basesOf, candidatesOf, hasPlace, pathsEnding, pathsNamed, whyUnseen } from './path-places.js';

export type PathVerdict = { status: 'found' | 'missing' } | { status: 'unknown'; reason: string };

/** Folders that tools make, whether or not a .gitignore says so. */
const MADE =
  /(?:^|\/)(?:\.git|node_modules|dist|build|out|output|target|coverage|te?mp|\.te?mp|logs?|\.?cache|\.?venv|vendor|__pycache__|\.next|\.nuxt|\.turbo|generated)(?:\/|$)|[._-](?:local|personal|private)(?:\.|$)/i;
/** Folders so usual that a path which starts with one is the project's own, even when the folder is gone. */
const USUAL = /^(?:src|lib|docs?|scripts|tests?|packages|apps|cmd|pkg|internal|crates|tools|examples|\.github)$/;
const PLACEHOLDER =
  /(?:^|[/._-])(?:foo|bar|baz|xxx+|yyy+|xyz|path\/to|my|your|some|example|sample|name|filename|N{3,}|X{2,}|Y{4}\w*)(?=$|[/._-])|(?:^|\/)(?:My|Your|Foo|Some)[A-Z]|(?:Thing|[Ss]omething)\.|[a-z]Name\b|[Xx]xx|[a-z][_-]?[Cc]ase\.|(?:^|\/)(?:file|[a-z])\.\w+$/;
/** In a command, these words stand for any such thing. */
const STAND_IN = /(?:^|\/)(?:path|module|package|feature|component|service|dir|directory|folder|pattern)(?:$|[/.])/;
/** An editor's or an agent's settings, which each user may make for themselves. */
const SETTINGS = /^\.(?:claude|cursor|codex|gemini|vscode|idea|zed)\/(?:settings|mcp|launch|config)\.\w+$/;

/** Whether the mention reads as a path of this repository at all. Prose, trees and samples are too loose for that. */
export function looksLikePath({ form, path }: PathMention): boolean {
  if (form === 'text' || form === 'tree' || form === 'word') return false;
  if (form === 'link') return !path.startsWith('/') || hasFileExtension(path);
  if (form === 'import') return true;
  return !path.startsWith('/') && (hasFileExtension(path) || path.includes('/')) && !/[()+@]$|^\w+\(/.test(path);
}

export function judgePath(snapshot: Snapshot, file: InstructionFile, mention: PathMention): PathVerdict {
  if (hasPlace(snapshot, file, mention) || isModule(snapshot, file, mention)) return { status: 'found' };
  const reason = doubtAbout(snapshot, file, mention);
  return reason === undefined ? { status: 'missing' } : { status: 'unknown', reason };
}

/** An import leaves out the extension, or says `.js` for `.ts`; `pkg/cart.Total` names a symbol. */
function isModule(snapshot: Snapshot, file: InstructionFile, mention: PathMention): boolean {
  const { path } = mention;
  if (path.endsWith('/')) return false;
  const stem = hasFileExtension(path) ? path.replace(/\.[cm]?jsx?$/, '') : path.replace(/(?<=\w)\.\w+$/, '');
  if (stem === path && hasFileExtension(path)) return false;
  const endings = snapshot.memo(endingsIn, () => endingsIn(snapshot));
  return [stem, ...[...new Set([path, stem])].flatMap((each) => endings.map((ending) => each + ending))]
    .filter((each) => pathsNamed(snapshot, nameOf(each)).length > 0)
    .some((each) => hasPlace(snapshot, file, { ...mention, path: each }));
}

function endingsIn(snapshot: Snapshot): string[] {
  return [...new Set(snapshot.files().flatMap((file) => /(?:\.d)?\.[a-z]{1,6}$/.exec(file)?.[0] ?? []))];
}

function doubtAbout(snapshot: Snapshot, file: InstructionFile, mention: PathMention): string | undefined {
  const { form, path, cds = [] } = mention;
  const candidates = candidatesOf(file, mention);
  if (joinPath(folderOf(file.path), path.replace(/^\//, '')) === undefined) return 'it leads out of the repository';
  const bare = path.replace(/^(?:\.\.?\/)+|\/$/g, '');
  const [first = '', ...rest] = bare.split('/');
  // The text may speak of any package, with a .gitignore of its own.
  const inPackages = snapshot.named('.gitignore').map((ignores) => inFolder(folderOf(ignores), bare));
  const unseen = [...candidates.map((place) => place.path), ...inPackages]
    .map((each) => whyUnseen(snapshot, each) ?? (path.endsWith('/') ? whyUnseen(snapshot, `${each}/x`) : undefined))
    .find(Boolean);
  if (unseen) return unseen;
  if (SETTINGS.test(bare) || upFrom(bare).some((each) => MADE.test(nameOf(each)) && !isNamed(snapshot, each)))
    return 'a tool or a user makes it';
  if (['.example', '.sample', '.template', '.dist', '.in'].some((ending) => isNamed(snapshot, bare + ending)))
    return 'it is made from a template';
  const unknownPart = bare.slice(knownPart(snapshot, bare).length);
  if (PLACEHOLDER.test(unknownPart) || (form === 'argument' && STAND_IN.test(unknownPart)))
    return 'it reads as a placeholder';
  if (cds.length > 0 && !isNamed(snapshot, nameOf((cds.at(-1) ?? '').replace(/\/$/, ''))))
    return 'it runs in a folder that is not in the repository';
  if (form === 'link' || form === 'import') return undefined;

  if (rest.length === 0) {
    if (form === 'script' && (hasFileExtension(bare) || bare.endsWith('w'))) return undefined;
    if (form === 'argument' && /^(?:docker-)?compose[.-].+\.ya?ml$|^requirements.*\.txt$/.test(bare)) return undefined;
    const isOwn = path.endsWith('/') || /^[A-Z_-]+\.md$/.test(bare) || isOwnSource(snapshot, bare);
    return isOwn && /^[^._*-]/.test(bare) && !isCommonName(bare)
      ? undefined
      : 'the name alone may be of any project or tool';
  }
  if (/\.\w+$/.test(bare) && !hasFileExtension(bare) && !nameOf(bare).startsWith('.') && form !== 'script')
    return 'it ends like no file that people write';
  const isSpelled = hasFileExtension(bare) || path.endsWith('/');
  if (
    form === 'code' &&
    !hasFileExtension(bare) &&
    /^[A-Z]\w*\\[A-Z]/.test(file.text.slice(mention.start, mention.end))
  )
    return 'it reads as a namespace';
  if (!isSpelled && form === 'code' && !USUAL.test(first) && isFamilyOfNames(snapshot, file, first))
    return `no name here that starts with "${first}/" is a path`;
  // Bare words are as often a package's entry or a rule's id, and the folder of that package may lie on the way up.
  const bases = isSpelled || form !== 'code' || USUAL.test(first) ? basesOf(file, mention) : ['', file.folder];
  if (bases.some((base) => snapshot.kind(inFolder(base, first)) === 'folder')) return undefined;
  const isKnownStart = isNamed(snapshot, first) || USUAL.test(first);
  const isRestAtRoot = !USUAL.test(first) && snapshot.kind(rest.join('/')) !== undefined;
  if (isRestAtRoot || (!isKnownStart && isNamed(snapshot, rest.join('/')) && !isCommonName(rest.join('/'))))
    return 'it may start with the name of the clone, or with an alias';
  if (form === 'script' && hasFileExtension(bare)) return undefined;
  // A longer path that starts nowhere, and names no file of ours, is one in another code base.
  const isNearby = rest.length === 1 || (!isCommonName(nameOf(bare)) && isNamed(snapshot, nameOf(bare)));
  const isOwn = isKnownStart || (/^[a-z][\w-]*$/.test(first) && isNearby && isOwnSource(snapshot, bare));
  return isSpelled && isOwn ? undefined : `no folder "${first}" is in the repository`;
}

/** Several names with one prefix, none of which is there, are ids of some kind: `react/no-danger`, `react/jsx-key`. */
function isFamilyOfNames(snapshot: Snapshot, file: InstructionFile, prefix: string): boolean {
  return snapshot.memo(`family ${prefix} in ${file.path}`, () => {
    const family = pathMentionsIn(parseMarkdown(file.text)).filter(
      ({ form, path }) => form === 'code' && path.startsWith(`${prefix}/`) && /^[^.]*[^./]$/.test(path),
    );
    const isThere = (each: PathMention): boolean => hasPlace(snapshot, file, each) || isModule(snapshot, file, each);
    return new Set(family.map(({ path }) => path)).size >= 3 && !family.some(isThere);
  });
}

/** Whether it is a source file in a language that the repository is written in. */
function isOwnSource(snapshot: Snapshot, path: string): boolean {
  const ending = sourceExtension(path);
  return !!ending && snapshot.memo(`has ${ending}`, () => snapshot.some('', (file) => file.endsWith(ending)));
}

function isNamed(snapshot: Snapshot, ending: string): boolean {
  return snapshot.kind(ending) !== undefined || pathsEnding(snapshot, ending).length > 0;
}

/** The longest start of `path` that is a folder somewhere. */
function knownPart(snapshot: Snapshot, path: string): string {
  return upFrom(folderOf(path)).find((folder) => isNamed(snapshot, folder)) ?? '';
}

/** The one path that has the mention's last name, in any letter case where it stands or exactly elsewhere. */
export function namesake(snapshot: Snapshot, file: InstructionFile, mention: PathMention): string | undefined {
  for (const { path } of candidatesOf(file, mention)) {
    const folder = upFrom(folderOf(path)).find((each) => snapshot.kind(each) === 'folder');
    const lower = path.toLowerCase();
    const twin = snapshot.files(folder).find((each) => each.length === path.length && each.toLowerCase() === lower);
    if (twin) return twin;
  }
  const name = nameOf(mention.path.replace(/\/$/, ''));
  // Folders share their names too often for that to say anything.
  const [only, another] =
    isCommonName(name) || !hasFileExtension(name)
      ? []
      : pathsNamed(snapshot, name).filter((path) => isWithin(path, file.folder));
  return another === undefined ? only : undefined;
}
