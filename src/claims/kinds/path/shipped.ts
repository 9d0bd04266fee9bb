// The files that a skill brings along. It names them from its own folder.
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { hasFileExtension } from '../../../text/file-kinds.js';
import { folderOf, isWithin, nameOf } from '../../../text/paths.js';
import { skillFolderOf } from '../../../texts/attachments.js';
import type { Text } from '../../../texts/index.js';
import type { PathMention } from './mentions.js';

export function isShippedFile(snapshot: Snapshot, file: Text, mention: PathMention): boolean {
  const { form, path, isInOwnFolder, cds = [] } = mention;
  if (!hasFileExtension(path) || form === 'tree' || cds.length > 0) return false;
  if (isInOwnFolder) return file.role !== undefined;
  if (nameOf(file.path) !== 'SKILL.md') return false;
  const [, up, top] = /^(?:\.\/|(\.\.\/))?([^/.]+)\//.exec(path) ?? [];
  // Projects have `scripts/` and `assets/` too, so those count only where the skill has one, or runs it here.
  const isOwn = top !== undefined && snapshot.kind(`${folderOf(file.path)}/${top}`) === 'folder';
  return isOwn || (!up && (top === 'references' || (top === 'scripts' && form === 'script' && file.role === 'given')));
}

/** Whether a file whose path only ends like the mention is one that an agent would not find from the skill. */
export function isAstray(snapshot: Snapshot, file: Text, mention: PathMention, path: string): boolean {
  if (!isShippedFile(snapshot, file, mention)) return false;
  if (mention.path.startsWith('../')) return isWithin(path, folderOf(file.path));
  const other = nameOf(file.path) === 'SKILL.md' ? skillFolderOf(snapshot, path) : undefined;
  if (other === undefined || nameOf(other) === nameOf(folderOf(file.path))) return false;
  // "See `references/steps.md` of the plan skill."
  return !file.text.includes(nameOf(other));
}
