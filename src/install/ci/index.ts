// `install --ci`: the gate on pull requests, for whichever service hosts the repository.
import type { Diagnosis } from '../doctor/diagnosis.js';
import { combined, type Plan } from '../plan.js';
import { hasFile, settingOf, type Site } from '../site.js';
import { pinnedCommand } from '../team/tarball.js';
import { diagnoseWorkflow, planWorkflow, planWorkflowRemoval } from './github.js';
import { diagnoseJob, GITLAB_FILE, planJob, planJobRemoval } from './gitlab.js';

/** `target` is "github", "gitlab", or a copy of the Action as `uses:` names it. */
export function planCi(site: Site, target = serviceOf(site)): Plan {
  if (target === 'gitlab') return planJob(site, pinnedCommand(site));
  return planWorkflow(site, pinnedCommand(site), target === 'github' ? undefined : target);
}

function serviceOf(site: Site): string {
  if (diagnoseWorkflow(site)) return 'github';
  if (diagnoseJob(site)) return 'gitlab';
  const [, hosted] =
    /^(?:\w+:\/\/)?[^/]*?(github|gitlab)[^/]*[:/]/.exec(settingOf(site, 'remote.origin.url')?.value ?? '') ?? [];
  return hosted ?? (hasFile(site, GITLAB_FILE) ? 'gitlab' : 'github');
}

/** Every `uninstall` calls it, whether or not CI was set up. */
export function planCiRemoval(site: Site): Plan {
  return combined([planWorkflowRemoval(site), planJobRemoval(site)]);
}

/** For `doctor`: whether pull requests are guarded. */
export function diagnoseCi(site: Site): Diagnosis[] {
  const found = [diagnoseWorkflow(site), diagnoseJob(site)].filter((each) => each !== undefined);
  if (found.length > 0) return found;
  return [{ subject: 'ci', status: 'note', message: 'no workflow runs it', mend: { command: 'install --ci' } }];
}

export function hasWorkflow(site: Site): boolean {
  return Boolean(diagnoseWorkflow(site) ?? diagnoseJob(site));
}
