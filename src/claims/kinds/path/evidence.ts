// What shows that a mention which leads nowhere is meant as a path of this repository.
import { extname } from 'node:path/posix';
import { pathsNamed } from '../../../repo/snapshot/names.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { folderOf, isWithin, nameOf, upFrom } from '../../../text/paths.js';
import type { InstructionFile } from '../../../instructions/discover.js';
import { parseMarkdown } from '../../../markdown/document.js';
import { hasFileExtension, isCodeOrMedia, isCommonName } from '../../../text/file-kinds.js';
import { isLink, isSpelled, type PathMention } from './mentions.js';
import { candidatesOf, pathsEnding } from './places.js';
import { isAmongOtherNames, isPointedTo } from './stance.js';
import { bareOf } from '../../../texts/path-words.js';

/** What the paths around a mention say. */
interface Neighbours {
  /** Most paths of the file are there. */
  isTrueToTree: boolean;
  /** It starts an item of a list, most of whose items start with a path that is there; or most entries beside it in a tree are. */
  isAmongFound: boolean;
}

export function isOurs(
  snapshot: Snapshot,
  file: InstructionFile,
  mention: PathMention,
  neighbours: Neighbours,
): boolean {
  const { form, path } = mention;
  if (isLink(mention) || /^\.\/.*\.(?:sh|bat|ps1)$/.test(path)) return true;
  const document = parseMarkdown(file.text);
  const bare = bareOf(path);
  const [parent, name] = [folderOf(bare), nameOf(bare)];
  const named = bare.split('/').length - 1;
  const reached = foldersReached(snapshot, file, mention, named);
  const hasParent = named > 0 && reached === named;

  if (form === 'tree') return isSpelled(mention) && neighbours.isAmongFound;
  if (form === 'script' && (reached > 0 || (named === 0 && isOwnScript(path, neighbours)))) return true;
  if (path.startsWith('../') && isCodeOrMedia(path) && file.folder !== '' && !isCommonName(name)) return true;
  if (!isSpelled(mention))
    return hasParent && named > 1 && !name.includes('.') && !isAmongOtherNames(document, mention);
  const isFolder = path.endsWith('/');
  if (reached > 1) return true;
  // A path such as `.claude/commands/` tells where a tool looks, whether or not this repository has anything there.
  if (bare.startsWith('.')) return false;
  if (hasParent) return true;
  if (isFolder && isAmongOtherNames(document, mention)) return false;
  if (reached > 0 && (neighbours.isTrueToTree || isCodeOrMedia(path))) return true;
  if (isCommonName(name)) return false;
  if (neighbours.isAmongFound) return true;
  if (named === 0) return /^[A-Z_-]+\.md$/.test(name) && isPointedTo(document, mention);
  if (isFolder) return false;

  const own = (paths: readonly string[]): string[] => paths.filter((each) => isWithin(each, file.folder));
  const namesakes = pathsNamed(snapshot, name);
  // What stands before a whole path of ours is the name of the clone, or an alias.
  if (namesakes.some((each) => bare.endsWith(`/${each}`))) return false;
  const hasItsKind = (folder: string): boolean =>
    snapshot.some(folder, (each) => folderOf(each) === folder && extname(each) === extname(name));
  return (
    own(namesakes).length === 1 || (neighbours.isTrueToTree && own(pathsEnding(snapshot, parent)).some(hasItsKind))
  );
}

/** `node scan-feed.mjs` names a script of the project, where `node app.js` may stand for any. */
function isOwnScript(name: string, { isTrueToTree }: Neighbours): boolean {
  return isTrueToTree && hasFileExtension(name) && /\w[-_]\w/.test(name);
}

/** How many of the `named` folders on its way are there, from a folder that the text stands in. */
function foldersReached(snapshot: Snapshot, file: InstructionFile, mention: PathMention, named: number): number {
  const lacking = candidatesOf(file, mention).map(({ path }) =>
    upFrom(folderOf(path)).findIndex((folder) => snapshot.kind(folder) === 'folder'),
  );
  return named - Math.min(named, ...lacking);
}
