// A hooks folder outside the repository is never written to, and never overridden: it may enforce a company's policy.
import path from 'node:path';
import { listed } from '../../text/wording.js';
import { committedLine, forwardingLine, type GitHook, PURPOSES } from '../launch-line.js';
import { combined, editSetting, NOTHING, noting, type Plan } from '../plan.js';
import { ownScript, scriptInForce } from '../scripts.js';
import { settingOf, type Site } from '../site.js';

export function keyOf(hook: GitHook, part: 'command' | 'event' | 'enabled'): string {
  return `hook.agents-guard-${hook}.${part}`;
}

export function isConfigured(site: Site, hook: GitHook): boolean {
  return Boolean(settingOf(site, keyOf(hook, 'command'))) && settingOf(site, keyOf(hook, 'event'))?.value === hook;
}

/** Git refuses to commit while an event has no command, hence the order here and in the removal. */
export function planConfigured(site: Site, hook: GitHook): Plan {
  return combined([
    editSetting(site, keyOf(hook, 'command'), committedLine(['hook', hook]), PURPOSES[hook]),
    editSetting(site, keyOf(hook, 'event'), hook, 'when git runs it'),
  ]);
}

export function planConfiguredRemoval(site: Site, hook: GitHook): Plan {
  return combined([
    editSetting(site, keyOf(hook, 'event'), undefined, 'when git runs it'),
    editSetting(site, keyOf(hook, 'command'), undefined, PURPOSES[hook]),
  ]);
}

/** Whether git runs a script from outside that does not hand over to the repository's own. */
export function isOutOfReach(site: Site, hook: GitHook): boolean {
  return site.hooksAre === 'elsewhere' && scriptInForce(site, hook) !== ownScript(site, hook);
}

export function explainOldGit(site: Site, hooks: readonly GitHook[]): Plan {
  if (hooks.length === 0) return NOTHING;
  const lines = hooks.flatMap((hook) => [`# ${path.join(site.hooksFolder, hook)}`, forwardingLine(hook)]);
  return noting(
    `core.hooksPath sends git to ${site.hooksFolder}, which is left alone, so ${listed(hooks)} will not run yet.\n` +
      'Move to git 2.54 or later and run `agents-guard install` again, or put these lines in executable scripts there:',
    lines,
  );
}
