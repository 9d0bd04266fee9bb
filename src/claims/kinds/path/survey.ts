// Which paths of a text are there.
import { pathsNamed } from '../../../repo/snapshot/names.js';
import { endingPattern } from '../../../repo/snapshot/listing.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { folderOf, isWithin, nameOf } from '../../../text/paths.js';
import type { InstructionFile } from '../../../instructions/discover.js';
import { parseMarkdown } from '../../../markdown/document.js';
import { hasFileExtension, isCommonName } from '../../../text/file-kinds.js';
import { listsOf } from './lists.js';
import { isSpelled, type PathMention, pathMentionsIn } from './mentions.js';
import { candidatesOf, hasPlace, isNamed } from './places.js';
import { bareOf } from '../../../texts/path-words.js';

export function isFound(snapshot: Snapshot, file: InstructionFile, mention: PathMention): boolean {
  const known = snapshot.memo(isFound, () => new WeakMap<PathMention, Map<string, boolean>>());
  const byFile = known.get(mention) ?? new Map<string, boolean>();
  known.set(mention, byFile);
  // Two files with the same text share their mentions.
  if (!byFile.has(file.path))
    byFile.set(file.path, hasPlace(snapshot, file, mention) || isModule(snapshot, file, mention));
  return byFile.get(file.path) === true;
}

/** Whether most of the items of its list, or of the entries beside it in a tree, are paths that are there. */
export function isAmongFound(snapshot: Snapshot, file: InstructionFile, mention: PathMention): boolean {
  return mention.form === 'tree'
    ? hasFoundSiblings(snapshot, file, mention)
    : survey(snapshot, file).amongFound.has(mention);
}

function hasFoundSiblings(snapshot: Snapshot, file: InstructionFile, { tree, under = [] }: PathMention): boolean {
  return snapshot.memo(`branch ${file.path} ${file.text.length} ${tree} ${under.join('/')}`, () => {
    const branch = pathMentionsIn(parseMarkdown(file.text)).filter(
      (each) => each.tree === tree && each.under?.join('/') === under.join('/'),
    );
    const found = new Set(branch.filter((each) => isFound(snapshot, file, each)));
    // At the top of a tree, a name such as `src/` is found somewhere in any repository.
    return found.size >= (under.length > 0 ? 2 : 3) && isMostlyIn(found, branch);
  });
}

/** Only the loss of a file shows that such words were a path. */
export function mayBeNoPath(mention: PathMention): boolean {
  return mention.isLabel === true || !(looksLikePath(mention) || (mention.form === 'tree' && isSpelled(mention)));
}

/** What the paths of a file say as a whole. */
interface Survey {
  /** How many different paths lead nowhere. */
  lacking: number;
  /** Those that start an item of a list, most of whose items start with a path that is there. */
  amongFound: Set<PathMention>;
  /** Most of the file's paths are there, so it is no plan and no copy from another project. */
  isTrueToTree: boolean;
}

export function survey(snapshot: Snapshot, file: InstructionFile): Survey {
  return snapshot.memo(`paths of ${file.path}\0${file.text}`, () => {
    const mentions = pathMentionsIn(parseMarkdown(file.text)).filter(looksLikePath);
    const found = new Set(mentions.filter((each) => isFound(snapshot, file, each)));
    const paths = mentions.filter((each) => found.has(each) || isSpelled(each));
    return {
      lacking: new Set(paths.filter((each) => !found.has(each)).map(({ path }) => path)).size,
      amongFound: new Set(listsOf(file.text, mentions).flatMap((list) => (isMostlyIn(found, list) ? list : []))),
      isTrueToTree: paths.length === 0 || isMostlyIn(found, paths),
    };
  });
}

/** Whether the mention reads as a path of this repository at all. Prose, trees and samples are too loose for that. */
function looksLikePath({ form, path }: PathMention): boolean {
  if (form === 'text' || form === 'tree' || form === 'word') return false;
  if (form === 'link') return !path.startsWith('/') || hasFileExtension(path);
  if (form === 'import') return true;
  return !path.startsWith('/') && (hasFileExtension(path) || path.includes('/')) && !/[()+@]$|^\w+\(/.test(path);
}

function isMostlyIn(found: ReadonlySet<PathMention>, mentions: readonly PathMention[]): boolean {
  const count = (some: readonly PathMention[]): number => new Set(some.map(({ path }) => path)).size;
  return count(mentions.filter((each) => found.has(each))) * 2 > count(mentions);
}

/** An import leaves out the extension, or says `.js` for `.ts`; `pkg/cart.Total` names a symbol. */
export function isModule(snapshot: Snapshot, file: InstructionFile, mention: PathMention): boolean {
  const { path } = mention;
  const stem = hasFileExtension(path) ? path.replace(/\.[cm]?jsx?$/, '') : path.replace(/(?<=\w)\.\w+$/, '');
  if (stem === path && isSpelled(mention)) return false;
  if (!isNamed(snapshot, folderOf(bareOf(path)))) return false;
  const namesakes = snapshot.endingIn(new RegExp(`${endingPattern(nameOf(stem))}(?:\\.\\w+){1,2}`));
  const all = namesakes.map((each) => each.slice(each.lastIndexOf(nameOf(stem)) + nameOf(stem).length));
  const endings = new Set(hasFileExtension(path) ? all.filter((ending) => /^(?:\.d)?\.[cm]?tsx?$/.test(ending)) : all);
  return [stem, ...[...endings].flatMap((ending) => [path + ending, stem + ending])].some((each) =>
    hasPlace(snapshot, file, { ...mention, path: each }),
  );
}

/** The one path that has the mention's last name, in any letter case where it stands or exactly elsewhere. */
export function namesake(snapshot: Snapshot, file: InstructionFile, mention: PathMention): string | undefined {
  const name = nameOf(mention.path.replace(/\/$/, ''));
  const meant = candidatesOf(file, mention).map(({ path }) => path.toLowerCase());
  const twin = snapshot
    .endingIn(new RegExp(endingPattern(name), 'i'))
    .find((each) => meant.includes(each.toLowerCase()));
  // Folders share their names too often for that to say anything.
  if (twin || isCommonName(name) || !hasFileExtension(name)) return twin;
  const [only, another] = pathsNamed(snapshot, name).filter((path) => isWithin(path, file.folder));
  return another === undefined ? only : undefined;
}
