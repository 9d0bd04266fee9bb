import fs from 'node:fs';
import path from 'node:path';
import { npxCommand, originOf } from '../install/origin.js';
import { realLocation } from '../repo/disk/disk.js';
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
  // The pre-commit framework builds a copy, and a node, that are on the PATH only while it runs a hook.
  const program = process.argv[1] ?? 'agents-guard';
  if (process.env.PRE_COMMIT) return [process.execPath, program].map(shellWord).join(' ');
  // npx and npm scripts put such folders on the PATH for one run only.
  const lasting = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => !folder.includes('node_modules'));
  if (lasting.some((folder) => fs.existsSync(path.join(folder, 'agents-guard')))) return 'agents-guard';
  return fetchingCommand(repository?.root) ?? `node ${shellWord(program)}`;
}

/** The command that fetches this very copy, if there is one. It also works for whoever reads a CI log. */
export function fetchingCommand(root: string | undefined): string | undefined {
  const origin = originOf(realLocation(process.argv[1] ?? ''), root);
  return origin && npxCommand(origin);
}

/** `install` sets it in the clone's own config. Reading that spares a blocked commit a call to git. */
function hasAlias({ commonDir }: Repository): boolean {
  const config = path.join(commonDir, 'config');
  return fs.existsSync(config) && /^\s*agents-guard\s*=/m.test(fs.readFileSync(config, 'latin1'));
}
