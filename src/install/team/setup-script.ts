// Our steps in the package.json script that a package manager runs after it has installed the project.
import { removeJsonValue, setJsonValue } from '../../text/json-edits.js';
import { asRecord, parseJson } from '../../text/json.js';
import { editConfig } from '../managers/config-file.js';
import { combined, type Plan } from '../plan.js';
import type { Site } from '../site.js';

// A production install has neither program, and must pass all the same. `true` is not a command on Windows, and there
// `exit 0` would skip the rest of the script.
export const HUSKY_STEP = '(husky || echo skipped)';
export const GUARD_STEP = '(agents-guard prepare || echo skipped)';

/** Yarn 2 and later never run "prepare" on an install. */
export type ScriptName = 'prepare' | 'postinstall';
const SCRIPT_NAMES: readonly ScriptName[] = ['prepare', 'postinstall'];
const AND = ' && ';

const scriptsIn = (manifest: string): Record<string, unknown> => asRecord(asRecord(parseJson(manifest).value).scripts);

function partsOf(manifest: string, name: ScriptName): string[] {
  const script = scriptsIn(manifest)[name];
  return typeof script === 'string' && script.trim() ? script.split(AND) : [];
}

export function hasStep(manifest: string, step: string, names = SCRIPT_NAMES): boolean {
  return names.some((name) => partsOf(manifest, name).includes(step));
}

/** Ahead of the project's own commands, so that their exit code is the script's. husky's step stays first. */
export function withStep(manifest: string, name: ScriptName, step: string): string {
  if (hasStep(manifest, step, [name])) return manifest;
  const rest = withoutStep(manifest, step, { keepScripts: true });
  const parts = partsOf(rest, name);
  return setJsonValue(rest, ['scripts', name], parts.toSpliced(parts.indexOf(HUSKY_STEP) + 1, 0, step).join(AND));
}

/** A script that is left empty goes too, and so does an empty "scripts" unless it is to be kept. */
export function withoutStep(manifest: string, step: string, { keepScripts = false } = {}): string {
  return SCRIPT_NAMES.reduce((text, name) => {
    const parts = partsOf(text, name);
    if (!parts.includes(step)) return text;
    const rest = parts.toSpliced(parts.indexOf(step), 1);
    if (rest.length > 0) return setJsonValue(text, ['scripts', name], rest.join(AND));
    const isLast = !keepScripts && Object.keys(scriptsIn(text)).length === 1;
    return removeJsonValue(text, isLast ? ['scripts'] : ['scripts', name]);
  }, manifest);
}

export function firstStep(manifest: string): string | undefined {
  return partsOf(manifest, 'prepare')[0];
}

/** Adds an edit of a package.json to a plan that may already edit it, as one step. */
export function withManifestEdit(
  site: Site,
  plan: Plan,
  { file, edit, byHand }: { file: string; edit: (manifest: string) => string; byHand?: readonly string[] },
): Plan {
  const earlier = plan.steps.find(({ target }) => target === file);
  const own = editConfig(site, {
    file,
    purpose: earlier?.purpose ?? 'sets the hooks up for whoever installs the project',
    byHand,
    edit: (text) => edit(earlier?.texts?.after ?? text),
  });
  const steps = own.notices.length > 0 ? plan.steps : plan.steps.filter((step) => step !== earlier);
  return combined([{ ...plan, steps }, own]);
}
