// `install --husky`, and its undoing.
import path from 'node:path';
import { realPathInside } from '../../repo/disk/disk.js';
import { GuardError } from '../../text/errors.js';
import { asRecord, isRecord, parseJson } from '../../text/json.js';
import { listed } from '../../text/wording.js';
import { withLine, withoutLine } from '../hook-script.js';
import { forwardingLine, GIT_HOOKS, type GitHook, PURPOSES } from '../launch-line.js';
import {
  combined,
  planOf,
  editSetting,
  NOTHING,
  noticeOf,
  type Plan,
  removeWithEmptyFolders,
  shownPath,
} from '../plan.js';
import { editScript, isExecutable, ownScript, planByHand, readScript } from '../scripts.js';
import { hasFile, settingOf, type Site, textOf } from '../site.js';
import { projectOf } from '../team/project.js';
import { hasStep, HUSKY_STEP, withManifestEdit, withoutStep, withStep } from '../team/setup-script.js';
import { withoutBareHusky } from '../migrations.js';
import { readConfig } from './config-file.js';
import { DEFAULT_FOLDER, huskyFolder, obstacleToHusky, planActivation, scriptOf, withHuskyCall } from './husky.js';
import type { Manager, Wiring } from './manager.js';

/** Says that `install` set husky up in this clone, and whether it added "scripts" to package.json for that. */
const RECORD = 'agents-guard.husky';
const RECORD_PURPOSE = 'lets `uninstall` undo this';
const FORWARDED = 'kept running by agents-guard';

const HUSKY_HOOKS = `pre-commit pre-merge-commit prepare-commit-msg commit-msg post-commit applypatch-msg pre-applypatch
  post-applypatch pre-rebase post-rewrite post-checkout post-merge pre-push pre-auto-gc`.split(/\s+/);
/** The client's hooks for which husky has no script. */
const OTHER_HOOKS = ['reference-transaction', 'post-index-change', 'sendemail-validate'];

const isOurs = (hook: string): hook is GitHook => GIT_HOOKS.some((each) => each === hook);
const purposeOf = (hook: string): string => (isOurs(hook) ? PURPOSES[hook] : `keeps your ${hook} hook running`);

/** Why husky cannot be set up here, if it cannot. */
export function refusalOfHusky(site: Site, manager: Manager | undefined): string | undefined {
  if (manager && manager.name !== 'husky') return `this repository's hooks are managed by ${manager.name}`;
  const obstacle = obstacleToHusky(site, huskyFolder(site) ?? DEFAULT_FOLDER);
  if (obstacle || manager) return obstacle;
  if (site.hooksAre !== 'private' || settingOf(site, 'core.hooksPath'))
    return `git runs the hooks in ${shownPath(site, site.hooksFolder)}, which husky would turn off`;
  const manifest = textOf(site, 'package.json');
  if (manifest === undefined)
    return 'husky is installed through package.json, and the root of this repository has none';
  const { value } = parseJson(manifest);
  if (!isRecord(value)) return 'package.json does not parse';
  // Only version 9 has the plain `husky` command; with an older one, "prepare" would break every install.
  const { husky } = { ...asRecord(value.dependencies), ...asRecord(value.devDependencies) };
  const [, old] = /^[~^=v]?([0-8])(\.|$)/.exec(String(husky)) ?? [];
  return old && `package.json asks for husky ${old}, and this takes version 9`;
}

