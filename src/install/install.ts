import { planAgents, planAgentsRemoval } from './agents.js';
import { planCi, planCiRemoval } from './ci.js';
import { planPlain, planPlainRemoval } from './managers/plain.js';
import { combined, NOTHING, type Plan } from './plan.js';
import { planPrivateCopy, planPrivateCopyRemoval } from './private-copy.js';
import type { Site } from './site.js';

export interface InstallRequest {
  /** The hosts to wire, or true for those that the repository shows signs of. */
  agents?: readonly string[] | true;
  ci?: boolean;
}

/** The copy comes first, so that no hook is ever without it. */
export function planInstall(site: Site, { agents, ci }: InstallRequest): Plan {
  return combined([
    planPrivateCopy(site),
    planPlain(site),
    agents ? planAgents(site, agents === true ? undefined : agents) : NOTHING,
    ci ? planCi(site) : NOTHING,
  ]);
}

/** The copy goes last: it may be the program that is running. */
export function planUninstall(site: Site): Plan {
  return combined([planAgentsRemoval(site), planCiRemoval(site), planPlainRemoval(site), planPrivateCopyRemoval(site)]);
}
