// The claim that the code has some port or limit. A number alone says little, so only a change of it is reported.
import { says } from '../../../language/cues.js';
import type { Change } from '../../../repo/change/change.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { plainSpaces } from '../../../text/encoding.js';
import { groupedBy } from '../../../text/groups.js';
import { onceForEachText } from '../../../text/once.js';
import { folderOf, isWithin, nameOf, upFrom } from '../../../text/paths.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, ClaimKind, Loss, Verdict } from '../../claim.js';
import type { Text } from '../../../texts/text.js';
import { holdsSettings, isConfigFile, replacedSettings, type Setting, settingsIn } from './replaced-settings.js';
import { lineOf } from './wording.js';

export interface SettingMention {
  kind: 'port' | 'limit';
  /** The values that the code may have for it. */
  values: string[];
  line: string;
}

type SettingClaim = Claim<SettingMention>;
type PlacedSetting = Setting & { file: string };

/** Not a part of a version, a date or a path, and not the number of a list item. */
const NUMBER = /(?<![\w.,#/-])(?!(?<=^[ \t]{0,8})\d+[.)] )\d+(?:,\d{3})*(?![.,]?\d)/gm;
/** A table or list that speaks of ports gives them bare. Years are left out. */
const BARE_PORT = /^(?!19\d\d$|20\d\d$)\d{4,5}$/;
const PORTS_WITHIN = 600;
const BEFORE_PORT = '(?:<port>[^\\d.;]{0,20}|(?:localhost|127\\.0\\.0\\.1|0\\.0\\.0\\.0|[ (`]):)$';
const IDENTIFIER = /\b[A-Za-z]+(?:_[A-Za-z]+)+\b|\b[a-z]+[A-Z]\w+/;
const LINE_WIDTH_KEY = /(?:line|print).?(?:length|width)|max.(?:width|len)$|column.?limit/i;
/** Parts of a key that a text leaves out or words otherwise. */
const GENERIC_PARTS = new Set(['max', 'min', 'default', 'limit', 'ms', 'sec', 'secs', 'seconds', 'num', 'count', 'in']);
const SETTINGS_SOURCE = /(?:^|\/)(?:config|settings|const(?:ant)?s|defaults|limits|server|main|app)\b[^/]*$/i;
/** In a larger repository, the files that are likeliest to hold settings are read. */
const MOST_FILES = 300;

export const statedSettings: ClaimKind<SettingMention> = {
  id: 'setting',
  find: (text) => Array.from(text.text.matchAll(NUMBER)).flatMap((match) => claimAt(text, match.index, match[0]) ?? []),
  resolve,
  loss,
  explain: ({ subject }) => ({ message: `No setting has the value ${subject}.`, hint: 'Correct the line.' }),
};

function claimAt(text: Text, start: number, subject: string): SettingClaim | undefined {
  const end = start + subject.length;
  const [before, after] = [
    plainSpaces(text.text.slice(Math.max(0, start - 40), start)),
    plainSpaces(text.text.slice(end, end + 40)),
  ];
  const value = subject.replaceAll(',', '');
  const isPort =
    /^\d{4,5}$/.test(subject) &&
    (says(before.split('\n').at(-1) ?? '', BEFORE_PORT) ||
      (BARE_PORT.test(subject) &&
        /^[*`]* *[|)]/.test(after) &&
        says(text.text.slice(Math.max(0, start - PORTS_WITHIN), start), '<port>')));
  const values = /^[ -]?s(?:ec(?:ond)?s?)?\b/.test(after) ? [value, `${value}000`] : [value];
  const span = { start, end };
  const line = lineOf({ text, span, subject });
  if (!isPort && (Number(value) < 2 || !(IDENTIFIER.test(line) || says(line, '<limit>|<lineWidth>')))) return undefined;
  return {
    text,
    span,
    subject,
    words: (/(?:[^\s]+ )?[^\s]*$/.exec(before)?.[0] ?? '') + subject + (/^\w*/.exec(after)?.[0] ?? ''),
    target: { kind: isPort ? 'port' : 'limit', values, line },
    clarity: 'unclear',
  };
}

/** Whether the claim's line is about this setting, whatever its value. */
function isAbout(claim: SettingClaim, { key, file }: PlacedSetting): boolean {
  const { kind, line } = claim.target;
  if ((kind === 'port') !== (key === 'port')) return false;
  if (kind === 'port') return true;
  if (LINE_WIDTH_KEY.test(key) && says(line, '<lineWidth>')) return true;
  const { parts, telling } = partsOf(key);
  if (parts.length > 1 && line.includes(key)) return true;
  // Any function may pass a `timeout`.
  const isDistinct =
    telling.length > 1 || key === key.toUpperCase() || isConfigFile(file) || line.includes(nameOf(file));
  const words = wordsOf(line);
  return isDistinct && telling.length > 0 && telling.every((stem) => words.some((word) => word.startsWith(stem)));
}

/** `telling` are the stems of the parts that a text would say. */
const partsOf = onceForEachText((key) => {
  const parts = key.split(/[-_]|(?<=[a-z])(?=[A-Z])/).map((part) => part.toLowerCase());
  const telling = parts.filter((part) => part !== '' && !GENERIC_PARTS.has(part));
  return { parts, telling: telling.map((part) => part.replace(/(?<=...)(?:ies|s|y)$/, '')) };
});

const wordsOf = onceForEachText((line) => line.toLowerCase().split(/[^a-z\d]+/));

function likelyFiles(snapshot: Snapshot, folder: string): string[] {
  const above = upFrom(folder).slice(1);
  const configs = above.length > 0 ? configsByFolder(snapshot) : undefined;
  return [...above.flatMap((each) => configs?.get(each) ?? []), ...snapshot.files(folder)]
    .flatMap((path) => rankOf(path))
    .sort((a, b) => a.rank - b.rank || (a.path < b.path ? -1 : 1))
    .slice(0, MOST_FILES)
    .map(({ path }) => path);
}

/** Nothing for a file that holds no settings. History asks about the same paths at many commits. */
const rankOf = onceForEachText((path) => {
  if (!holdsSettings(path)) return [];
  return [{ path, rank: (isConfigFile(path) ? 0 : SETTINGS_SOURCE.test(path) ? 2 : 100) + path.split('/').length }];
});

function configsByFolder(snapshot: Snapshot): Map<string, string[]> {
  return snapshot.memo(configsByFolder, () => groupedBy(snapshot.files().filter(isConfigFile), folderOf));
}

/** A text speaks for the code in its folder, and for the configuration in the folders above. */
function isInScope(path: string, folder: string): boolean {
  return isWithin(path, folder) || (isWithin(folder, folderOf(path)) && isConfigFile(path));
}

function states(claim: SettingClaim, setting: PlacedSetting): boolean {
  return claim.target.values.includes(setting.value) && isAbout(claim, setting);
}

/** Each setting's line has a digit. Most lines have none, so the text is not split. */
const settingsInText = onceForEachText((text) => {
  const settings: Setting[] = [];
  const rest = /\d[^\r\n]*/g;
  for (let match, from = 0; (match = rest.exec(text)); from = rest.lastIndex) {
    let start = match.index;
    while (start > from && text[start - 1] !== '\n' && text[start - 1] !== '\r') start--;
    settings.push(...settingsIn(text.slice(start, rest.lastIndex)));
  }
  return settings;
});

function settingsOf(snapshot: Snapshot, files: readonly string[]): PlacedSetting[] {
  snapshot.preload(files);
  return files.flatMap((file) => settingsInText(snapshot.text(file) ?? '').map((setting) => ({ ...setting, file })));
}

function likelySettings(snapshot: Snapshot, folder: string): PlacedSetting[] {
  return snapshot.memo(`settings for ${folder}`, () => settingsOf(snapshot, likelyFiles(snapshot, folder)));
}

function resolve(claim: SettingClaim, snapshot: Snapshot): Verdict {
  const settings = likelySettings(snapshot, claim.text.folder);
  const { file } = settings.find((setting) => states(claim, setting)) ?? {};
  // Most limits in a text are rules for the reader. With no such setting in the code, there is nothing to doubt.
  if (file !== undefined || !settings.some((setting) => isAbout(claim, setting))) return { status: 'found', file };
  return { status: 'unknown', reason: 'No setting has this value.' };
}

function loss(claim: SettingClaim, change: Change): Loss<SettingMention> | undefined {
  const { snapshot } = change;
  const replaced = replacedSettings(change).filter(
    (setting) => isInScope(setting.file, claim.text.folder) && states(claim, setting),
  );
  const [first] = replaced;
  if (!first) return undefined;
  const files = replaced.map(({ file }) => file);
  const kept = [...settingsOf(snapshot, files), ...likelySettings(snapshot, claim.text.folder)];
  if (kept.some((setting) => states(claim, setting))) return undefined;

  const { key, value, next, file } = first;
  const isOnly = claim.target.kind === 'port' && replaced.every((each) => each.next === next);
  const moved = { ...claim, subject: next, target: { ...claim.target, values: [next] } };
  return {
    successor: next,
    explain: ({ did }) => ({
      message: `${capitalised(did('change'))} ${key} from ${value} to ${next} in ${file}, and this line still gives ${claim.subject}.`,
      hint: 'Write the new value, or name the file that sets it in place of a number.',
    }),
    replacement: isOnly
      ? { text: next, reason: `${file} sets port ${next}`, isCertain: false, claim: moved }
      : undefined,
  };
}
