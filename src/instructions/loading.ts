// What a host loads by itself, worked out from the table of hosts.
import { pastLimit } from '../markdown/limits.js';
import { asRecord, asStrings, parseJson, valueAt } from '../text/json.js';
import { folderOf, inFolder, nameOf, upFrom } from '../text/paths.js';
import { parseToml } from '../text/toml.js';
import type { Files } from './files.js';
import type { HostFiles, RuleLocation } from './host-files.js';
import { ALL_HOSTS } from './hosts.js';
import { type WalkedFile, walkImports } from './imports.js';
import { readRule } from './rule-files.js';

export interface LoadedFile extends WalkedFile {
  /** The folder whose work it governs. */
  folder: string;
  /** It comes only once the host's own tool reads a file that it applies to. */
  isOnDemand: boolean;
  /** How many of its bytes lie past the host's budget. `text` lacks them. */
  bytesCut: number;
}

/** The hosts of which the repository has a file or a folder at its root. */
export function hostsInUse(files: Files): HostFiles[] {
  return ALL_HOSTS.filter(({ signs }) => signs.some((sign) => files.isFile(sign) || files.files(sign).length > 0));
}

/** Whether `host`, started at the root, loads `file` by itself when it works on `subject`. */
export function loadsByItself(host: HostFiles, files: Files, file: string, subject: string): boolean {
  const real = files.realPath(file);
  return loadedBy(host, files, subject).some(({ path, bytesCut }) => files.realPath(path) === real && bytesCut === 0);
}

/**
 * What `host` has loaded when it was started in the folder `start` and has read `subject`: a file, or a folder with a
 * closing slash. From the root down, each file once.
 */
export function loadedBy(host: HostFiles, files: Files, subject: string, start = ''): LoadedFile[] {
  const atStart = upFrom(start);
  const loaded = new Map<string | undefined, LoadedFile>();
  let room = budgetOf(host, files);
  const load = (path: string, whole: string, folder: string, isOnDemand: boolean): void => {
    const bytesCut = Math.max(0, Buffer.byteLength(whole) - room);
    const text = bytesCut > 0 ? Buffer.from(whole).subarray(0, room).toString() : whole;
    room = Math.max(0, room - Buffer.byteLength(whole));
    const mayImport = text.includes('@') && !host.imports?.notIn?.includes(nameOf(path));
    const syntax = mayImport && !pastLimit(text) ? host.imports : undefined;
    for (const file of walkImports(files, { path, text }, { syntax })) {
      const real = files.realPath(file.path);
      const earlier = loaded.get(real);
      if (!earlier || (earlier.isOnDemand && !isOnDemand)) loaded.set(real, { ...file, folder, isOnDemand, bytesCut });
    }
  };
  for (const folder of new Set([...atStart.toReversed(), ...upFrom(folderOf(subject)).reverse()])) {
    const isNested = !atStart.includes(folder);
    if (isNested && host.nested === 'none') continue;
    for (const path of mainFilesIn(host, files, folder, isNested)) {
      const text = files.text(path);
      if (text !== undefined) load(path, text, folder, isNested);
    }
    for (const location of host.rules) {
      for (const path of ruleFilesIn(files, folder, location)) {
        const rule = readRule(files.text(path) ?? '', location, folder);
        if (rule.appliesTo(subject)) load(path, rule.body, folder, isNested || rule.isScoped);
      }
    }
  }
  return [...loaded.values()];
}

function mainFilesIn(host: HostFiles, files: Files, folder: string, isNested: boolean): string[] {
  const present = (names: readonly string[]): string[] =>
    names.map((name) => inFolder(folder, name)).filter((path) => files.isFile(path));
  const main = present(isNested && typeof host.nested !== 'string' ? host.nested : mainNames(host, files));
  if (host.takesFirst) return main.slice(0, 1);
  return host.fallback && !fileHidingFallback(host, files, folder) ? present(host.fallback) : main;
}

/** The file because of which `host` does not fall back on the AGENTS.md in `folder`: one there, or one at the root. */
export function fileHidingFallback({ main, fallback }: HostFiles, files: Files, folder: string): string | undefined {
  const paths = fallback ? [folder, ''].flatMap((each) => main.map((name) => inFolder(each, name))) : [];
  return paths.find((path) => files.isFile(path) && files.text(path)?.trim());
}

/** The names that `host` looks for in each folder of this repository, those of its setting first. */
export function mainNames({ main, namesSetting }: HostFiles, files: Files): readonly string[] {
  if (!namesSetting) return main;
  const settings = parseJson(files.text(namesSetting.file) ?? '{}').value;
  return [...new Set([...asStrings(valueAt(settings, namesSetting.key)), ...main])];
}

/** The bytes that `host` reads of all its main files together, as this repository sets it. */
export function budgetOf({ budget }: HostFiles, files: Files): number {
  if (!budget) return Infinity;
  const text = files.isFile(budget.file) ? files.text(budget.file) : undefined;
  const set = text?.includes(budget.key) ? asRecord(parseToml(text).value)[budget.key] : undefined;
  return typeof set === 'number' && set >= 0 ? set : budget.bytes;
}

/** The paths of the rule files in `folder`, also when the folder of rules is a link. */
export function ruleFilesIn(files: Files, folder: string, { path, ending }: RuleLocation): string[] {
  const place = inFolder(folder, path);
  if (ending === undefined) return files.isFile(place) ? [place] : [];
  const real = files.realPath(place);
  const found = real ? files.files(real).map((file) => place + file.slice(real.length)) : [];
  return found.filter((file) => file.endsWith(ending) && files.isFile(file));
}