export function planHuskySetup(site: Site, manager: Manager | undefined): Wiring {
  const refusal = refusalOfHusky(site, manager);
  if (refusal) {
    throw new GuardError(`husky was not set up: ${refusal}.`, {
      hint: {
        text: '',
        command: 'install',
        rest: {
          text: ' works with what is here, and ',
          command: 'install --ci',
          rest: " guards the team's pull requests.",
        },
      },
      exitCode: 1,
    });
  }
  if (manager && (manager.isActive || site.hooksAre !== 'private')) return manager.plan();

  const folder = huskyFolder(site) ?? DEFAULT_FOLDER;
  const isInUse = (hook: string): boolean =>
    isExecutable(ownScript(site, hook)) && withoutLine(readScript(ownScript(site, hook))) !== undefined;
  const scripts = HUSKY_HOOKS.filter((hook) => isOurs(hook) || isInUse(hook)).map((hook) => {
    const file = scriptOf(site, folder, hook);
    const forwarding = forwardingLine(hook, isOurs(hook) ? 'AGENTS_GUARD_DONE=1 ' : '');
    const edit = (before: string | undefined): string | undefined => {
      const text =
        isInUse(hook) && !before?.includes(forwarding) ? withLine(before, forwarding, { mark: FORWARDED }) : before;
      return isOurs(hook) ? withHuskyCall(site, folder, hook, text) : text;
    };
    return (isOurs(hook) ? planByHand(site, file, hook) : undefined) ?? editScript(site, file, purposeOf(hook), edit);
  });
  const lost = OTHER_HOOKS.filter(isInUse);
  const activation = planActivation(site, folder);
  const added = 'scripts' in readConfig(site, 'package.json') ? 'prepare' : 'scripts';
  return {
    plan: combined([
      manager ? NOTHING : editSetting(site, RECORD, added, RECORD_PURPOSE),
      ...scripts,
      activation ?? NOTHING,
      lost.length > 0
        ? noticeOf(`husky does not run ${listed(lost)}, so yours in .git/hooks will stop running.`)
        : NOTHING,
    ]),
    delivered: activation ? GIT_HOOKS : [],
  };
}

/** Has the project's install run husky, if we set that up, now or earlier. A husky of the team's own is left as it is. */
export function withHuskyStep(site: Site, plan: Plan, isAsked = false): Plan {
  const wasSetUp = settingOf(site, RECORD) !== undefined;
  const project = wasSetUp || (isAsked && huskyFolder(site) === undefined) ? projectOf(site) : undefined;
  if (!project) return plan;
  const edit = (manifest: string): string => {
    const rest = withoutBareHusky(manifest, { keepScripts: true });
    const wasRemoved = wasSetUp && !isAsked && rest === manifest && !hasStep(manifest, HUSKY_STEP);
    return wasRemoved ? manifest : withStep(rest, project.script, HUSKY_STEP);
  };
  return withManifestEdit(site, plan, { file: project.file, byHand: [`"${project.script}": "${HUSKY_STEP}"`], edit });
}

/** Takes husky out again, unless the team has since given it hooks of their own. */
export function withHuskyTeardown(site: Site, plan: Plan): Plan {
  const added = settingOf(site, RECORD)?.value;
  if (added === undefined) return plan;
  const forget = editSetting(site, RECORD, undefined, RECORD_PURPOSE);
  const strip = (text: string | undefined): string | undefined => withoutLine(withoutLine(text), FORWARDED);
  if (HUSKY_HOOKS.some((hook) => strip(readScript(scriptOf(site, DEFAULT_FOLDER, hook))) !== undefined))
    return combined([plan, forget, noticeOf(`husky stays, since ${DEFAULT_FOLDER} holds other hooks.`)]);

  const generated = path.posix.join(DEFAULT_FOLDER, '_');
  const removal = planOf({
    action: 'remove',
    target: generated,
    purpose: "husky's generated scripts",
    shared: false,
    apply: () => removeWithEmptyFolders(site.repository.root, generated),
  });
  const isActive = settingOf(site, 'core.hooksPath')?.value === generated;
  const options = { keepScripts: added !== 'scripts' };
  const edit = (manifest: string): string => withoutStep(withoutBareHusky(manifest, options), HUSKY_STEP, options);
  return combined([
    isActive ? editSetting(site, 'core.hooksPath', undefined, `points git at ${DEFAULT_FOLDER}`) : NOTHING,
    hasFile(site, generated) && realPathInside(site.repository.root, generated) === generated ? removal : NOTHING,
    ...HUSKY_HOOKS.map((hook) => editScript(site, scriptOf(site, DEFAULT_FOLDER, hook), purposeOf(hook), strip)),
    hasFile(site, 'package.json') ? withManifestEdit(site, plan, { file: 'package.json', edit }) : plan,
    forget,
  ]);
}
