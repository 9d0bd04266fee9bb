import fs from 'node:fs';
import path from 'node:path';
import { findRepository, type Repository } from '../repo/repository.js';
import { shellWord } from '../text/wording.js';

/** By the repository's root: an editor may have several open. */
const forms = new Map<string | undefined, string>();

/** A way to start agents-guard that works here: after `npx … install`, nothing is on the PATH. */
export function invocation(repository?: Repository): string {
  const form = forms.get(repository?.root) ?? findInvocation(repository ?? findRepository(process.cwd()));
  forms.set(repository?.root, form);
  return form;
}

function findInvocation(repository: Repository | undefined): string {
  if (repository && hasAlias(repository)) return 'git agents-guard';
  if (repository && fs.existsSync(path.join(repository.root, 'node_modules/.bin/agents-guard')))
    return 'npx agents-guard';
  // npx and npm scripts put such folders on the PATH for one run only.
  const lasting = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => !folder.includes('node_modules'));
  if (lasting.some((folder) => fs.existsSync(path.join(folder, 'agents-guard')))) return 'agents-guard';
  return `node ${shellWord(process.argv[1] ?? 'agents-guard')}`;
}

/** `install` sets it in the clone's own config. Reading that spares a blocked commit a call to git. */
function hasAlias({ commonDir }: Repository): boolean {
  const config = path.join(commonDir, 'config');
  return fs.existsSync(config) && /^\s*agents-guard\s*=/m.test(fs.readFileSync(config, 'latin1'));
}
