// lefthook reads its config at each run, and then writes the scripts for hooks that are new in it.
import { removeJsonValue, setJsonValue } from '../../text/json-edits.js';
import { asRecord, asStrings, parseJson } from '../../text/json.js';
import { lineEnd } from '../../text/lines.js';
import { addYaml, removeYaml } from '../../text/yaml-edits.js';
import { editing } from '../doctor/diagnosis.js';
import { isCall, withoutLine } from '../hook-script.js';
import { committedLine, GIT_HOOKS, type GitHook, PURPOSES } from '../launch-line.js';
import { combined, NOTHING, noting, type Plan } from '../plan.js';
import { editScript, hasUsersScript, runningScript, scriptInForce } from '../scripts.js';
import { hasFile, type Site, textOf } from '../site.js';
import { editConfig, type Format, formatOf, readConfig } from './config-file.js';
import { type Manager, type Obstacle, switchedOffBy, wiringOf } from './manager.js';

const namesOf = (stem: string): string[] =>
  ['yml', 'yaml', 'json', 'jsonc', 'toml'].flatMap((ending) =>
    ['', '.', '.config/'].map((start) => `${start}${stem}.${ending}`),
  );
const GENERATED = /^call_lefthook\(\)/m;
const PURPOSE = 'has lefthook call agents-guard';

const pathOf = (hook: GitHook): string[] => [hook, 'commands', 'agents-guard'];
/** {0} is lefthook's template for git's arguments. */
const entryOf = (hook: GitHook): { run: string } => ({
  run: committedLine(['hook', hook]) + (hook === 'pre-commit' ? '' : ' {0}'),
});

const EDITORS: Record<Format, Record<'add' | 'remove', (text: string, hook: GitHook) => string>> = {
  yaml: {
    add: (text, hook) => addYaml(text, [hook, 'commands'], { 'agents-guard': entryOf(hook) }),
    remove: (text, hook) => removeYaml(text, pathOf(hook)),
  },
  json: {
    add: (text, hook) => setJsonValue(text, pathOf(hook), entryOf(hook)),
    remove(text, hook) {
      const { commands, ...others } = asRecord(asRecord(parseJson(text).value)[hook]);
      const isAlone = Object.keys(asRecord(commands)).join() === 'agents-guard';
      return removeJsonValue(text, pathOf(hook).slice(0, !isAlone ? 3 : Object.keys(others).length > 0 ? 2 : 1));
    },
  },
  toml: {
    add: (text, hook) =>
      text + ['', `[${pathOf(hook).join('.')}]`, `run = ${JSON.stringify(entryOf(hook).run)}`, ''].join(lineEnd(text)),
    remove: (text, hook) =>
      text.replace(new RegExp(`(\\r?\\n)?\\[${pathOf(hook).join('\\.')}\\]\\r?\\n(\\w.*\\r?\\n?)*`), ''),
  },
};

export function findLefthook(site: Site): Manager | undefined {
  const [file, localFile] = ['lefthook', 'lefthook-local'].map((stem) =>
    namesOf(stem).find((name) => hasFile(site, name)),
  );
  const main = file ?? localFile;
  return main === undefined ? undefined : lefthookAt(site, main, localFile);
}

function lefthookAt(site: Site, file: string, localFile: string | undefined): Manager {
  const config = readConfig(site, file);
  const local = localFile === undefined ? {} : readConfig(site, localFile);
  const { add, remove } = EDITORS[formatOf(file)];
  const handles = (hook: GitHook): boolean => /^[^#\n]*lefthook\S* run\b/m.test(runningScript(site, hook));
  const hidden = hiddenOutput(local.output ?? config.output, local.output === undefined ? file : (localFile ?? file));
  const manager: Manager = {
    name: 'lefthook',
    isActive: GIT_HOOKS.some(handles),
    handles,
    calls: (hook) => isCall(JSON.stringify(config[hook] ?? ''), hook),
    obstacle: (hook) =>
      switchedOffBy('LEFTHOOK', /^(0|false)$/) ??
      switchedOffBy('LEFTHOOK_EXCLUDE', /(^|,)agents-guard(,|$)/) ??
      skipped(local, hook, localFile ?? file) ??
      skipped(config, hook, file) ??
      (hook === 'pre-commit' ? hidden : undefined),
    plan() {
      const hooks = GIT_HOOKS.filter((hook) => hook in config || !hasUsersScript(site, hook, /lefthook/));
      const missing = hooks.filter((hook) => !manager.calls(hook));
      const byHand = missing.reduce(add, '').trim().split('\n');
      const edit = editConfig(site, { file, purpose: PURPOSE, byHand, edit: (text) => missing.reduce(add, text) });
      return wiringOf(manager, hooks, combined([edit, hidden ? noting(`${hidden.message}.`) : NOTHING]));
    },
    planRemoval() {
      if (!textOf(site, file)?.includes('agents-guard')) return NOTHING;
      const edit = editConfig(site, { file, purpose: PURPOSE, edit: (text) => GIT_HOOKS.reduceRight(remove, text) });
      const rest = edit.steps[0]?.texts?.after;
      const unused = GIT_HOOKS.filter((hook) => hook in config && !(hook in local) && rest?.includes(hook) === false);
      return combined([edit, ...unused.map((hook) => planScriptRemoval(site, hook))]);
    },
  };
  return manager;
}

/** lefthook would leave the script of a hook that is gone from its config, and print its banner from it. */
function planScriptRemoval(site: Site, hook: GitHook): Plan {
  return editScript(site, scriptInForce(site, hook), PURPOSES[hook], (text = '') =>
    GENERATED.test(text) ? undefined : withoutLine(text || undefined),
  );
}

function skipped(config: Record<string, unknown>, hook: GitHook, file: string): Obstacle | undefined {
  const settings = asRecord(config[hook]);
  const isSkipped = settings.skip === true || asRecord(asRecord(settings.commands)['agents-guard']).skip === true;
  return isSkipped ? { message: `"skip: true" in ${file} turns it off`, mend: editing(file) } : undefined;
}

function hiddenOutput(output: unknown, file: string): Obstacle | undefined {
  const isShown =
    output === undefined || output === true || asStrings(output).some((part) => /^execution(_out)?$/.test(part));
  const message = `"output" in ${file} hides what a hook prints when it passes, the notes included: add execution_out to it`;
  return isShown ? undefined : { status: 'note', message, mend: editing(file) };
}
