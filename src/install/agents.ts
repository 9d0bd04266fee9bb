import { GuardError } from '../text/errors.js';
import type { Diagnosis } from './diagnosis.js';
import { NOTHING, type Plan } from './plan.js';
import type { Site } from './site.js';

/** `install --agents [hosts]`. With no hosts named: those that the repository shows signs of. */
export function planAgents(site: Site, hosts: readonly string[] | undefined): Plan {
  throw new GuardError(`Not built yet: ${hosts?.join() ?? 'agents'} in ${site.repository.root}.`);
}

/** Every `uninstall` calls it, whether or not agents were wired. */
export const planAgentsRemoval: (site: Site) => Plan = () => NOTHING;

/** For `doctor`: which agents are wired. */
export const diagnoseAgents: (site: Site) => Diagnosis[] = () => [];
