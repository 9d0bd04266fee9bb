// What a host loads by itself, worked out from the table of hosts.
import { pastLimit } from '../markdown/limits.js';
import { asRecord, asStrings, parseJson } from '../text/json.js';
import { folderOf, inFolder, upFrom } from '../text/paths.js';
import type { Files } from './files.js';
import { ALL_HOSTS, type HostFiles, type RuleLocation } from './hosts.js';
import { type WalkedFile, walkImports } from './imports.js';
import { readRule } from './rule-files.js';

export interface LoadedFile extends WalkedFile {
  /** The folder whose work it governs. */
  folder: string;
  /** It comes only once the host's own tool reads a file that it applies to, and not with a read through the shell. */
  isOnDemand: boolean;
}

/** The hosts of which the repository has a file or a folder at its root. */
export function hostsInUse(files: Files): HostFiles[] {
  return ALL_HOSTS.filter(({ signs }) => signs.some((sign) => files.isFile(sign) || files.files(sign).length > 0));
}

/** Whether `host`, started at the root, loads `file` by itself when it works on `subject`. */
export function loadsByItself(host: HostFiles, files: Files, file: string, subject: string): boolean {
  const real = files.realPath(file);
  return loadedBy(host, files, subject).some(({ path }) => files.realPath(path) === real);
}

/**
 * What `host` has loaded when it was started in the folder `start` and has read `subject`: a file, or a folder with a
 * closing slash. From the root down, each file once.
 */
export function loadedBy(host: HostFiles, files: Files, subject: string, start = ''): LoadedFile[] {
  const names = mainNames(host, files);
  const atStart = upFrom(start);
  const loaded = new Map<string | undefined, LoadedFile>();
  const load = (path: string, text: string, folder: string, isOnDemand: boolean): void => {
    for (const file of pastLimit(text) ? [] : walkImports(files, { path, text }, { depth: host.importDepth })) {
      const real = files.realPath(file.path);
      const earlier = loaded.get(real);
      if (!earlier || (earlier.isOnDemand && !isOnDemand)) loaded.set(real, { ...file, folder, isOnDemand });
    }
  };
  for (const folder of new Set([...atStart.toReversed(), ...upFrom(folderOf(subject)).reverse()])) {
    const isNested = !atStart.includes(folder);
    if (isNested && host.nested === 'none') continue;
    const wanted = names.filter((name) => !isNested || host.nested === 'all' || host.nested.includes(name));
    const present = wanted.map((name) => inFolder(folder, name)).filter((path) => files.isFile(path));
    for (const path of host.takesFirst ? present.slice(0, 1) : present) {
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

/** The names that `host` looks for in each folder of this repository. */
export function mainNames({ main, fallback, namesSetting }: HostFiles, files: Files): readonly string[] {
  if (fallback && !main.some((name) => files.isFile(name))) return [...main, fallback];
  if (!namesSetting) return main;
  const settings = parseJson(files.text(namesSetting.file) ?? '{}').value;
  const named = asStrings(namesSetting.key.reduce((value, key) => asRecord(value)[key], settings));
  return named.length > 0 ? named : main;
}

/** The paths of the rule files in `folder`, also when the folder of rules is a link. */
export function ruleFilesIn(files: Files, folder: string, { path, ending }: RuleLocation): string[] {
  const place = inFolder(folder, path);
  if (ending === undefined) return files.isFile(place) ? [place] : [];
  const real = files.realPath(place);
  const found = real ? files.files(real).map((file) => place + file.slice(real.length)) : [];
  return found.filter((file) => file.endsWith(ending) && files.isFile(file));
}
