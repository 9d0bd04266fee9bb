// The manifests of Node, PHP, Go, Rust and Ruby.
import { asRecord, parseJson } from '../../text/json.js';
import { parseToml } from '../../text/toml.js';
import { parsePnpmWorkspace } from '../pnpm-workspace.js';
import { dependency, type Pin, pinsMatching, toolPin } from './pin.js';

const entriesOf = (...tables: unknown[]): [string, unknown][] =>
  tables.flatMap((table) => Object.entries(asRecord(table)));

export function packageJson(text: string): Pin[] {
  const data = asRecord(parseJson(text).value);
  const [, manager = '', release] = /^(\w+)@([^+]+)/.exec(String(data.packageManager)) ?? [];
  const catalogs = [data, data.workspaces].flatMap(catalogsIn);
  const { dependencies, devDependencies, peerDependencies, optionalDependencies } = data;
  return [
    ...toolPin('selected', manager, release),
    ...Object.values(asRecord(data.devEngines))
      .flat()
      .map(asRecord)
      .flatMap(({ name, version }) => toolPin('selected', String(name), version)),
    ...entriesOf(data.volta).flatMap(([name, version]) => toolPin('selected', name, version)),
    ...entriesOf(data.engines).flatMap(([name, version]) => toolPin('supported', name, version)),
    ...npmDependencies(dependencies, devDependencies, peerDependencies, optionalDependencies, ...catalogs),
  ];
}

export function pnpmWorkspace(text: string): Pin[] {
  return /^catalogs?:/m.test(text) ? npmDependencies(...catalogsIn(parsePnpmWorkspace(text).value)) : [];
}

function catalogsIn(owner: unknown): unknown[] {
  const { catalog, catalogs } = asRecord(owner);
  return [catalog, ...Object.values(asRecord(catalogs))];
}

/** `catalog:`, `workspace:*`, an alias, a URL and a folder are no versions. */
function npmDependencies(...tables: unknown[]): Pin[] {
  return entriesOf(...tables).map(([name, spec]) => dependency(name, /[:/]/.test(String(spec)) ? undefined : spec));
}

export function composer(text: string): Pin[] {
  const data = asRecord(parseJson(text).value);
  return entriesOf(data.require, data['require-dev']).flatMap(([name, version]) =>
    name === 'php' ? toolPin('supported', name, version) : dependency(name, version),
  );
}

/** Indirect dependencies are left out. */
export function goMod(text: string): Pin[] {
  const required = text.match(/^require[ \t]*(?:\([^]*?^\)|.*)/gm)?.join('\n') ?? '';
  const module = /^(?:require)?[ \t]+(?<name>[\w.~/-]+)[ \t]+(?<version>v\S+)(?!\S|.*\/\/ indirect)/gm;
  return [
    ...pinsMatching(text, /^go[ \t]+(?<version>[\d.]+)/gm, 'supported', 'go'),
    ...pinsMatching(text, /^toolchain[ \t]+go(?<version>[\d.]+)/gm, 'selected', 'go'),
    ...pinsMatching(required, module, 'dependency'),
  ];
}

export function cargo(text: string): Pin[] {
  const data = asRecord(parseToml(text).value);
  const workspace = asRecord(data.workspace);
  const tables = [data, workspace, ...Object.values(asRecord(data.target)).map(asRecord)].flatMap((owner) => [
    owner.dependencies,
    owner['dev-dependencies'],
    owner['build-dependencies'],
  ]);
  return [
    ...[data.package, workspace.package]
      .map(asRecord)
      .flatMap((about) => [
        ...toolPin('supported', 'rust', about['rust-version']),
        ...toolPin('selected', 'edition', about.edition),
      ]),
    ...entriesOf(...tables).map(([name, spec]) => dependency(name, asRecord(spec).version ?? spec)),
  ];
}

export function gemfile(text: string): Pin[] {
  const gem = /^[ \t]*(?:gem|\w+\.add_\w*dependency)[ (]+["']([\w.-]+)["']((?:, *["'][^"'\n]*["'])*)/gm;
  return [
    ...pinsMatching(text, /^ruby[ (]+["'](?<version>[^"'\n]+)/gm, 'selected', 'ruby'),
    ...pinsMatching(text, /\.required_ruby_version *=[^"'\n]*["'](?<version>[^"'\n]+)/g, 'supported', 'ruby'),
    ...Array.from(text.matchAll(gem), ([, name = '', ranges = '']) => dependency(name, ranges.replace(/^,|["']/g, ''))),
  ];
}
