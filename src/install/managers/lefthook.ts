// lefthook reads its config at each run, and then writes the scripts for hooks that are new in it.
import { removeJsonValue, setJsonValue } from '../../text/json-edits.js';
import { asRecord, parseJson } from '../../text/json.js';
import { lineEnd } from '../../text/lines.js';
import { addYaml, removeYaml } from '../../text/yaml-edits.js';
import { INSTALL } from '../doctor/diagnosis.js';
import { isCall, withoutLine } from '../hook-script.js';
import { committedLine, GIT_HOOKS, type GitHook, PURPOSES } from '../launch-line.js';
import { withCurrentCommands } from '../migrations.js';
import { combined, NOTHING, noticeOf, type Plan } from '../plan.js';
import { editScript, hasUsersScript, runningScript, scriptInForce } from '../scripts.js';
import { hasFile, type Site, textOf } from '../site.js';
import { editConfig, type Format, formatOf, readConfig, replaceInConfig } from './config-file.js';
import {
  escapesFilter,
  filtered,
  hiddenOutput,
  type Layer,
  layersOf,
  lostProgram,
  otherConfig,
  skipped,
  unfilteredFile,
} from './lefthook-skips.js';
import { type Manager, switchedOffBy, wiringOf } from './manager.js';

const namesOf = (stem: string): string[] =>
  ['yml', 'yaml', 'json', 'jsonc', 'toml'].flatMap((ending) =>
    ['', '.', '.config/'].map((start) => `${start}${stem}.${ending}`),
  );
const GENERATED = /^call_lefthook\(\)/m;
const PURPOSE = 'has lefthook call agents-guard';

const pathOf = (hook: GitHook): string[] => [hook, 'commands', 'agents-guard'];

/**
 * {0} is lefthook's template for git's arguments. Under a hook with `files` or `exclude`, a command is skipped when no
 * file is left, so ours then lists one file of its own and names it in a comment.
 */
function entryOf(hook: GitHook, layers: readonly Layer[], site: Site): Record<string, string> {
  const run = committedLine(['hook', hook], site) + (hook === 'pre-commit' ? '' : ' {0}');
  const file = unfilteredFile(site, layers, hook);
  return file ? { run: `${run} # {files}`, files: `echo ${file}` } : { run };
}

interface Editor {
  add(text: string, hook: GitHook, entry: Record<string, string>): string;
  remove(text: string, hook: GitHook): string;
}

const EDITORS: Record<Format, Editor> = {
  yaml: {
    add: (text, hook, entry) => addYaml(text, [hook, 'commands'], { 'agents-guard': entry }),
    remove: (text, hook) => removeYaml(text, pathOf(hook)),
  },
  json: {
    add: (text, hook, entry) => setJsonValue(text, pathOf(hook), entry),
    remove(text, hook) {
      const { commands, ...others } = asRecord(asRecord(parseJson(text).value)[hook]);
      const isAlone = Object.keys(asRecord(commands)).join() === 'agents-guard';
      return removeJsonValue(text, pathOf(hook).slice(0, !isAlone ? 3 : Object.keys(others).length > 0 ? 2 : 1));
    },
  },
  toml: {
    add(text, hook, entry) {
      const lines = Object.entries(entry).map(([key, value]) => `${key} = ${JSON.stringify(value)}`);
      return text + ['', `[${pathOf(hook).join('.')}]`, ...lines, ''].join(lineEnd(text));
    },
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
  const layers = layersOf(site, [file, ...(localFile === undefined || localFile === file ? [] : [localFile])]);
  const { add, remove } = EDITORS[formatOf(file)];
  const withEntry = (text: string, hook: GitHook): string => add(text, hook, entryOf(hook, layers, site));
  /** Whether our entry holds nothing of the team's, and has to be written anew to get past the hook's filter. */
  const isOutdated = (hook: GitHook): boolean => {
    const entry = asRecord(asRecord(asRecord(config[hook]).commands)['agents-guard']);
    return (
      isCall(String(entry.run), hook) &&
      Object.keys(entry).every((key) => key === 'run' || key === 'files') &&
      unfilteredFile(site, layers, hook) !== undefined &&
      !escapesFilter(site, layers, hook)
    );
  };
  const handles = (hook: GitHook): boolean => /^[^#\n]*lefthook\S* run\b/m.test(runningScript(site, hook));
  const hidden = hiddenOutput(layers);
  const manager: Manager = {
    name: 'lefthook',
    isActive: GIT_HOOKS.some(handles),
    handles,
    calls: (hook) => isCall(JSON.stringify(config[hook] ?? ''), hook),
    commandOf: (hook) => JSON.stringify(config[hook] ?? ''),
    obstacle(hook) {
      if (!handles(hook) || !manager.calls(hook)) return undefined;
      const filter = filtered(site, layers, hook);
      const all = [
        switchedOffBy('LEFTHOOK', /^(0|false)$/),
        switchedOffBy('LEFTHOOK_EXCLUDE', /(^|,)agents-guard(,|$)/),
        otherConfig(site, file),
        lostProgram(site, layers, runningScript(site, hook)),
        filter && isOutdated(hook) ? { ...filter, mend: INSTALL } : filter,
        ...skipped(layers, hook),
        hook === 'pre-commit' ? hidden : undefined,
      ].filter((each) => each !== undefined);
      return all.find(({ status }) => status !== 'note') ?? all[0];
    },
    plan() {
      const hooks = GIT_HOOKS.filter((hook) => hook in config || !hasUsersScript(site, hook, /lefthook/));
      const missing = hooks.filter((hook) => !manager.calls(hook));
      const outdated = hooks.filter(isOutdated);
      const due = [...outdated, ...missing];
      const edit = editConfig(site, {
        file,
        purpose: PURPOSE,
        byHand: due.reduce(withEntry, '').trim().split('\n'),
        edit: (text) =>
          due.reduce(
            withEntry,
            outdated.reduce(
              remove,
              replaceInConfig(file, text, (value) => withCurrentCommands(value, site.setup)),
            ),
          ),
      });
      return wiringOf(manager, hooks, combined([edit, hidden ? noticeOf(`${hidden.message}.`) : NOTHING]));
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
