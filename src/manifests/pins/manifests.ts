// The manifests of Node, PHP, Go, Rust and Ruby.
import { asRecord, parseJson } from '../../text/json.js';
import { parseToml } from '../../text/toml.js';
import { parsePnpmWorkspace } from '../pnpm-workspace.js';
import { dependenciesIn, type Pin, pinsMatching, toolPin } from './pin.js';

const entriesOf = (table: unknown): [string, unknown][] => Object.entries(asRecord(table));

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
    ...dependenciesIn(dependencies, devDependencies, peerDependencies, optionalDependencies, ...catalogs),
  ];
}

export function pnpmWorkspace(text: string): Pin[] {
  return /^catalogs?:/m.test(text) ? dependenciesIn(...catalogsIn(parsePnpmWorkspace(text).value)) : [];
}

function catalogsIn(owner: unknown): unknown[] {
  const { catalog, catalogs } = asRecord(owner);
  return [catalog, ...Object.values(asRecord(catalogs))];
}

export function composer(text: string): Pin[] {
  const data = asRecord(parseJson(text).value);
  const { php, ...packages } = asRecord(data.require);
  return [...toolPin('supported', 'php', php), ...dependenciesIn(packages, data['require-dev'])];
}

/** Indirect dependencies are left out. */
export function goMod(text: string): Pin[] {
  const required = text.match(/^require[ \t]*(?:\([^]*?^\)|.*)/gm)?.join('\n') ?? '';
  const module = /^(?:require)?[ \t]+(?<name>[\w.~/-]+)[ \t]+v\S+(?!\S|.*\/\/ indirect)/gm;
  return [
    ...pinsMatching(text, /^go[ \t]+(?<version>[\d.]+)/gm, 'supported', 'go'),
    ...pinsMatching(required, module, 'dependency'),
  ];
}

export function cargo(text: string): Pin[] {
  const data = asRecord(parseToml(text).value);
  const owners = [data, data.workspace, ...Object.values(asRecord(data.target))].map(asRecord);
  return owners.flatMap((owner) => [
    ...toolPin('supported', 'rust', asRecord(owner.package)['rust-version']),
    ...dependenciesIn(owner.dependencies, owner['dev-dependencies'], owner['build-dependencies']),
  ]);
}

export function gemfile(text: string): Pin[] {
  return [
    ...pinsMatching(text, /\.required_ruby_version *=[^"'\n]*["'](?<version>[^"'\n]+)/g, 'supported', 'ruby'),
    ...pinsMatching(text, /^[ \t]*(?:gem|\w+\.add_\w*dependency)[ (]+["'](?<name>[\w.-]+)["']/gm, 'dependency'),
  ];
}
