// The pre-commit framework, and prek, which reads the same config or a prek.toml.
import path from 'node:path';
import { realPathInside } from '../../repo/disk/disk.js';
import { asList, asRecord, asStrings } from '../../text/json.js';
import { addYaml, removeYaml } from '../../text/yaml-edits.js';
import { editing } from '../doctor/diagnosis.js';
import { callsGuard } from '../hook-script.js';
import { committedLine, GIT_HOOKS, type GitHook, THROUGH_GIT } from '../launch-line.js';
import { withCurrentEntries } from '../migrations.js';
import { combined, NOTHING, shownPath } from '../plan.js';
import { runningScript, scriptInForce } from '../scripts.js';
import { hasFile, type Site, textOf } from '../site.js';
import { editConfig, formatOf, parseConfig, readConfig, replaceInConfig } from './config-file.js';
import { type Manager, type Obstacle, wiringOf } from './manager.js';
import { deselected, isGenerated, lostProgram, type Start, startIn } from './pre-commit-script.js';
import { withLocalHooks, withoutLocalHook } from './prek.js';

const YAML = '.pre-commit-config.yaml';
/** Where each program looks when it is given no `--config`, in order. */
const FILES = { 'pre-commit': [YAML], prek: ['prek.toml', YAML, '.pre-commit-config.yml'] };

/** As in .pre-commit-hooks.yaml, and in hooks/launch. */
const idOf = (hook: GitHook): string => (hook === 'pre-commit' ? 'agents-guard' : `agents-guard-${hook}`);

/** Without `verbose` the notes are hidden, and without `always_run` a commit that only deletes is skipped. */
function entryOf(hook: GitHook, setup?: string): object {
  return {
    id: idOf(hook),
    name: 'agents-guard',
    entry: `${THROUGH_GIT} ${committedLine(['hook', hook], { setup })}`,
    language: 'system',
    stages: [hook],
    always_run: true,
    pass_filenames: false,
    verbose: true,
  };
}

interface Entry {
  /** Its place in `repos`, and in that item's `hooks`. */
  at: [number, number];
  repo: Record<string, unknown>;
  settings: Record<string, unknown>;
}

function entriesIn(config: Record<string, unknown>, hook: GitHook): Entry[] {
  return asList(config.repos)
    .map(asRecord)
    .flatMap((repo, at) =>
      asList(repo.hooks).map((each, index): Entry => ({ at: [at, index], repo, settings: asRecord(each) })),
    )
    .filter(({ settings }) => settings.id === idOf(hook));
}

function withEntries(file: string, text: string, hooks: readonly object[]): string {
  if (hooks.length === 0) return text;
  return formatOf(file) === 'toml' ? withLocalHooks(text, hooks) : addYaml(text, ['repos'], [{ repo: 'local', hooks }]);
}

/** Only from `repo: local`: an entry that names our repository is the user's own doing. */
function withoutEntry(file: string, text: string, hook: GitHook): string {
  const entry = entriesIn(parseConfig(file, text), hook).find(({ repo }) => repo.repo === 'local');
  if (!entry) return text;
  const [at, index] = entry.at;
  if (formatOf(file) === 'toml') return withoutLocalHook(text, at, idOf(hook));
  return removeYaml(text, asList(entry.repo.hooks).length === 1 ? ['repos', at] : ['repos', at, 'hooks', index]);
}

/** The config that a run reads, from the root. Undefined where an entry of ours would not work. */
function configOf(site: Site, { program, config, folder }: Start): string | undefined {
  const { root } = site.repository;
  if (folder !== undefined && path.resolve(root, folder) !== root) return undefined;
  const named = config && realPathInside(root, path.resolve(root, config));
  return (config === undefined ? FILES[program] : named ? [named] : []).find((file) => hasFile(site, file));
}

