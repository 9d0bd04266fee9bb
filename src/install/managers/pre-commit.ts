// The pre-commit framework, and prek, which reads the same config.
import fs from 'node:fs';
import path from 'node:path';
import { asList, asRecord, asStrings } from '../../text/json.js';
import { addYaml, removeYaml } from '../../text/yaml-edits.js';
import { parseYaml } from '../../text/yaml.js';
import { committedLine, GIT_HOOKS, type GitHook } from '../launch-line.js';
import { NOTHING } from '../plan.js';
import { runningScript } from '../scripts.js';
import { hasFile, type Site, textOf } from '../site.js';
import { editConfig, readConfig } from './config-file.js';
import { type Manager, type Obstacle, switchedOffBy, wiringOf } from './manager.js';

const FILE = '.pre-commit-config.yaml';
const PURPOSE = 'has pre-commit call agents-guard';

/** As in .pre-commit-hooks.yaml, and in hooks/launch. */
const idOf = (hook: GitHook): string => (hook === 'pre-commit' ? 'agents-guard' : `agents-guard-${hook}`);

/** Without `verbose` the notes are hidden, and without `always_run` a commit that only deletes is skipped. */
function entryOf(hook: GitHook): object {
  return {
    id: idOf(hook),
    name: 'agents-guard',
    entry: committedLine(['hook', hook]),
    language: 'system',
    stages: [hook],
    always_run: true,
    pass_filenames: false,
    verbose: true,
  };
}

/** The ids of the hooks under each item of `repos`. */
function idsIn(config: unknown): unknown[][] {
  return asList(asRecord(config).repos).map((repo) => asList(asRecord(repo).hooks).map((hook) => asRecord(hook).id));
}

/** Only from `repo: local`: an entry that names our repository is the user's own doing. */
function withoutEntry(text: string, hook: GitHook): string {
  const { value } = parseYaml(text);
  const ids = idsIn(value);
  const repos = asList(asRecord(value).repos);
  const at = ids.findIndex((each, index) => each.includes(idOf(hook)) && asRecord(repos[index]).repo === 'local');
  const beside = ids[at];
  if (!beside) return text;
  return removeYaml(text, beside.length === 1 ? ['repos', at] : ['repos', at, 'hooks', beside.indexOf(idOf(hook))]);
}

export function findPreCommit(site: Site): Manager | undefined {
  if (!hasFile(site, FILE)) return undefined;
  const config = readConfig(site, FILE);
  const handles = (hook: GitHook): boolean => {
    const script = runningScript(site, hook);
    return script.includes('hook-impl') || (hook === 'pre-commit' && /^[^#\n]*\b(pre-commit|prek) run\b/m.test(script));
  };
  const manager: Manager = {
    name: 'pre-commit',
    isActive: GIT_HOOKS.some(handles),
    handles,
    calls: (hook) => idsIn(config).flat().includes(idOf(hook)),
    obstacle: (hook) =>
      switchedOffBy('SKIP', new RegExp(`(^|,) *${idOf(hook)} *(,|$)`)) ?? lostProgram(runningScript(site, hook)),
    plan() {
      // The team's hooks run at every installed stage unless they say otherwise, so no stage is added to the config.
      const stages = ['pre-commit', ...asStrings(config.default_install_hook_types)];
      const hooks = GIT_HOOKS.filter((hook) => stages.includes(hook) || handles(hook));
      const missing = hooks.filter((hook) => !manager.calls(hook));
      const edit = (text: string): string =>
        missing.length === 0 ? text : addYaml(text, ['repos'], [{ repo: 'local', hooks: missing.map(entryOf) }]);
      const byHand = edit('repos:').split('\n');
      return wiringOf(manager, hooks, editConfig(site, { file: FILE, purpose: PURPOSE, byHand, edit }));
    },
    planRemoval: () =>
      textOf(site, FILE)?.includes('agents-guard')
        ? editConfig(site, { file: FILE, purpose: PURPOSE, edit: (text) => GIT_HOOKS.reduce(withoutEntry, text) })
        : NOTHING,
  };
  return manager;
}

/** The script names the Python that installed it, which goes when its virtual environment does. */
function lostProgram(script: string): Obstacle | undefined {
  const python = /^INSTALL_PYTHON='?(.*?)'?$/m.exec(script)?.[1];
  const onPath = (process.env.PATH ?? '').split(path.delimiter).map((folder) => path.join(folder, 'pre-commit'));
  if (python === undefined || [python, ...onPath].some((file) => fs.existsSync(file))) return undefined;
  return { message: 'the pre-commit program is gone', mend: 'pipx install pre-commit && pre-commit install' };
}
