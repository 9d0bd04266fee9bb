import { GuardError } from '../text/errors.js';
import type { Diagnosis } from './diagnosis.js';
import { NOTHING, type Plan } from './plan.js';
import type { Site } from './site.js';

/** `install --ci`. */
export function planCi(site: Site): Plan {
  throw new GuardError(`Not built yet: the workflow in ${site.repository.root}.`);
}

/** Every `uninstall` calls it, whether or not the workflow was written. */
export const planCiRemoval: (site: Site) => Plan = () => NOTHING;

/** For `doctor`: whether pull requests are guarded. */
export const diagnoseCi: (site: Site) => Diagnosis[] = () => [];
