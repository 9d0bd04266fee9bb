import path from 'node:path';
import { planAgents, planAgentsRemoval } from './agents/index.js';
import { workflowFiles } from './ci/github.js';
import { GITLAB_FILE } from './ci/gitlab.js';
import { planCi, planCiRemoval } from './ci/index.js';
import { GIT_HOOKS, type GitHook } from './launch-line.js';
import { explainOldGit, isOutOfReach, planConfigured, planConfiguredRemoval } from './managers/global-hooks.js';
import { planHuskySetup, withHuskyStep, withHuskyTeardown } from './managers/husky-setup.js';
import { hasLeftoverHooksPath, managerOf, managersOf } from './managers/index.js';
import { planLineEnds, planLineEndsRemoval } from './managers/line-ends.js';
import { planDisplacedRemoval, planPlain, planPlainRemoval } from './managers/plain.js';
import { combined, NOTHING, type Plan } from './plan.js';
import { planPrivateCopy, planPrivateCopyRemoval } from './private-copy.js';
import { ownScript } from './scripts.js';
import { type Site, withoutHooksPath } from './site.js';
import { setupCommand, withoutTeam, withTeam } from './team/index.js';
import { planScriptRemoval, SCRIPT } from './team/script.js';
import { withTarballs } from './team/tarball.js';

export interface InstallRequest {
  team?: boolean;
  /** Implies `team`. */
  husky?: boolean;
  /** The hosts to wire, or true for those that the repository shows signs of. */
  agents?: readonly string[] | true;
  /** "github", "gitlab" or a copy of the Action; true for the service that hosts the repository. */
  ci?: string | boolean;
}

/** The copy comes first, so that no hook is ever without it. */
export function planInstall(found: Site, { team, husky, agents, ci }: InstallRequest = {}): Plan {
  const reachable = hasLeftoverHooksPath(found) ? withoutHooksPath(found) : found;
  const site = { ...reachable, setup: setupCommand(reachable, team || husky) };
  const hooks = withHuskyStep(site, planHooks(site, husky), husky);
  const plan = combined([
    team || husky ? withTeam(site, hooks) : hooks,
    agents ? planAgents(site, agents === true ? undefined : agents) : NOTHING,
    ci ? planCi(site, ci === true ? undefined : ci) : NOTHING,
  ]);
  return combined([planPrivateCopy(site), team || husky || ci ? withTarballs(site, plan, pinningFiles(site)) : plan]);
}

function pinningFiles(site: Site): string[] {
  return [SCRIPT, GITLAB_FILE, ...workflowFiles(site)];
}

/** A manager's config guards the team. This clone is guarded at once, also where that manager is not installed yet. */
function planHooks(site: Site, husky = false): Plan {
  const manager = managerOf(site);
  const { plan, delivered } = husky
    ? planHuskySetup(site, manager)
    : (manager?.plan() ?? { plan: NOTHING, delivered: [] });
  const direct = GIT_HOOKS.filter((hook) => !delivered.includes(hook));
  return combined([
    plan,
    ...direct.map((hook) => planDirect(site, hook)),
    manager ? NOTHING : planLineEnds(site, direct),
    ...delivered.map((hook) => planDirectRemoval(site, hook)),
    explainOldGit(site, site.runsConfiguredHooks ? [] : direct.filter((hook) => isOutOfReach(site, hook))),
  ]);
}

/** Has git itself call agents-guard. */
function planDirect(site: Site, hook: GitHook): Plan {
  const own = ownScript(site, hook);
  if (site.runsConfiguredHooks && isOutOfReach(site, hook))
    return combined([planConfigured(site, hook), planPlainRemoval(site, hook, own), planDisplacedRemoval(site, hook)]);
  return combined([
    planPlain(site, hook, site.hooksAre === 'elsewhere' ? own : path.join(site.hooksFolder, hook)),
    planConfiguredRemoval(site, hook),
    planDisplacedRemoval(site, hook),
  ]);
}

function planDirectRemoval(site: Site, hook: GitHook): Plan {
  return combined([
    planPlainRemoval(site, hook, ownScript(site, hook)),
    planConfiguredRemoval(site, hook),
    planDisplacedRemoval(site, hook),
  ]);
}

/** The copy goes last: it may be the program that is running. */
export function planUninstall(site: Site): Plan {
  const managers = combined(managersOf(site).map((manager) => manager.planRemoval()));
  const shared = combined([
    planCiRemoval(site),
    planScriptRemoval(site),
    withHuskyTeardown(site, withoutTeam(site, managers)),
  ]);
  const { steps, notices } = combined([
    planAgentsRemoval(site),
    withTarballs(site, shared, pinningFiles(site), { creates: false }),
    ...GIT_HOOKS.map((hook) => planPlainRemoval(site, hook, path.join(site.hooksFolder, hook))),
    ...GIT_HOOKS.map((hook) => planDirectRemoval(site, hook)),
    planLineEndsRemoval(site),
    planPrivateCopyRemoval(site),
  ]);
  // One script can be reached in several ways; the first of them knows most about it.
  return {
    steps: steps.filter((step, index) => steps.findIndex(({ target }) => target === step.target) === index),
    notices,
  };
}
