// Our entries in the JSON file that holds a host's hooks.
import { isDeepStrictEqual } from 'node:util';
import type { Hook, Host } from '../../agents/host.js';
import { hookArguments } from '../../agents/hosts/index.js';
import { GuardError } from '../../text/errors.js';
import { appendJsonValue, removeJsonValue, setJsonValue } from '../../text/json-edits.js';
import { asList, asRecord, asStrings, isRecord, type KeyPath, parseJson, valueAt } from '../../text/json.js';
import { locator } from '../../text/lines.js';
import { committedLine } from '../launch-line.js';
import { isFormerAgentSetting, withCurrentCommands } from '../migrations.js';

/** The same in cmd.exe, PowerShell and sh, of which a host may use any: git's own shell keeps a missing alias silent. */
export function portableCommand(host: Host): string {
  return `git -c "alias.guard-hook=!git agents-guard ${hookArguments(host).join(' ')} 2>/dev/null || echo {}" guard-hook`;
}

function entryOf(host: Host, { matcher }: Hook): object {
  const line = committedLine(hookArguments(host), { forAgent: true });
  // Whatever starts may be too old to know the hook, and Copilot takes a failure for a refusal.
  return host.config.entry(matcher, `${line} || echo {}`, portableCommand(host));
}

/** A config that holds our hooks and nothing else. */
export function configWithHook(host: Host): string {
  const hooks = Object.fromEntries(host.config.hooks.map((hook) => [hook.event, [entryOf(host, hook)]]));
  return `${JSON.stringify({ ...host.config.blank, hooks }, null, 2)}\n`;
}

/** Throws when it does not parse, or is not of the shape that the host reads. */
export function settingsIn(text: string, { config }: Host): Record<string, unknown> {
  const { value = {}, error } = parseJson(text);
  const refuse = (cause: string): GuardError =>
    new GuardError(`The hooks in ${config.file} cannot be read, because ${cause}.`);
  if (error) throw refuse(`it does not parse at line ${locator(text)(error.offset).line}: ${error.message}`);
  if (!isRecord(value)) throw refuse('it is not an object');
  const { hooks = {} } = value;
  if (!isRecord(hooks)) throw refuse('"hooks" is not an object');
  for (const { event } of config.hooks)
    if (event in hooks && !Array.isArray(hooks[event])) throw refuse(`"hooks.${event}" is not a list`);
  return value;
}

export function mentionsHook(text: string, host: Host): boolean {
  return text.includes('agents-guard') && text.includes(hookArguments(host).join(' '));
}

/** Where our hook stands: a whole entry, or one command of an entry that it shares with the user's. */
export function findHook(
  text: string,
  host: Host,
  inEvent: (event: string) => boolean = () => true,
): KeyPath | undefined {
  const isOurs = (hook: unknown): boolean =>
    asStrings(Object.values(asRecord(hook))).some((command) => mentionsHook(command, host));
  for (const [event, entries] of Object.entries(asRecord(settingsIn(text, host).hooks))) {
    for (const [index, entry] of inEvent(event) ? asList(entries).entries() : []) {
      const commands = asList(asRecord(entry).hooks);
      if (isOurs(entry) || (commands.length > 0 && commands.every(isOurs))) return ['hooks', event, index];
      if (commands.some(isOurs)) return ['hooks', event, index, 'hooks', commands.findIndex(isOurs)];
    }
  }
  return undefined;
}

/** A hook of ours that is there keeps its settings: the team may have tuned it. */
export function withHook(text: string | undefined, host: Host): string {
  if (text === undefined || text.trim() === '') return configWithHook(host);
  const settings = settingsIn(text, host);
  const blanks = findHook(text, host) ? [] : Object.entries(host.config.blank).filter(([key]) => !(key in settings));
  const completed = blanks.reduce((edited, [key, value]) => setJsonValue(edited, [key], value), text);
  const [afterTool, ...others] = host.config.hooks;
  return [afterTool, ...others].reduce((edited, hook) => {
    // The team may have moved the call after a tool to another event, such as the one before it.
    const place = findHook(edited, host, (event) =>
      hook === afterTool ? !others.some((other) => other.event === event) : event === hook.event,
    );
    return place
      ? upgraded(edited, host, hook, place)
      : appendJsonValue(edited, ['hooks', hook.event], entryOf(host, hook));
  }, withCurrentCommands(completed));
}

/** The entry at `place`, with today's value for each that an earlier release wrote. */
function upgraded(text: string, host: Host, hook: Hook, place: KeyPath): string {
  const commandIn = (entry: unknown): KeyPath => ('hooks' in asRecord(entry) ? ['hooks', 0] : []);
  const [present, wanted] = [valueAt(parseJson(text).value, place), entryOf(host, hook)];
  const command = Object.entries(asRecord(valueAt(wanted, commandIn(wanted)))).filter(([key]) => key !== 'matcher');
  const settings: [KeyPath, unknown][] = [
    [['matcher'], hook.matcher],
    ...command.map(([key, value]): [KeyPath, unknown] => [[...commandIn(present), key], value]),
  ];
  return settings
    .filter(([path]) => isFormerAgentSetting(host, String(path.at(-1)), valueAt(present, path)))
    .reduce((edited, [path, value]) => setJsonValue(edited, [...place, ...path], value), text);
}

/** Also removes what is left empty, the file last, but stops short on reaching the text that is `committed`. */
export function withoutHook(text: string, host: Host, committed: string | undefined): string | undefined {
  const place = findHook(text, host);
  if (!place) return text;
  let rest = removeJsonValue(text, place);
  for (const path of [place.slice(0, 2), ['hooks']]) {
    const value = valueAt(parseJson(rest).value, path);
    if (rest !== committed && Object.keys(Object(value)).length === 0) rest = removeJsonValue(rest, path);
  }
  if (findHook(rest, host)) return withoutHook(rest, host, committed);
  const isBlank = isDeepStrictEqual(parseJson(rest).value, host.config.blank) && !/\/[/*]/.test(rest);
  return isBlank && rest !== committed ? undefined : rest;
}
