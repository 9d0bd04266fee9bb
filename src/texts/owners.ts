// The texts that an installer or a generator owns. It would undo an edit, or take one for damage, so we make none.
import { isGenerated } from '../language/generated.js';
import { generatorAt } from '../markdown/generated.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { nameOf } from '../text/paths.js';
import { skillFolderOf } from './attachments.js';
import { frontMatterOf, lockOf } from './copied.js';

/** The keys that installers and generators add to a skill's front matter. */
const INSTALLED = /^\s*(?:github-repo|generated-?_?by):/im;

/** Why the file, or its part at `offset`, is not the team's to edit, as a clause. Undefined when it is theirs. */
export function whyNotOwn(snapshot: Snapshot, path: string, offset?: number): string | undefined {
  const text = snapshot.text(path) ?? '';
  const generator = offset === undefined ? undefined : generatorAt(text, offset);
  if (generator !== undefined) return `the block "${generator}" is generated`;
  if (isGenerated(text.slice(frontMatterOf(text).length))) return 'it says that a tool generates it';
  const skill = skillFolderOf(snapshot, path);
  if (skill === undefined) return undefined;
  const lock = lockOf(snapshot, nameOf(skill));
  if (lock !== undefined) return `${lock} lists it as an installed skill`;
  return INSTALLED.test(frontMatterOf(snapshot.text(`${skill}/SKILL.md`) ?? '')) ? 'a tool installed it' : undefined;
}
