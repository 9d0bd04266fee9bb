// What a path is to the hosts, looked up in their table.
import type { ExtraKind, HostName, Location, RuleLocation } from './host-files.js';
import { ALL_HOSTS, HOST_FILES, PERSONAL_FILE } from './hosts.js';

export interface HostLocation extends Location {
  /** Not known for a file that is found by its shape. */
  host?: HostName;
  kind: 'main' | 'rule' | ExtraKind;
  /** For the kind `rule`. */
  rule?: RuleLocation;
}

export interface Placement {
  location: HostLocation;
  /** The folder that the host's own file or folder stands in: `web` for `web/.cursor/rules/ui.mdc`. */
  scope: string;
  /** No entry of the table holds it. */
  isByShape?: boolean;
  /** It lies in no host's folder, so it is likely written for the product's users: a plugin, a published skill. */
  isShipped?: boolean;
}

const LOCATIONS = ALL_HOSTS.flatMap(({ name: host, main, alsoChecked = [], rules, extras }): HostLocation[] => [
  ...[...main, ...alsoChecked].map((path) => ({ host, kind: 'main' as const, path })),
  ...rules.map((rule) => ({ host, kind: 'rule' as const, path: rule.path, ending: rule.ending, rule })),
  ...Object.entries(extras).flatMap(([kind, locations]) =>
    locations.map((location) => ({ host, kind: kind as ExtraKind, ...location })),
  ),
]);

/** The files that every rule applies to. Rule folders come first: `.claude/rules/CLAUDE.md` is a rule of the root. */
export const INSTRUCTION_LOCATIONS = [
  ...LOCATIONS.filter(({ rule }) => rule && !rule.isTruthOnly),
  ...LOCATIONS.filter(({ kind, path }) => kind === 'main' && path.startsWith('.')),
  ...LOCATIONS.filter(({ kind, path }) => kind === 'main' && !path.startsWith('.') && path !== PERSONAL_FILE),
];

/** The other texts that a host gives to its model or runs: skills, commands, configs, and rules that are truth-only. */
export const EXTRA_LOCATIONS = LOCATIONS.filter(({ kind, rule }) => (rule ? rule.isTruthOnly : kind !== 'main'));

/** The first of `locations` that holds `path`, in any folder of the repository. */
export function placementOf(path: string, locations: readonly HostLocation[]): Placement | undefined {
  const rooted = `/${path}`;
  for (const location of locations) {
    if (!rooted.endsWith(location.ending ?? `/${location.path}`)) continue;
    const at =
      location.ending === undefined ? rooted.length - location.path.length - 1 : rooted.indexOf(`/${location.path}/`);
    if (at >= 0) return { location, scope: rooted.slice(1, at) };
  }
  return undefined;
}

/** The config that holds our hook. Where a host reads a whole folder of them, it is a file of our own. */
export function hookFileOf(host: HostName): string {
  const [location] = HOST_FILES[host].extras.hooks ?? [];
  if (!location) throw new Error(`${host} has no hooks.`);
  return location.ending === undefined ? location.path : `${location.path}/agents-guard${location.ending}`;
}
