// Many things are spelled like a path. One that leads nowhere, and that git never had, is reported only on a sign
// that it is meant as a path of this repository.
import { extname } from 'node:path/posix';
import { says } from '../../language/cues.js';
import { saysOfPath } from '../../language/stance/path-cues.js';
import { pathsNamed } from '../../repo/snapshot/names.js';
import { hasFileExtension, isCodeOrMedia, isCommonName, isMarkdown } from '../../text/file-kinds.js';
import { folderOf, isWithin, nameOf, upFrom } from '../../text/paths.js';
import { bareOf } from '../../texts/path-words.js';
import { isSpelled, type PathMention } from '../kinds/path/mentions.js';
import { candidatesOf, pathsEnding } from '../kinds/path/places.js';
import { isAmongFound, survey } from '../kinds/path/survey.js';
import { type Case, type Doubt, wordingOf } from './doubt.js';

export const NO_SIGN: Doubt<PathMention> = {
  id: 'no-sign-of-a-path',
  reason: 'Not found, but nothing shows that it is a path of this repository.',
  effect: 'silence',
  givenLoss: 'nothing',
  only: ['path', 'script'],
  example: 'Import `net/http`.',
  applies: (each) => each.verdict.status === 'missing' && !signOf(each),
};

export function signOf({ claim, snapshot }: Case<PathMention>): string | false {
  const { file, target: mention } = claim;
  const { form, path } = mention;
  if (claim.isLink) return 'link';
  if (claim.isShippedFile) return 'shipped';
  // A skill often has the reader make a file, and then calls it by its bare name.
  if (file.role && !path.includes('/') && !file.embedded) return false;
  if (/^\.\/.*\.(?:sh|bat|ps1)$/.test(path)) return 'dot-script';
  const bare = bareOf(path);
  const [parent, name] = [folderOf(bare), nameOf(bare)];
  const named = bare.split('/').length - 1;
  const lacking = candidatesOf(file, mention).map(({ path }) =>
    upFrom(folderOf(path)).findIndex((folder) => snapshot.kind(folder) === 'folder'),
  );
  const reached = named - Math.min(named, ...lacking);
  const hasParent = named > 0 && reached === named;
  const { isTrueToTree } = survey(snapshot, file);
  const isPointedTo = (): boolean => saysOfPath(wordingOf(claim).clause.before, 'pointing');
  const isAmongOtherNames = (): boolean => form === 'code' && says(wordingOf(claim).whole, '<otherName>');

  if (form === 'tree') return isSpelled(mention) && isAmongFound(snapshot, file, mention) && 'tree';
  if (form === 'script' && reached > 0) return 'script';
  if (form === 'script' && named === 0 && isTrueToTree && hasFileExtension(name) && /\w[-_]\w/.test(name))
    return 'own-script';
  if (/^\.\/[\w-]+$/.test(path) && form === 'code' && isTrueToTree && isPointedTo()) return 'dot-folder';
  if (path.startsWith('../') && (isCodeOrMedia(path) || isMarkdown(path)) && file.folder !== '' && !isCommonName(name))
    return 'dotdot';
  if (!isSpelled(mention)) return hasParent && named > 1 && !name.includes('.') && !isAmongOtherNames() && 'unspelled';
  const isFolder = path.endsWith('/');
  if (reached > 1) return 'deep';
  if (bare.startsWith('.')) return false;
  if (hasParent) return 'parent';
  if (isFolder && isAmongOtherNames()) return false;
  if (reached > 0 && (isTrueToTree || isCodeOrMedia(path))) return 'top';
  if (named === 0 && /^[A-Z_-]+\.md$/.test(name) && isPointedTo() && (!isCommonName(name) || file.path === 'AGENTS.md'))
    return 'see-doc';
  if (isCommonName(name)) return false;
  if (isAmongFound(snapshot, file, mention)) return 'among';
  if (named === 0) return false;
  if (isFolder) return false;
  const own = (paths: readonly string[]): string[] => paths.filter((each) => isWithin(each, file.folder));
  const namesakes = pathsNamed(snapshot, name);
  if (namesakes.some((each) => bare.endsWith(`/${each}`))) return false;
  const hasItsKind = (folder: string): boolean =>
    snapshot.some(folder, (each) => folderOf(each) === folder && extname(each) === extname(name));
  if (own(namesakes).length === 1) return 'namesake';
  return isTrueToTree && own(pathsEnding(snapshot, parent)).some(hasItsKind) && 'ending';
}
