// `install --team`: the project's own install runs `agents-guard prepare`, which guards that clone.
import { GuardError } from '../../text/errors.js';
import { combined, NOTHING, noticeOf, type Plan } from '../plan.js';
import type { Site } from '../site.js';
import { planTarball, planTarballRemoval } from './dependency.js';
import { projectOf } from './project.js';
import { GUARD_STEP, hasStep, withManifestEdit, withoutStep, withStep } from './setup-script.js';

/** Returns `plan` and more. */
export function withTeam(site: Site, plan: Plan): Plan {
  const project = projectOf(site);
  if (!project) {
    throw new GuardError('The hooks were not shared: that takes a package.json at the root, and one that parses.', {
      hint: {
        text: 'Each teammate can run ',
        command: 'install',
        rest: { text: ', and ', command: 'install --ci', rest: " guards the team's pull requests." },
      },
      exitCode: 1,
    });
  }
  const { file, script, text, isPrivate } = project;
  const mayBePublished = script === 'postinstall' && !isPrivate && !hasStep(text, GUARD_STEP, [script]);
  return combined([
    withManifestEdit(site, plan, {
      file,
      byHand: [`"${script}": "${GUARD_STEP}"`],
      edit: (manifest) => withStep(manifest, script, GUARD_STEP),
    }),
    planTarball(site, project),
    mayBePublished
      ? noticeOf(
          `Yarn runs only "postinstall", and ${file} is not private. If you publish it, keep that script out of the package, as pinst does.`,
        )
      : NOTHING,
  ]);
}

export function withoutTeam(site: Site, plan: Plan): Plan {
  const project = projectOf(site);
  if (!project || !hasStep(project.text, GUARD_STEP)) return plan;
  const { file, manager, dependencies } = project;
  return combined([
    withManifestEdit(site, plan, { file, edit: (manifest) => withoutStep(manifest, GUARD_STEP) }),
    planTarballRemoval(site, project),
    'agents-guard' in dependencies
      ? noticeOf(
          `${file} still depends on agents-guard. Run \`${manager} remove agents-guard\`, then delete any tarball of it.`,
        )
      : NOTHING,
  ]);
}
