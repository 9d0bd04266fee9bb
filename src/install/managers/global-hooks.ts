// A hooks folder outside the repository is never written to, and never overridden: it may enforce a company's policy.
import path from 'node:path';
import { configuredHookState } from '../../repo/git/settings.js';
import { listed } from '../../text/wording.js';
import { committedLine, forwardingLine, type GitHook, PURPOSES } from '../launch-line.js';
import { combined, editSetting, NOTHING, noticeOf, type Plan } from '../plan.js';
import { ownScript, scriptInForce } from '../scripts.js';
import { settingOf, type Site } from '../site.js';
import type { Obstacle } from './manager.js';

const nameOf = (hook: GitHook): string => `agents-guard-${hook}`;

function gitConfigKey(hook: GitHook, part: 'command' | 'event' | 'enabled'): string {
  return `hook.${nameOf(hook)}.${part}`;
}

export function isConfigured(site: Site, hook: GitHook): boolean {
  return (
    Boolean(settingOf(site, gitConfigKey(hook, 'command'))) &&
    settingOf(site, gitConfigKey(hook, 'event'))?.value === hook
  );
}

/** A setting can turn off our configured hook, or from git 2.56 on all those of an event. */
export function disabledInConfig(site: Site, hook: GitHook): Obstacle | undefined {
  if (!site.runsConfiguredHooks || !isConfigured(site, hook)) return undefined;
  const state = configuredHookState(site.repository, hook, nameOf(hook));
  if (state === undefined) return undefined;
  const key = state === 'event-disabled' ? `hook.${hook}.enabled` : gitConfigKey(hook, 'enabled');
  const what = state === 'event-disabled' ? `off every ${hook} hook in git's config` : 'it off';
  const scope = settingOf(site, key)?.scope === 'worktree' ? '--worktree ' : '';
  return { message: `${key} turns ${what}`, mend: `git config ${scope}${key} true` };
}

/** Git refuses to commit while an event has no command, hence the order here and in the removal. */
export function planConfigured(site: Site, hook: GitHook): Plan {
  return combined([
    editSetting(site, gitConfigKey(hook, 'command'), committedLine(['hook', hook]), PURPOSES[hook]),
    editSetting(site, gitConfigKey(hook, 'event'), hook, 'when git runs it'),
  ]);
}

export function planConfiguredRemoval(site: Site, hook: GitHook): Plan {
  return combined([
    editSetting(site, gitConfigKey(hook, 'event'), undefined, 'when git runs it'),
    editSetting(site, gitConfigKey(hook, 'command'), undefined, PURPOSES[hook]),
  ]);
}

/** Whether git runs a script from outside that does not hand over to the repository's own. */
export function isOutOfReach(site: Site, hook: GitHook): boolean {
  return site.hooksAre === 'elsewhere' && scriptInForce(site, hook) !== ownScript(site, hook);
}

export function explainOldGit(site: Site, hooks: readonly GitHook[]): Plan {
  if (hooks.length === 0) return NOTHING;
  const lines = hooks.flatMap((hook) => [`# ${path.join(site.hooksFolder, hook)}`, forwardingLine(hook)]);
  return noticeOf(
    {
      text:
        `core.hooksPath sends git to ${site.hooksFolder}, which is left alone, so ${listed(hooks)} will not run yet.\n` +
        'Move to git 2.54 or later and run ',
      command: 'install',
      rest: ' again, or put these lines in executable scripts there:',
    },
    lines,
  );
}
