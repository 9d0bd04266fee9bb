// Whether a dependency could supply the program that `pnpm x`, `yarn x` or `bun x` falls back on. node_modules is not
// part of a commit, so the answer is never more than a doubt.
import type { Snapshot } from '../../repo/snapshot.js';
import { asRecord } from '../../text/json.js';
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

export function binaryDoubt(snapshot: Snapshot, packages: readonly Package[], name: string): Doubt | undefined {
  if (name.includes(':')) return undefined;
  if (SYSTEM_PROGRAMS.includes(name)) return { kind: 'supplied', reason: `"${name}" is a program of the system.` };
  const seen = new Set(packages.flatMap(({ folder }) => packagesAbove(snapshot, folder)));
  const dependencies = [...seen]
    .flatMap(({ data }) => DEPENDENCY_KEYS.flatMap((key) => Object.keys(asRecord(data[key]))))
    .filter((dependency) => !dependency.startsWith('@types/'));
  const supplier = dependencies.find((dependency) => supplies(dependency, name));
  if (supplier) return { kind: 'supplied', reason: `It may be a program of the dependency ${supplier}.` };
  const [{ folder = '' } = {}] = packages;
  const own = [...seen, ...(workspaceAround(snapshot, folder)?.members ?? [])].find((each) =>
    declaresProgram(snapshot, each, name),
  );
  if (own) return { kind: 'supplied', reason: `It may be a program that ${own.file} declares.` };
  if (SCRIPT_WORDS.includes(name)) return undefined;
  const lockfile = upFrom(folder)
    .flatMap((each) => LOCKFILES.map((file) => inFolder(each, file)))
    .find((file) => snapshot.isFile(file) && programsIn(snapshot, file).has(name));
  if (lockfile) return { kind: 'supplied', reason: `It may be a program of a package in ${lockfile}.` };
  const alike = dependencies.find((dependency) => resembles(dependency, name));
  return alike ? { kind: 'open', reason: `It may be a program of the dependency ${alike}.` } : undefined;
}

/** A `bin` that is one path takes the package's name, without its scope. */
function declaresProgram(snapshot: Snapshot, { data, folder, name: packageName = '' }: Package, name: string): boolean {
  if (typeof data.bin === 'string') return nameOf(packageName) === name;
  const { bin: binFolder } = asRecord(data.directories);
  const file = typeof binFolder === 'string' ? joinPath(folder, `${binFolder}/${name}`) : undefined;
  return Object.keys(asRecord(data.bin)).map(nameOf).includes(name) || (file !== undefined && snapshot.isFile(file));
}

function supplies(dependency: string, name: string): boolean {
  if (dependency === name || (Object.hasOwn(BINARIES, dependency) && BINARIES[dependency]?.split(' ').includes(name)))
    return true;
  const [scope, own] = dependency.replace('@', '').split('/');
  const usual = [own, own === 'cli' && scope, dependency.replace(/[-.](?:cli|js|bin)$/, '')];
  return usual.includes(name) && !SCRIPT_WORDS.includes(name);
}

/** Words of the dependency's name, or a short form of it, as `wdio` is of `webdriverio`. */
function resembles(dependency: string, name: string): boolean {
  const words = name.split('-');
  const parts = dependency.split(/[@/._-]/).filter(Boolean);
  if (words.every((word) => SCRIPT_WORDS.includes(word))) return false;
  if (words.every((word) => parts.some((part) => part === word || (word.length > 2 && part.startsWith(word)))))
    return true;
  // ts-node has `ts-node-esm`, and @modelcontextprotocol/inspector has `mcp-inspector`.
  const own = dependency.replace(/^@.*\//, '');
  const isSuffix = name.endsWith(`-${own}`) && !SCRIPT_WORDS.includes(words[0] ?? '');
  if (!SCRIPT_WORDS.includes(own) && (name.startsWith(`${own}-`) || isSuffix)) return true;
  if (parts.join('') === name || parts.map((part) => part[0]).join('') === name) return true;
  const [lead = ''] = parts;
  return /^[a-z]{2,4}$/.test(name) && new RegExp(`^${[...name].join('.*')}`).test(lead);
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
