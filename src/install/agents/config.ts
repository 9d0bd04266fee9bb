// Our entry in the JSON file that holds a host's hooks.
import { isDeepStrictEqual } from 'node:util';
import type { Host } from '../../agents/host.js';
import { hookArguments } from '../../agents/hosts/index.js';
import { GuardError } from '../../text/errors.js';
import { appendJsonValue, removeJsonValue, setJsonValue } from '../../text/json-edits.js';
import { asList, asRecord, asStrings, isRecord, type KeyPath, parseJson } from '../../text/json.js';
import { locator } from '../../text/lines.js';
import { committedLine, withCurrentCommands } from '../launch-line.js';

function entryOf(host: Host): object {
  const line = committedLine(hookArguments(host), { forAgent: true });
  // Whatever starts may be too old to know the hook, and Copilot takes a failure for a refusal.
  return host.config.entry(`${line} || echo {}`);
}

/** A config that holds our hook and nothing else. */
export function configWithHook(host: Host): string {
  const { blank, event } = host.config;
  return `${JSON.stringify({ ...blank, hooks: { [event]: [entryOf(host)] } }, null, 2)}\n`;
}

/** Throws when it does not parse, or is not of the shape that the host reads. */
export function settingsIn(text: string, { config: { file, event } }: Host): Record<string, unknown> {
  const { value = {}, error } = parseJson(text);
  const refuse = (cause: string): GuardError =>
    new GuardError(`The hooks in ${file} cannot be read, because ${cause}.`);
  if (error) throw refuse(`it does not parse at line ${locator(text)(error.offset).line}: ${error.message}`);
  if (!isRecord(value)) throw refuse('it is not an object');
  const { hooks = {} } = value;
  if (!isRecord(hooks)) throw refuse('"hooks" is not an object');
  if (event in hooks && !Array.isArray(hooks[event])) throw refuse(`"hooks.${event}" is not a list`);
  return value;
}

export function mentionsHook(text: string, host: Host): boolean {
  return text.includes('agents-guard') && text.includes(hookArguments(host).join(' '));
}

/** Where our hook stands: a whole entry, or one command of an entry that it shares with the user's. */
export function findHook(text: string, host: Host): KeyPath | undefined {
  const isOurs = (hook: unknown): boolean =>
    asStrings(Object.values(asRecord(hook))).some((command) => mentionsHook(command, host));
  for (const [event, entries] of Object.entries(asRecord(settingsIn(text, host).hooks))) {
    for (const [index, entry] of asList(entries).entries()) {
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
  if (findHook(text, host)) return withCurrentCommands(text);
  const settings = settingsIn(text, host);
  const completed = Object.entries(host.config.blank)
    .filter(([key]) => !(key in settings))
    .reduce((edited, [key, value]) => setJsonValue(edited, [key], value), text);
  return appendJsonValue(completed, ['hooks', host.config.event], entryOf(host));
}

/** Also removes what is left empty, the file last, but stops short on reaching the text that is `committed`. */
export function withoutHook(text: string, host: Host, committed: string | undefined): string | undefined {
  const place = findHook(text, host);
  if (!place) return text;
  let rest = removeJsonValue(text, place);
  for (const path of [place.slice(0, 2), ['hooks']]) {
    const value = path.reduce<unknown>((outer, key) => asRecord(outer)[key], parseJson(rest).value);
    if (rest !== committed && Object.keys(Object(value)).length === 0) rest = removeJsonValue(rest, path);
  }
  if (findHook(rest, host)) return withoutHook(rest, host, committed);
  const isBlank = isDeepStrictEqual(parseJson(rest).value, host.config.blank) && !/\/[/*]/.test(rest);
  return isBlank && rest !== committed ? undefined : rest;
}
