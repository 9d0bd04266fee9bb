// Hook scripts that no manager writes: those in .git/hooks, or in a folder of the team's that core.hooksPath names.
import fs from 'node:fs';
import path from 'node:path';
import { retryWhileBusy } from '../../repo/disk/busy.js';
import { realPathInside } from '../../repo/disk/disk.js';
import { joinHints } from '../../text/hint.js';
import { shellWord } from '../../text/wording.js';
import { callsGuard, withCall, withoutLine } from '../hook-script.js';
import { type GitHook, privateHookLine, PURPOSES, sharedHookLine } from '../launch-line.js';
import { combined, planOf, NOTHING, noticeOf, type Plan, shownPath, type Step } from '../plan.js';
import { editScript, isExecutable, ownScript, planByHand, readScript, writeScript } from '../scripts.js';
import { isInGitDirectory, type Site } from '../site.js';

/** What lefthook and the pre-commit framework append to the name of a hook that they displace. */
const DISPLACED = ['.old', '.legacy'];
const REMOVAL_PURPOSE = 'no longer calls agents-guard';

export function planPlain(site: Site, hook: GitHook, file: string): Plan {
  const isOwn = file === ownScript(site, hook) && isInGitDirectory(site.repository, path.dirname(file));
  const text = readScript(file);
  // simple-git-hooks copies the line from its config into the script.
  const line =
    isOwn && !text?.includes(sharedHookLine(hook, site)) ? privateHookLine(hook) : sharedHookLine(hook, site);
  const write = (before: string | undefined): string => withCall(before, hook, line);
  if (text !== undefined && !isExecutable(file)) return planDisabled(site, hook, file, write);
  return planByHand(site, file, hook) ?? editScript(site, file, PURPOSES[hook], write);
}

/** Git skips a hook that is not executable. chmod would revive whatever the user turned off that way. */
function planDisabled(site: Site, hook: GitHook, file: string, write: (text: string | undefined) => string): Plan {
  const [shown, aside] = [shownPath(site, file), asideOf(file)];
  const text = readScript(file);
  const [step] = editScript(site, file, PURPOSES[hook], () => write(undefined)).steps;
  const enable = (): void => fs.chmodSync(file, 0o755);
  if (withoutLine(text) === undefined)
    return planOf({
      action: 'run',
      target: `chmod +x ${shellWord(shown)}`,
      purpose: PURPOSES[hook],
      shared: false,
      apply: enable,
    });
  if (!step || realPathInside(site.repository.root, file) !== undefined || fs.existsSync(aside)) {
    const next = text && callsGuard(text, hook) ? '' : { text: ', then ', command: 'install' };
    return noticeOf(
      joinHints(
        `${shown} is not executable, so git skips it. To turn it on, run \`chmod +x ${shellWord(shown)}\``,
        next,
        '.',
      ),
    );
  }
  return planOf(move(site, file, aside, `your disabled hook, kept as ${path.basename(aside)}`), {
    ...step,
    action: 'create',
    texts: { before: '', after: write(undefined) },
    apply: () => writeScript(site, file, undefined, write(undefined)),
  });
}

function asideOf(file: string): string {
  return `${file}.disabled-before-agents-guard`;
}

function move(site: Site, from: string, to: string, purpose: string): Step {
  return {
    action: 'move',
    target: shownPath(site, from),
    purpose,
    shared: false,
    apply: () => retryWhileBusy(() => fs.renameSync(from, to)),
  };
}

export function planPlainRemoval(site: Site, hook: GitHook, file: string): Plan {
  const removal = editScript(site, file, REMOVAL_PURPOSE, withoutLine);
  const isVacated = removal.steps[0]?.action === 'remove' || !fs.existsSync(file);
  const restoring = isVacated && fs.existsSync(asideOf(file));
  return combined([
    removal,
    restoring ? planOf(move(site, asideOf(file), file, 'your disabled hook, put back')) : NOTHING,
  ]);
}

export function planDisplacedRemoval(site: Site, hook: GitHook): Plan {
  return combined(
    DISPLACED.map((ending) => editScript(site, ownScript(site, hook) + ending, REMOVAL_PURPOSE, withoutLine)),
  );
}
