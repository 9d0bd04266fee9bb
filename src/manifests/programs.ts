// The programs that a repository builds or installs.
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { isExample, isForeign } from '../text/file-roles.js';
import { asList, asRecord, asStrings, parseJson } from '../text/json.js';
import { folderOf, nameOf } from '../text/paths.js';
import { parseToml } from '../text/toml.js';
import { type Format, formatOf } from './pins/files.js';
import { pinFiles } from './pins/index.js';

const keysOf = (table: unknown): string[] => Object.keys(asRecord(table));

const READERS: Partial<Record<Format, (text: string) => unknown[]>> = {
  packageJson(text) {
    const { name, bin } = asRecord(parseJson(text).value);
    return typeof bin === 'string' ? [nameOf(String(name))] : keysOf(bin);
  },
  composer: (text) => asStrings(asRecord(parseJson(text).value).bin).map(nameOf),
  pyproject(text) {
    const { project, tool } = asRecord(parseToml(text).value);
    return [project, asRecord(tool).poetry].flatMap((table) => keysOf(asRecord(table).scripts));
  },
  cargo(text) {
    const { package: about, bin } = asRecord(parseToml(text).value);
    return [about, ...asList(bin)].map((table) => asRecord(table).name);
  },
  setupPy: (text) => Array.from(text.matchAll(/^[ \t"']*([\w-]+) ?= ?[\w.]+:\w+/gm), ([, name]) => name),
  goMod: (text) => [/^module \S*?([\w.-]+)(?:\/v\d+)?\s/m.exec(text)?.[1]],
};

export function isOwnProgram(snapshot: Snapshot, program: string): boolean {
  if (program.includes('/')) return !isForeign(program);
  const declared = snapshot.memo(isOwnProgram, () => {
    const readerOf = (path: string): (typeof READERS)[Format] => READERS[formatOf(path) ?? 'versionFile'];
    const manifests = pinFiles(snapshot).filter((path) => readerOf(path) && !isForeign(path) && !isExample(path));
    snapshot.preload(manifests);
    const modules = snapshot.named('__main__.py').flatMap((path) => (isForeign(path) ? [] : nameOf(folderOf(path))));
    return new Set([...modules, ...manifests.flatMap((path) => readerOf(path)?.(snapshot.text(path) ?? ''))]);
  });
  return declared.has(program) || ['cmd', 'bin', 'exe'].some((folder) => snapshot.kind(`${folder}/${program}`));
}
