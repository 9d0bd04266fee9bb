import fs from 'node:fs';
import path from 'node:path';
import { writeAtomically } from '../../repo/disk.js';
import { isShellScript, withLine, withoutLine } from '../hook-script.js';
import { GIT_HOOKS, privateHookLine, sharedHookLine } from '../launch-line.js';
import { combined, doing, NOTHING, noting, type Plan, shownPath } from '../plan.js';
import type { Site } from '../site.js';

function editHook(site: Site, hook: string, edit: (text: string | undefined) => string | undefined): Plan {
  const file = path.join(site.repository.commonDir, 'hooks', hook);
  const before = fs.existsSync(file) ? fs.readFileSync(file, 'latin1') : undefined;
  const after = edit(before);
  if (after === before) return NOTHING;
  return doing({
    action: after === undefined ? 'remove' : before === undefined ? 'create' : 'edit',
    target: shownPath(site, file),
    purpose: `the ${hook} hook`,
    shared: false,
    apply: () =>
      after === undefined
        ? fs.rmSync(file)
        : writeAtomically(file, Buffer.from(after, 'latin1'), before === undefined ? 0o755 : undefined),
  });
}

export function planPlain(site: Site): Plan {
  return combined(
    GIT_HOOKS.map((hook) => {
      const file = path.join(site.repository.commonDir, 'hooks', hook);
      const stats = fs.lstatSync(file, { throwIfNoEntry: false });
      if (stats && (!stats.isFile() || !isShellScript(fs.readFileSync(file, 'latin1'))))
        return noting(`${shownPath(site, file)} is not a shell script. Have it run this:`, [sharedHookLine(hook)]);
      return editHook(site, hook, (text) => withLine(text, privateHookLine(hook)));
    }),
  );
}

export function planPlainRemoval(site: Site): Plan {
  return combined(GIT_HOOKS.map((hook) => editHook(site, hook, (text) => text && withoutLine(text))));
}
