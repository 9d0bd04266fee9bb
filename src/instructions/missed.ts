// The nested instructions and path-scoped rules that apply to a file, split by whether a host loads them by itself.
import { pastLimit } from '../markdown/limits.js';
import { folderOf, inFolder, nameOf, upFrom } from '../text/paths.js';
import type { Files } from './files.js';
import type { HostFiles } from './host-files.js';
import { AGENTS_FILE, ALL_HOSTS, HOST_FILES } from './hosts.js';
import { MEANT_AS_IMPORT, type WalkedFile, walkImports } from './imports.js';
import { loadedBy, ruleFilesIn } from './loading.js';
import { INSTRUCTION_LOCATIONS } from './locations.js';
import { isRuleFile } from './names.js';
import { addsNothingTo } from './overlap.js';
import { readRule } from './rule-files.js';

export interface LocalInstructions {
  /** The host loads these once its own tool touches the file. */
  onDemand: WalkedFile[];
  /** The host never loads these. */
  missed: WalkedFile[];
}

export interface HostContext {
  host: HostFiles;
  files: Files;
  /** The folder where the host was started. */
  start: string;
  /** Says no for vendored code, for fixtures and for what the config ignores. */
  isInstructions(path: string): boolean;
}

type FileText = Pick<WalkedFile, 'path' | 'text'>;

export function localInstructions(hostContext: HostContext, subject: string): LocalInstructions {
  const { host, files, start, isInstructions } = hostContext;
  const loaded = loadedBy(host, files, subject, start);
  const known: FileText[] = [...loaded];
  const isKnown = ({ text }: FileText): boolean => addsNothingTo(known.map((file) => file.text))(text);
  const missed: WalkedFile[] = [];
  for (const folder of upFrom(folderOf(subject)).reverse()) {
    const hasOwn = loaded.some((file) => file.folder === folder && !isRuleFile(file.importedBy ?? file.path));
    const sources = [...mainFileOf(hostContext, folder, hasOwn), ...otherHostsRules(hostContext, folder, subject)];
    for (const source of sources.filter(({ text }) => !pastLimit(text))) {
      const read = (path: string): string | undefined => (isRootFile(files, path) ? undefined : files.text(path));
      for (const file of walkImports(files, source, { syntax: MEANT_AS_IMPORT, read })) {
        if (isKnown(file)) continue;
        missed.push(file);
        known.push(file);
      }
    }
  }
  const onDemand = loaded.filter(
    ({ isOnDemand, folder }) => isOnDemand && isInstructions(inFolder(folder, AGENTS_FILE)),
  );
  return { onDemand, missed };
}

/** A nested folder's AGENTS.md. Another host's file stands in for it only where the host has loaded nothing. */
function mainFileOf({ files, isInstructions }: HostContext, folder: string, hasOwn: boolean): FileText[] {
  const others = hasOwn ? [] : INSTRUCTION_LOCATIONS.filter(({ kind }) => kind === 'main').map(({ path }) => path);
  const path = [...HOST_FILES.codex.main, ...others]
    .map((name) => inFolder(folder, name))
    .find((each) => folder !== '' && files.isFile(each) && isInstructions(each));
  return path === undefined || isRootFile(files, path) ? [] : [{ path, text: files.text(path) ?? '' }];
}

/** Teams mirror a rule for each host under one name, so only the first of a name counts, the host's own first. */
function otherHostsRules({ host, files, isInstructions }: HostContext, folder: string, subject: string): FileText[] {
  const names = new Set<string>();
  return [host, ...ALL_HOSTS]
    .flatMap(({ rules }) => rules)
    .flatMap((location) =>
      ruleFilesIn(files, folder, location).flatMap((path) => {
        const name = path.slice(inFolder(folder, location.path).length, path.length - (location.ending ?? '').length);
        if (names.has(name)) return [];
        names.add(name);
        if (host.rules.includes(location) || !isInstructions(path)) return [];
        const { body, isScoped, appliesTo } = readRule(files.text(path) ?? '', location, folder);
        return (isScoped || folder !== '') && appliesTo(subject) ? [{ path, text: body }] : [];
      }),
    );
}

/** Loading the root's instructions is left to the host, even where a nested file links to them or imports them. */
function isRootFile(files: Files, path: string): boolean {
  const real = files.realPath(path) ?? path;
  return real === nameOf(real) && INSTRUCTION_LOCATIONS.some((location) => location.path === real);
}
