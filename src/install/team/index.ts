// `install --team`: the project's own install runs `agents-guard prepare`, which guards that clone. With no
// package.json, each teammate runs a committed script.
import { GuardError } from '../../text/errors.js';
import { combined, NOTHING, noticeOf, type Plan } from '../plan.js';
import { hasFile, type Site } from '../site.js';
import { pinnedCommand } from './tarball.js';
import { hasScript, planScript, RUN_SCRIPT } from './script.js';
import { projectOf } from './project.js';
import { GUARD_STEP, hasStep, withManifestEdit, withoutStep, withStep } from './setup-script.js';

/** The one command that guards a teammate's clone, if the team has one or `isAsked` for it now. */
export function setupCommand(site: Site, isAsked = false): string | undefined {
  if (hasScript(site)) return RUN_SCRIPT;
  const project = projectOf(site);
  if (!project) return isAsked ? RUN_SCRIPT : undefined;
  return project.folder === '' && (isAsked || hasStep(project.text, GUARD_STEP))
    ? `${project.manager} install`
    : undefined;
}

/** Returns `plan` and more. */
export function withTeam(site: Site, plan: Plan): Plan {
  const project = projectOf(site);
  if (!project && !hasScript(site) && hasFile(site, 'package.json'))
    throw new GuardError('The hooks were not shared: package.json does not parse.', { exitCode: 1 });
  if (!project || hasScript(site)) return combined([plan, planScript(site, pinnedCommand(site))]);
  const { file, script, text, isPrivate } = project;
  const mayBePublished = script === 'postinstall' && !isPrivate && !hasStep(text, GUARD_STEP, [script]);
  return combined([
    withManifestEdit(site, plan, {
      file,
      byHand: [`"${script}": "${GUARD_STEP}"`],
      edit: (manifest) => withStep(manifest, script, GUARD_STEP),
    }),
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
    'agents-guard' in dependencies
      ? noticeOf(
          `${file} still depends on agents-guard. Run \`${manager} remove agents-guard\`, then delete any tarball of it.`,
        )
      : NOTHING,
  ]);
}
