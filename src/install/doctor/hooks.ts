// Follows each hook from git to agents-guard, by reading what is on the way. No hook is run.
import fs from 'node:fs';
import path from 'node:path';
import { shellWord } from '../../text/wording.js';
import { type Diagnosis, editing, INSTALL } from './diagnosis.js';
import { callsGuard, isCall } from '../hook-script.js';
import { GIT_HOOKS, type GitHook } from '../launch-line.js';
import { disabledInConfig, isConfigured, isOutOfReach } from '../managers/global-hooks.js';
import { hasLeftoverHooksPath, managerOf } from '../managers/index.js';
import type { Manager, Obstacle } from '../managers/manager.js';
import { shownPath } from '../plan.js';
import { isExecutable, ownScript, planByHand, readScript, runningScript, scriptInForce } from '../scripts.js';
import type { Site } from '../site.js';

export function diagnoseHooks(site: Site): Diagnosis[] {
  if (hasLeftoverHooksPath(site)) {
    const message = `core.hooksPath still sends git to ${shownPath(site, site.hooksFolder)}, although husky is gone`;
    return GIT_HOOKS.map((subject) => ({
      subject,
      status: 'problem',
      message,
      mend: 'git config --unset core.hooksPath',
    }));
  }
  const manager = managerOf(site);
  return GIT_HOOKS.map((hook) => {
    const routes = routesOf(site, manager, hook);
    const problem =
      routes.length === 0
        ? whyNotCalled(site, manager, hook)
        : routes.length > 1
          ? { message: `runs twice: from ${routes.join(' and from ')}`, mend: INSTALL }
          : whyNotRun(site, manager, hook);
    return problem
      ? { subject: hook, status: 'problem', ...problem }
      : { subject: hook, status: 'ok', message: `runs from ${routes.join('')}` };
  });
}

/** The ways by which git gets to agents-guard. */
function routesOf(site: Site, manager: Manager | undefined, hook: GitHook): string[] {
  return [
    ...(site.runsConfiguredHooks && isConfigured(site, hook) ? ["git's config"] : []),
    ...(callsGuard(runningScript(site, hook), hook) ? [shownPath(site, scriptInForce(site, hook))] : []),
    ...(manager?.handles(hook) && manager.calls(hook) ? [manager.name] : []),
  ];
}

function whyNotRun(site: Site, manager: Manager | undefined, hook: GitHook): Obstacle | undefined {
  const obstacle = disabledInConfig(site, hook) ?? (manager?.isActive ? manager.obstacle(hook) : undefined);
  return obstacle && obstacle.status !== 'note' ? obstacle : (brokenShebang(site, hook) ?? obstacle);
}

function brokenShebang(site: Site, hook: GitHook): Obstacle | undefined {
  // Git for Windows reads the shebang itself, and copes with both.
  if (process.platform === 'win32') return undefined;
  const shown = shownPath(site, scriptInForce(site, hook));
  const shebang = /^#! *(\S+).*\r?/.exec(runningScript(site, hook));
  if (shebang?.[0].endsWith('\r'))
    return {
      message: `${shown} has CRLF line ends, so git cannot start it`,
      mend: `perl -pi -e 's/\\r$//' ${shellWord(shown)}`,
    };
  if (!shebang?.[1] || fs.existsSync(shebang[1])) return undefined;
  return { message: `${shown} starts with ${shebang[1]}, which is not on this machine`, mend: editing(shown) };
}

function whyNotCalled(site: Site, manager: Manager | undefined, hook: GitHook): Obstacle {
  const file = scriptInForce(site, hook);
  const [shown, text] = [shownPath(site, file), readScript(file)];
  if (isOutOfReach(site, hook)) return whyOutOfReach(site, hook);
  if (manager?.handles(hook)) {
    const { plan } = manager.plan();
    const refusal = plan.steps.length === 0 ? plan.notices.find((notice) => notice.refusal)?.refusal : undefined;
    const message = `${manager.name} does not call agents-guard`;
    return { message: refusal ? `${message}. ${refusal.replace(/\.$/, '')}` : message, mend: INSTALL };
  }
  if (text === undefined) {
    const isBypassed = callsGuard(readScript(ownScript(site, hook)) ?? '', hook);
    const message = isBypassed
      ? `core.hooksPath sends git past our hook, to ${path.dirname(shown)}`
      : 'is not installed';
    return { message, mend: INSTALL };
  }
  if (callsGuard(text, hook) && !isExecutable(file))
    return { message: `${shown} is not executable, so git skips it`, mend: `chmod +x ${shellWord(shown)}` };
  if (planByHand(site, file, hook))
    return {
      message: `${shown} cannot take our line: have it run \`git agents-guard hook ${hook}\``,
      mend: editing(shown),
    };
  const isUnreached = text.split('\n').some((line) => isCall(line, hook));
  return { message: `${shown} ${isUnreached ? 'ends before it calls' : 'does not call'} agents-guard`, mend: INSTALL };
}

function whyOutOfReach(site: Site, hook: GitHook): Obstacle {
  const opening = `git looks for hooks in ${fs.existsSync(site.hooksFolder) ? fs.realpathSync(site.hooksFolder) : site.hooksFolder}`;
  const message = site.runsConfiguredHooks
    ? `${opening}, where ${hook} does not call agents-guard`
    : `${opening}; this takes git 2.54 or later, or a line there, which \`install\` prints`;
  return { message, mend: INSTALL };
}
