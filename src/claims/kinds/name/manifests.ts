// The names that manifests declare: dependencies, tools, crates, programs and Compose services.
import type { Change } from '../../../repo/change/change.js';
import { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { type Format, formatOf } from '../../../manifests/pins/files.js';
import { pinsIn } from '../../../manifests/pins/index.js';
import { asList, asRecord, asStrings, parseJson } from '../../../text/json.js';
import { splitLines } from '../../../text/lines.js';
import { nameOf } from '../../../text/paths.js';
import { parseToml } from '../../../text/toml.js';
import { addDropped, type Dropped } from './code.js';
import { isComposeFile, isManifest, isOwnFile } from './files.js';
import { type Declaration, keyOf, packageName } from './name.js';
import { isSomeoneElses } from './not-ours.js';

const programs = (names: unknown[]): Declaration[] =>
  asStrings(names).map((name) => ({ sort: 'program', noun: 'program', name }));
const keysOf = (table: unknown): string[] => Object.keys(asRecord(table));

/** What a manifest makes, as opposed to what it needs. Undefined when it does not parse. */
const PRODUCTS: Partial<Record<Format, (text: string) => Declaration[] | undefined>> = {
  packageJson: parsed(parseJson, ({ name, bin }) => [
    ...programs(typeof bin === 'string' ? [nameOf(String(name))] : keysOf(bin)),
    ...(String(name).startsWith('@') ? [{ sort: 'dependency', noun: 'package', name: String(name) } as const] : []),
  ]),
  composer: parsed(parseJson, ({ bin }) => programs(asStrings(bin).map(nameOf))),
  pyproject: parsed(parseToml, ({ project, tool }) =>
    programs([project, asRecord(tool).poetry].flatMap((table) => keysOf(asRecord(table).scripts))),
  ),
  cargo: parsed(parseToml, ({ package: about, bin }) => [
    ...asStrings([asRecord(about).name]).map((name) => ({ sort: 'crate', noun: 'crate', name }) as const),
    ...programs([about, ...asList(bin)].map((table) => asRecord(table).name)),
  ]),
  mise: parsed(parseToml, () => []),
  setupPy: (text) => programs(Array.from(text.matchAll(/^[ \t"']*([\w-]+) ?= ?[\w.]+:\w+/gm), ([, name]) => name)),
  goMod: (text) => programs([/^module \S*?([\w.-]+)(?:\/v\d+)?\s/m.exec(text)?.[1]]),
};

function parsed(
  parse: (text: string) => { value?: unknown },
  read: (data: Record<string, unknown>) => Declaration[],
): (text: string) => Declaration[] | undefined {
  return (text) => {
    const { value } = parse(text);
    return value === undefined ? undefined : read(asRecord(value));
  };
}

/** Read by line, since loading the YAML parser takes longer than the rest of a hook. */
function services(text: string): Declaration[] {
  const block = text.split(/^(?=\w)/m).find((each) => each.startsWith('services:')) ?? '';
  const keys = splitLines(block).flatMap((line) => {
    const [, indent, name] = /^( +)["']?([\w.-]+)["']?:/.exec(line) ?? [];
    return name ? [{ indent, name }] : [];
  });
  return keys
    .filter(({ indent }) => indent === keys[0]?.indent)
    .map(({ name }) => ({ sort: 'service', noun: 'service', name }));
}

/** What people call a package: `@biomejs/biome` is Biome, and `github.com/spf13/cobra` is cobra or spf13/cobra. */
function namesOfPackage(full: string): string[] {
  const [owner = '', ...rest] = full.replace(/^@|\/v\d+$/g, '').split(/[/:]/);
  const last = rest.at(-1);
  if (last === undefined) return [full];
  if (owner === 'types') return [];
  if (owner.includes('.')) return [full, last, ...(rest.length > 1 ? [rest.slice(-2).join('/')] : [])];
  if (owner.startsWith(last)) return [full, last];
  return full.startsWith('@') ? [full, owner] : [full];
}

/** Empty for a file that is absent. Undefined for one that cannot be read, which may declare anything. */
export function declaredInManifest(snapshot: Snapshot, path: string): readonly Declaration[] | undefined {
  return snapshot.memo(`names in ${path}`, () => {
    const text = snapshot.text(path);
    if (text === undefined) return [];
    if (isComposeFile(path)) return services(text);
    const format = formatOf(path);
    const products = ((format && PRODUCTS[format]) ?? (() => []))(text);
    const pinsTools = format === 'mise' || format === 'toolVersions';
    const needs = pinsIn(snapshot, path)
      .filter(({ role }) => role === 'dependency' || pinsTools)
      .flatMap(({ name }) => namesOfPackage(packageName(name)))
      .map((name): Declaration => ({ sort: 'dependency', noun: pinsTools ? 'tool' : 'dependency', name }));
    return products && [...products, ...needs.filter((each) => !isSomeoneElses(each))];
  });
}

/** By key: what the changed manifests declared, and none of them still does. */
export function droppedFromManifests({ paths, snapshot, parents: [parent] }: Change): ReadonlyMap<string, Dropped> {
  return snapshot.memo(droppedFromManifests, () => {
    const manifests = [...paths.keys()].filter((path) => isManifest(path) && isOwnFile(path));
    Snapshot.preloadAll([parent, snapshot], manifests);
    const kept = new Set(manifests.flatMap((path) => declaredInManifest(snapshot, path) ?? []).map(keyOf));
    const dropped = new Map<string, Dropped>();
    for (const path of manifests.filter((each) => declaredInManifest(snapshot, each)))
      for (const declaration of declaredInManifest(parent, path) ?? [])
        if (!kept.has(keyOf(declaration))) addDropped(dropped, declaration, path);
    return dropped;
  });
}
