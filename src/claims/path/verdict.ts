// Which paths of a text are missing. Many things are spelled like a path, so one that leads nowhere is unknown until
// something shows that it is meant as a path of this repository.
import { endingPattern, type Snapshot } from '../../repo/snapshot.js';
import { folderOf, isWithin, nameOf } from '../../text/paths.js';
import type { InstructionFile } from '../../instructions/discover.js';
import { parseMarkdown } from '../../markdown/document.js';
import { doubtAbout } from './doubts.js';
import { isOurs } from './evidence.js';
import { hasFileExtension, isCommonName } from '../../text/file-kinds.js';
import { listsOf } from './lists.js';
import { isLink, isSpelled, type PathMention, pathMentionsIn } from './mentions.js';
import { candidatesOf, hasPlace, isNamed, pathsNamed } from './places.js';
import { commitmentTo } from './stance.js';
import { bareOf } from './words.js';

export interface Unfound {
  mention: PathMention;
  /** Why it is not called missing, if it is not. */
  doubt?: string;
}

/** So many findings are enough to say that a file does not describe this tree. */
const FEW = 5;

export function unfoundIn(snapshot: Snapshot, file: InstructionFile): Unfound[] {
  const document = parseMarkdown(file.text);
  const { mentions, found, isTrueToTree } = survey(snapshot, file);
  const listed = new Set(listsOf(file.text, mentions).flatMap((list) => (isMostlyIn(found, list) ? list : [])));
  const links = pathMentionsIn(document).flatMap(({ context }) => context ?? []);
  let count = 0;

  const doubtOf = (mention: PathMention): string | undefined => {
    if (!isOurs(snapshot, file, mention, { isTrueToTree, isAmongFound: listed.has(mention) }))
      return 'nothing shows that it is a path of this repository';
    if (commitmentTo(document, mention) !== 'firm') return 'the text does not say that it exists';
    const doubt = doubtAbout(snapshot, file, mention);
    if (doubt !== undefined || isTrueToTree || isLink(mention)) return doubt;
    return ++count > FEW ? 'most paths of this file lead nowhere, so it may describe another tree' : undefined;
  };
  // A link's label is not judged apart from its target.
  const isLabel = ({ context, start, end }: PathMention): boolean =>
    !context && links.some((link) => link.start <= start && end <= link.end);
  return mentions
    .filter((mention) => !found.has(mention) && !isLabel(mention))
    .map((mention) => ({ mention, doubt: doubtOf(mention) }));
}

interface Survey {
  mentions: PathMention[];
  found: Set<PathMention>;
  /** Most of the file's paths are there, so it is no plan and no copy from another project. */
  isTrueToTree: boolean;
}

export function survey(snapshot: Snapshot, file: InstructionFile): Survey {
  return snapshot.memo(`paths of ${file.path}\0${file.text}`, () => {
    const mentions = pathMentionsIn(parseMarkdown(file.text)).filter(looksLikePath);
    const found = new Set(mentions.filter((each) => hasPlace(snapshot, file, each) || isModule(snapshot, file, each)));
    const paths = mentions.filter((each) => found.has(each) || isSpelled(each));
    return { mentions, found, isTrueToTree: paths.length === 0 || isMostlyIn(found, paths) };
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
function isModule(snapshot: Snapshot, file: InstructionFile, mention: PathMention): boolean {
  const { path } = mention;
  const stem = hasFileExtension(path) ? path.replace(/\.[cm]?jsx?$/, '') : path.replace(/(?<=\w)\.\w+$/, '');
  if (stem === path && isSpelled(mention)) return false;
  if (!isNamed(snapshot, folderOf(bareOf(path)))) return false;
  const namesakes = snapshot.endingIn(new RegExp(`${endingPattern(nameOf(stem))}(?:\\.\\w+){1,2}`));
  const endings = new Set(namesakes.flatMap((each) => /(?:\.d)?\.\w+$/.exec(each)?.[0] ?? []));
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
