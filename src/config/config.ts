import { matcher } from '../text/patterns.js';
import type { ConfigFile } from './schema.js';

export type Severity = 'error' | 'warn';
export type Level = Severity | 'off';

/** What applies to one file. */
export interface Settings {
  maxLines: number;
  maxBytes: number;
  maxLineLength: number;
  maxSections: number;
  maxSectionItems: number;
  minProhibitions: number;
  rules: Record<string, Level>;
  filler: { phrases: string[]; allow: string[] };
  commands: { allow: string[] };
}

/** Each preset lists every rule. */
export type Presets = Record<string, Settings> & { recommended: Settings };

export interface Config {
  /** The file that it came from; undefined when there is none. */
  source: string | undefined;
  /** The file's content. */
  written: ConfigFile;
  /** What applies where no override does. */
  base: Settings;
  block: 'touched' | 'new' | 'all';
  files: string[];
  ignore: string[];
  map: string | undefined;
  settingsFor(path: string): Settings;
  /** Whether the rule is on for any file. */
  uses(ruleId: string): boolean;
}

type Layer = Omit<NonNullable<ConfigFile['overrides']>[number], 'files'>;

export function resolveConfig(written: ConfigFile, source: string | undefined, presets: Presets): Config {
  const base = layered(presets[written.extends ?? 'recommended'] ?? presets.recommended, written);
  const overrides = (written.overrides ?? []).map((layer) => ({ layer, applies: matcher(layer.files) }));
  return {
    source,
    written,
    base,
    block: written.block ?? 'touched',
    files: written.files ?? [],
    ignore: written.ignore ?? [],
    map: written.map,
    settingsFor: (path) =>
      overrides.filter(({ applies }) => applies(path)).reduce((below, { layer }) => layered(below, layer), base),
    uses: (id) => [base, ...overrides.map(({ layer }) => layer)].some(({ rules }) => (rules?.[id] ?? 'off') !== 'off'),
  };
}

/** Limits and levels replace those below; lists add to them. */
function layered(below: Settings, layer: Layer): Settings {
  return {
    maxLines: layer.maxLines ?? below.maxLines,
    maxBytes: layer.maxBytes ?? below.maxBytes,
    maxLineLength: layer.maxLineLength ?? below.maxLineLength,
    maxSections: layer.maxSections ?? below.maxSections,
    maxSectionItems: layer.maxSectionItems ?? below.maxSectionItems,
    minProhibitions: layer.minProhibitions ?? below.minProhibitions,
    rules: Object.fromEntries(Object.entries(below.rules).map(([id, level]) => [id, layer.rules?.[id] ?? level])),
    filler: {
      phrases: [...below.filler.phrases, ...(layer.filler?.phrases ?? [])],
      allow: [...below.filler.allow, ...(layer.filler?.allow ?? [])],
    },
    commands: { allow: [...below.commands.allow, ...(layer.commands?.allow ?? [])] },
  };
}
