import type { Host } from '../../agents/host.js';
import { HOSTS } from '../../agents/hosts/index.js';
import { AGENTS_FILE, HOST_FILES } from '../../instructions/hosts.js';
import { Snapshot } from '../../repo/snapshot/snapshot.js';
import { GuardError } from '../../text/errors.js';
import { nearest } from '../../text/nearest.js';
import { listed } from '../../text/wording.js';
import {
  configWithHook,
  findHook,
  mentionsHook,
  portableCommand,
  settingsIn,
  withHook,
  withoutHook,
} from './config.js';
import { missesAgentsFile, withAgentsFile, withoutAgentsFile } from './context-file.js';
import { planSkill, planSkillRemoval } from './skill.js';
import type { Diagnosis } from '../doctor/diagnosis.js';
import { combined, editFile, noticeOf, type Plan } from '../plan.js';
import { hasFile, type Site, textOf } from '../site.js';

const NAMES: readonly string[] = HOSTS.map(({ name }) => name);

/** `install --agents [hosts]`. With no hosts named: those that the repository shows signs of. */
export function planAgents(site: Site, names: readonly string[] | undefined): Plan {
  const hosts = names?.some(Boolean) ? hostsNamed(names) : HOSTS.filter((host) => showsSignsOf(site, host));
  if (hosts.length === 0) {
    const text = 'No agent was wired: the repository shows signs of none. Name those that you use: ';
    return noticeOf({ text, command: `install --agents ${NAMES.join(',')}`, rest: '.' });
  }
  return combined([...hosts.map((host) => planHook(site, host)), planSkill(site, hosts)]);
}

/** Every `uninstall` calls it, whether or not agents were wired. */
export function planAgentsRemoval(site: Site): Plan {
  const head = Snapshot.ofCommit(site.repository, 'HEAD');
  const removals = HOSTS.filter((host) => mentionsHook(configText(site, host), host)).map((host) =>
    editFile(site, {
      file: host.config.file,
      purpose: purposeOf(host),
      edit: (text = '') => {
        const committed = head.text(host.config.file);
        return withoutHook(withoutAgentsFile(text, host, committed), host, committed);
      },
    }),
  );
  return combined([...removals, planSkillRemoval(site)]);
}

/** For `doctor`: which agents are wired. */
export function diagnoseAgents(site: Site): Diagnosis[] {
  const found = HOSTS.filter((host) => showsSignsOf(site, host)).map((host) => diagnose(site, host));
  const none = `none is wired, and the repository shows signs of none of ${listed(NAMES, NAMES.length)}`;
  return found.length > 0 ? found : [{ subject: 'agents', status: 'note', message: none }];
}

function diagnose(site: Site, host: Host): Diagnosis {
  const [subject, file, text] = [host.name, host.config.file, configText(site, host)];
  const mend = { command: `install --agents ${host.name}` };
  try {
    if (!mentionsHook(text, host) || !findHook(text, host))
      return { subject, status: 'note', message: `${host.title} is in use here, but is not wired`, mend };
    if (settingsIn(text, host).disableAllHooks === true)
      return { subject, status: 'problem', message: `"disableAllHooks" in ${file} turns the hook off; remove it` };
    const windows = windowsProblem(host, text);
    if (windows) return { subject, status: 'problem', message: windows };
    if (missesAgentsFile(site, host))
      return { subject, status: 'note', message: `${host.title} is wired, but does not read AGENTS.md`, mend };
    if (withHook(text, host) !== text)
      return { subject, status: 'note', message: `${file} is from an earlier release`, mend };
    return { subject, status: 'ok', message: [`wired in ${file}`, host.afterInstall].filter(Boolean).join('. ') };
  } catch (error) {
    if (!(error instanceof GuardError)) throw error;
    return { subject, status: 'problem', message: error.message };
  }
}

function planHook(site: Site, host: Host): Plan {
  const addsName = missesAgentsFile(site, host);
  const completed = (text: string): string => (addsName ? withAgentsFile(text, host) : text);
  const plan = editFile(site, {
    file: host.config.file,
    purpose: purposeOf(host) + (addsName ? ', and has it read AGENTS.md' : ''),
    edit: (text) => completed(withHook(text, host)),
    byHand: completed(configWithHook(host)).trimEnd().split('\n'),
  });
  const [step] = plan.steps;
  const notices = [step && host.afterInstall, windowsProblem(host, step?.texts?.after ?? configText(site, host))];
  return combined([plan, ...notices.flatMap((notice) => (notice ? noticeOf(notice) : []))]);
}

function windowsProblem(host: Host, text: string): string | undefined {
  if (process.platform !== 'win32' || host.runsOnWindows || text.includes(`git agents-guard hook agent ${host.name}`))
    return undefined;
  return `On Windows ${host.title} cannot run the sh line in ${host.config.file}, so it gets nothing. Replace the command with ${JSON.stringify(portableCommand(host))}, which works in any shell.`;
}

function hostsNamed(typed: readonly string[]): Host[] {
  const names = typed.map((name) => name.trim().toLowerCase()).filter(Boolean);
  const unknown = names.find((name) => !NAMES.includes(name));
  if (unknown === undefined) return HOSTS.filter(({ name }) => names.includes(name));
  const meant = nearest(unknown, NAMES);
  throw new GuardError(`There is no agent "${unknown}".`, {
    hint: meant ? `Did you mean ${meant}?` : `The agents are ${listed(NAMES, NAMES.length)}.`,
  });
}

/** An AGENTS.md shows no host in particular. */
function showsSignsOf(site: Site, { name }: Host): boolean {
  const { signs, extras } = HOST_FILES[name];
  const hooks = extras.hooks?.map(({ path }) => path) ?? [];
  return [...signs, ...hooks].some((sign) => sign !== AGENTS_FILE && hasFile(site, sign));
}

function configText(site: Site, { config }: Host): string {
  return textOf(site, config.file) ?? '';
}

function purposeOf({ title }: Host): string {
  return `notes and findings for ${title}`;
}
