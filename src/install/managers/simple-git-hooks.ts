// simple-git-hooks copies each command into a script when it is run, which is usually on `npm install`. Until then the
// scripts get the line directly.
import { removeJsonValue, setJsonValue } from '../../text/json-edits.js';
import { asRecord, isRecord } from '../../text/json.js';
import { callsGuard, withCall, withoutLine } from '../hook-script.js';
import { GIT_HOOKS, type GitHook, sharedHookLine } from '../launch-line.js';
import { NOTHING, noticeOf } from '../plan.js';
import { hasUsersScript, runningScript } from '../scripts.js';
import { hasFile, type Site, textOf } from '../site.js';
import { editConfig, readConfig } from './config-file.js';
import { type Manager, switchedOffBy } from './manager.js';

const NAME = 'simple-git-hooks';
/** In the order in which it looks. package.json comes last. */
const FILES = [
  ...['.', ''].flatMap((dot) => ['cjs', 'js', 'mjs'].map((ending) => `${dot}${NAME}.${ending}`)),
  `.${NAME}.json`,
  `${NAME}.json`,
];
const GENERATED = /SKIP_SIMPLE_GIT_HOOKS/;
const PURPOSE = `has ${NAME} call agents-guard`;

export function findSimpleGitHooks(site: Site): Manager | undefined {
  const inPackage = readConfig(site, 'package.json')[NAME];
  const file = FILES.find((name) => hasFile(site, name)) ?? (isRecord(inPackage) ? 'package.json' : undefined);
  if (file === undefined) return undefined;
  const isCode = !file.endsWith('.json');
  const base = file === 'package.json' ? [NAME] : [];
  const config = isCode ? {} : file === 'package.json' ? asRecord(inPackage) : readConfig(site, file);
  const commandOf = (hook: GitHook): string | undefined =>
    typeof config[hook] === 'string' ? config[hook] : undefined;
  const rewrite = (next: (hook: GitHook) => string | undefined, hooks: readonly GitHook[]) => (text: string) =>
    hooks.reduce((edited, hook) => {
      const command = next(hook);
      if (command === commandOf(hook)) return edited;
      return command === undefined
        ? removeJsonValue(edited, [...base, hook])
        : setJsonValue(edited, [...base, hook], command);
    }, text);
  const calls = (hook: GitHook): boolean => callsGuard((isCode ? textOf(site, file) : commandOf(hook)) ?? '', hook);
  const isGenerated = (hook: GitHook): boolean => GENERATED.test(runningScript(site, hook));

  return {
    name: NAME,
    isActive: GIT_HOOKS.some(isGenerated),
    handles: () => false,
    calls,
    obstacle: (hook) => (isGenerated(hook) ? switchedOffBy('SKIP_SIMPLE_GIT_HOOKS', /^1$/) : undefined),
    plan() {
      const hooks = GIT_HOOKS.filter((hook) => hook in config || !hasUsersScript(site, hook, GENERATED));
      const missing = hooks.filter((hook) => !calls(hook));
      const byHand = missing.map((hook) => `"${hook}": ${JSON.stringify(`${sharedHookLine(hook, site)}\n`)},`);
      const edit = rewrite((hook) => withCall(commandOf(hook), hook, sharedHookLine(hook, site), ''), hooks);
      if (!isCode) return { plan: editConfig(site, { file, purpose: PURPOSE, byHand, edit }), delivered: [] };
      const advice = `${file} is code, so it is left alone. Add these, each ahead of any command that the hook has:`;
      return { plan: missing.length > 0 ? noticeOf(advice, byHand) : NOTHING, delivered: [] };
    },
    planRemoval() {
      if (!textOf(site, file)?.includes('agents-guard')) return NOTHING;
      if (isCode) return noticeOf(`${file} calls agents-guard. It is code, so take that out yourself.`);
      return editConfig(site, {
        file,
        purpose: PURPOSE,
        edit: rewrite((hook) => withoutLine(commandOf(hook)), GIT_HOOKS),
      });
    },
  };
}