export function findPreCommit(site: Site): Manager | undefined {
  const startOf = (hook: GitHook): Start | undefined => startIn(runningScript(site, hook), hook);
  const [first] = GIT_HOOKS.flatMap((hook) => startOf(hook) ?? []);
  const file = (first && configOf(site, first)) ?? FILES.prek.find((name) => hasFile(site, name));
  if (!first && !file) return undefined;
  const name = first?.program ?? (file === YAML ? 'pre-commit' : 'prek');
  const purpose = `has ${name} call agents-guard`;
  const config = file ? readConfig(site, file) : {};
  const manager: Manager = {
    name,
    isActive: first !== undefined,
    handles(hook) {
      const start = startOf(hook);
      return start !== undefined && file !== undefined && configOf(site, start) === file;
    },
    calls: (hook) => entriesIn(config, hook).length > 0,
    commandOf: (hook) => String(entriesIn(config, hook)[0]?.settings.entry),
    obstacle(hook) {
      const [start, [entry]] = [startOf(hook), entriesIn(config, hook)];
      if (!start) return undefined;
      const [script, shown] = [runningScript(site, hook), shownPath(site, scriptInForce(site, hook))];
      const lost = lostProgram(start, script, site.repository.root);
      if (file && entry && manager.handles(hook))
        return deselected(start, idOf(hook), shown) ?? lost ?? faultIn(entry, config, hook, file);
      const message = `runs from ${shown}, until \`${start.program} install\` writes that script anew`;
      return lost ?? (isGenerated(script) && callsGuard(script, hook) ? { status: 'note', message } : undefined);
    },
    ownCopy() {
      const repo = manager.handles('pre-commit') ? entriesIn(config, 'pre-commit')[0]?.repo : undefined;
      return repo && repo.repo !== 'local' ? `${String(repo.rev)} of ${String(repo.repo)}` : undefined;
    },
    plan() {
      if (!file) return { plan: NOTHING, delivered: [] };
      // The team's hooks run at every installed stage unless they say otherwise, so no stage is added to the config.
      const stages = ['pre-commit', ...asStrings(config.default_install_hook_types)];
      const hooks = GIT_HOOKS.filter((hook) => stages.includes(hook) || manager.handles(hook));
      const missing = hooks.filter((hook) => !manager.calls(hook)).map((hook) => entryOf(hook, site.setup));
      const edit = (text: string): string =>
        withEntries(
          file,
          replaceInConfig(file, text, (value) => withCurrentEntries(value, site.setup)),
          missing,
        );
      const blank = formatOf(file) === 'toml' ? '' : 'repos:';
      const byHand = edit(blank).trim().split('\n');
      return wiringOf(manager, hooks, editConfig(site, { file, purpose, byHand, edit }));
    },
    planRemoval: () =>
      combined(
        [...new Set([file ?? YAML, ...FILES.prek])]
          .filter((each) => textOf(site, each)?.includes('agents-guard'))
          .map((each) => {
            const edit = (text: string): string =>
              GIT_HOOKS.reduce((edited, hook) => withoutEntry(each, edited, hook), text);
            return editConfig(site, { file: each, purpose, edit });
          }),
      ),
  };
  return manager;
}

/** What the team has changed in our entry. One from our repository takes what it leaves out from .pre-commit-hooks.yaml. */
function faultIn(
  { repo, settings }: Entry,
  config: Record<string, unknown>,
  hook: GitHook,
  file: string,
): Obstacle | undefined {
  const inForce = { ...(repo.repo === 'local' ? { stages: config.default_stages } : entryOf(hook)), ...settings };
  const { stages, always_run: isAlwaysRun, verbose } = asRecord(inForce);
  // "commit" is that stage's former name.
  const named = asStrings(stages).map((stage) => (stage === 'commit' ? 'pre-commit' : stage));
  const [where, mend] = [`${idOf(hook)} in ${file}`, editing(file)];
  if (named.length > 0 && !named.includes(hook)) return { message: `the stages of ${where} leave out ${hook}`, mend };
  if (isAlwaysRun !== true)
    return { message: `${where} needs always_run, or it is skipped when no file matches`, mend };
  return verbose === true
    ? undefined
    : { status: 'note', message: `${where} needs verbose, or the notes are hidden`, mend };
}
