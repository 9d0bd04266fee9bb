// Gemini CLI reads AGENTS.md only when a setting names it. That setting stands in the file that holds its hooks.
import type { Host } from '../../agents/host.js';
import { filesOnDisk } from '../../instructions/files.js';
import { AGENTS_FILE, HOST_FILES } from '../../instructions/hosts.js';
import { loadedBy } from '../../instructions/loading.js';
import { addsNothingTo } from '../../instructions/overlap.js';
import { GuardError } from '../../text/errors.js';
import { removeJsonValue, setJsonValue } from '../../text/json-edits.js';
import { asStrings, isRecord, parseJson, valueAt } from '../../text/json.js';
import type { Site } from '../site.js';

/** Whether the host has such a setting, and without it gets nothing of what the root's AGENTS.md says. */
export function missesAgentsFile({ repository }: Site, { name }: Host): boolean {
  const [host, files] = [HOST_FILES[name], filesOnDisk(repository.root)];
  const text = host.namesSetting && files.text(AGENTS_FILE);
  return !!text && !addsNothingTo(loadedBy(host, files, '').map((file) => file.text))(text);
}

/** The host's own name stays in the list, since its older versions read only what is listed. */
export function withAgentsFile(text: string, { name, config }: Host): string {
  const { namesSetting, main } = HOST_FILES[name];
  if (!namesSetting) return text;
  const { key } = namesSetting;
  const settings = parseJson(text).value;
  if (!isRecord(valueAt(settings, key.slice(0, -1)) ?? {}))
    throw new GuardError(`${config.file} cannot be edited, because "${key.slice(0, -1).join('.')}" is not an object.`);
  const named = asStrings(valueAt(settings, key));
  return named.includes(AGENTS_FILE)
    ? text
    : setJsonValue(text, key, [AGENTS_FILE, ...(named.length > 0 ? named : main)]);
}

/** Takes back an addition that is not committed yet. Once it is, the team relies on it, and it calls nothing of ours. */
export function withoutAgentsFile(text: string, host: Host, committed = '{}'): string {
  const key = HOST_FILES[host.name].namesSetting?.key;
  if (!key) return text;
  const [now, before] = [text, committed].map((each) => parseJson(each).value);
  const [listed, listedBefore] = [valueAt(now, key), valueAt(before, key)];
  const ours = [AGENTS_FILE, ...asStrings(listedBefore ?? HOST_FILES[host.name].main)];
  if (JSON.stringify(listed) !== JSON.stringify(ours)) return text;
  if (listedBefore !== undefined) return setJsonValue(text, key, listedBefore);
  const parent = key.slice(0, -1);
  const isAlone = valueAt(before, parent) === undefined && Object.keys(Object(valueAt(now, parent))).length === 1;
  return removeJsonValue(text, isAlone ? parent : key);
}
