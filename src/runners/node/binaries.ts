// Whether a dependency could supply the program that `pnpm x`, `yarn x` or `bun x` falls back on. node_modules is not
// part of a commit, so the answer is never more than a doubt.
import { posix } from 'node:path';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { asRecord, asStrings } from '../../text/json.js';
import { onceForEachText } from '../../text/once.js';
import { inFolder, joinPath, nameOf, upFrom } from '../../text/paths.js';
import { BINARIES, SCRIPT_WORDS, SYSTEM_PROGRAMS } from './binary-names.js';
import { type Package, packagesAbove } from './packages.js';
import type { Doubt } from '../runner.js';
import { workspaceAround } from './workspaces.js';

const DEPENDENCY_KEYS = ['dependencies', 'devDependencies', 'optionalDependencies', 'peerDependencies'];
const LOCKFILES = ['pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'package-lock.json'];

/** The programs listed in the lockfiles of npm and bun, and in those of yarn berry. */
const BIN_LISTS = /"bin": \{[^{}]*\}|^ {2}bin:\r?\n(?: {4}.*\r?\n)+/gm;
/** pnpm says only whether a package has programs, and yarn classic not even that. */
const PACKAGES_WITH_BINS =
  /^ {2}'?\/?(\S+?)[@/]\d.*:\r?\n(?: {4}.*\r?\n){0,8}? {4}hasBin: true|^"?([^\s"]+?)@.*:\r?\n {2}version "/gm;

/** What lies around some packages. A large workspace asks about each of many names. */
interface Surroundings {
  dependencies: string[];
  /** From a program to the first dependency that may supply it. */
  supplied: Map<string, string>;
  /** From a program to the first manifest that declares it: among these packages and those above, then the workspace's. */
  declared: Map<string, string>[];
  lockfiles: string[];
}

const surroundings = new WeakMap<readonly Package[], Surroundings>();

export function binaryDoubt(
  snapshot: Snapshot,
  packages: readonly Package[],
  name: string,
  onlySupplied?: boolean,
): Doubt | undefined {
  if (name.includes(':')) return undefined;
  if (SYSTEM_PROGRAMS.has(name)) return { kind: 'supplied', reason: `"${name}" is a program of the system.` };
  const around = surroundings.get(packages) ?? surroundingsOf(snapshot, packages);
  const supplier = around.supplied.get(name);
  if (supplier) return { kind: 'supplied', reason: `It may be a program of the dependency ${supplier}.` };
  const own = around.declared.find((programs) => programs.has(name))?.get(name);
  if (own) return { kind: 'supplied', reason: `It may be a program that ${own} declares.` };
  if (SCRIPT_WORDS.has(name)) return undefined;
  const lockfile = around.lockfiles.find((file) => programsIn(snapshot, file).has(name));
  if (lockfile) return { kind: 'supplied', reason: `It may be a program of a package in ${lockfile}.` };
  const alike = onlySupplied ? undefined : around.dependencies.find(resemblanceTo(name));
  return alike ? { kind: 'open', reason: `It may be a program of the dependency ${alike}.` } : undefined;
}

function surroundingsOf(snapshot: Snapshot, packages: readonly Package[]): Surroundings {
  const seen = [...new Set(packages.flatMap(({ folder }) => packagesAbove(snapshot, folder)))];
  const dependencies = [
    ...new Set(seen.flatMap(({ data }) => DEPENDENCY_KEYS.flatMap((key) => Object.keys(asRecord(data[key]))))),
  ].filter((dependency) => !dependency.startsWith('@types/'));
  const declaredBy = (some: readonly Package[]): Map<string, string> =>
    new Map(some.toReversed().flatMap((each) => programsOf(snapshot, each).map((name) => [name, each.file] as const)));
  const [{ folder = '' } = {}] = packages;
  const workspace = workspaceAround(snapshot, folder);
  const found = {
    dependencies,
    supplied: new Map(
      dependencies.toReversed().flatMap((each) => suppliedBy(each).map((name) => [name, each] as const)),
    ),
    declared: [
      declaredBy(seen),
      ...(workspace ? [snapshot.memo(`programs under ${workspace.folder}`, () => declaredBy(workspace.members))] : []),
    ],
    lockfiles: upFrom(folder)
      .flatMap((each) => LOCKFILES.map((file) => inFolder(each, file)))
      .filter((file) => snapshot.isFile(file)),
  };
  if (packages.length > 0) surroundings.set(packages, found);
  return found;
}

/** A `bin` that is one path takes the package's name, without its scope. */
function programsOf(snapshot: Snapshot, { data, folder, name = '' }: Package): string[] {
  if (typeof data.bin === 'string') return [nameOf(name)];
  const { bin } = asRecord(data.directories);
  const place = typeof bin === 'string' ? joinPath(folder, bin) : undefined;
  const real = place === undefined ? undefined : snapshot.realPath(place);
  const files = real === undefined ? [] : snapshot.files(real).map((file) => posix.relative(`/${real}`, `/${file}`));
  return [...Object.keys(asRecord(data.bin)).map(nameOf), ...files];
}

function suppliedBy(dependency: string): string[] {
  const known = Object.hasOwn(BINARIES, dependency) ? (BINARIES[dependency]?.split(' ') ?? []) : [];
  const [scope, own] = dependency.replace('@', '').split('/');
  const usual = asStrings([own, own === 'cli' && scope, dependency.replace(/[-.](?:cli|js|bin)$/, '')]);
  return [dependency, ...known, ...usual.filter((name) => !SCRIPT_WORDS.has(name))];
}

const partsOf = onceForEachText((dependency) => {
  const parts = dependency.split(/[@/._-]/).filter(Boolean);
  return {
    parts,
    own: dependency.replace(/^@.*\//, ''),
    short: [parts.join(''), parts.map((part) => part[0]).join('')],
  };
});

/** Returns a test for "`name` is words of this dependency's name, or a short form of it", as `wdio` is of `webdriverio`. */
function resemblanceTo(name: string): (dependency: string) => boolean {
  const words = name.split('-');
  if (words.every((word) => SCRIPT_WORDS.has(word))) return () => false;
  const abbreviation = /^[a-z]{2,4}$/.test(name) ? new RegExp(`^${[...name].join('.*')}`) : undefined;
  return (dependency) => {
    const { parts, own, short } = partsOf(dependency);
    if (words.every((word) => parts.some((part) => part === word || (word.length > 2 && part.startsWith(word)))))
      return true;
    // ts-node has `ts-node-esm`, and @modelcontextprotocol/inspector has `mcp-inspector`.
    if (name.includes(own) && !SCRIPT_WORDS.has(own)) {
      const isSuffix = name.endsWith(`-${own}`) && !SCRIPT_WORDS.has(words[0] ?? '');
      if (name.startsWith(`${own}-`) || isSuffix) return true;
    }
    return short.includes(name) || abbreviation?.test(parts[0] ?? '') === true;
  };
}

function programsIn(snapshot: Snapshot, lockfile: string): Set<string> {
  return snapshot.memo(`programs ${lockfile}`, () => {
    const text = snapshot.text(lockfile) ?? '';
    const listed = (text.match(BIN_LISTS) ?? []).flatMap(
      (list) => list.match(/[\w.-]+(?="?: )/g)?.filter((key) => key !== 'bin') ?? [],
    );
    const named = Array.from(
      text.matchAll(PACKAGES_WITH_BINS),
      ([, pnpm, yarn]) => pnpm?.replace(/^.*\//, '') ?? yarn ?? '',
    );
    return new Set([...listed, ...named]);
  });
}
