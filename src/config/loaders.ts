// Where a config may be, and how each syntax is read. cosmiconfig uses these for the working tree, and load.ts for what
// git holds. None of them runs code.
import { posix } from 'node:path';
import { isTooLarge } from '../repo/disk/disk.js';
import type { Span } from '../text/edits.js';
import { decode, type Decoded } from '../text/encoding.js';
import { GuardError } from '../text/errors.js';
import { asRecord, jsonSpan, jsonTree, type KeyPath, type Parsed, parseJson } from '../text/json.js';
import { LIMITS } from '../text/limits.js';
import { grouped } from '../text/wording.js';

export const PACKAGE_KEY = 'agents-guard';

/** In the order of their precedence. hooks/launch lists them too, to read them while node starts. */
export const CONFIG_FILES = [
  '.agentsrc',
  '.agentsrc.json',
  '.agentsrc.yaml',
  '.agentsrc.yml',
  'package.json',
  '.config/agentsrc',
  '.config/agentsrc.json',
  '.config/agentsrc.yaml',
  '.config/agentsrc.yml',
];

/** Those that hold nothing else. */
export const OWN_CONFIG_FILES = CONFIG_FILES.filter((file) => file !== 'package.json');

interface Data {
  parsed: Parsed;
  spanOf(path: KeyPath): Span;
}

/** A config as it is written, not yet validated. */
export interface ConfigSource extends Data, Decoded {
  file: string;
}

/** A config that cannot be used. */
export class ConfigError extends GuardError {
  readonly file: string;

  constructor(file: string, message: string, hint?: string) {
    super(message, { hint });
    this.file = file;
  }
}

const LOOKS_LIKE_JSON = /^\s*(?:\{\s*["“]|\/[/*]|\{[^]*\s\/[/*])/;

/** By extension. YAML would accept JSON with `//` comments and turn them into keys, so what looks like JSON is read as JSON. */
const LOADERS: Record<string, (text: string) => Data | Promise<Data>> = {
  '.json': (text) => readJson(text),
  '.yaml': readYaml,
  '.yml': readYaml,
  '': (text) => (LOOKS_LIKE_JSON.test(text) ? readJson(text) : readYaml(text)),
};

/** Undefined for a package.json that holds no config. */
export async function loadSource(file: string, bytes: Buffer): Promise<ConfigSource | undefined> {
  const decoded = decode(bytes);
  const load = file === 'package.json' ? readPackageKey : LOADERS[posix.extname(file)];
  const data = await load?.(decoded.text);
  return data && { file, ...decoded, ...data };
}

/** A config that is too large to read must not be passed over for the next, or for the defaults. */
export function refuseOversized(root: string): void {
  const file = OWN_CONFIG_FILES.find((each) => isTooLarge(root, each));
  if (file) throw new ConfigError(file, `${file} is past the limit of ${grouped(LIMITS.fileBytes)} bytes.`);
}

function readJson(text: string, prefix: KeyPath = []): Data {
  return { parsed: parseJson(text), spanOf: (path) => jsonSpan(jsonTree(text), [...prefix, ...path], 'key') };
}

async function readYaml(text: string): Promise<Data> {
  const json = readJson(text);
  if (!json.parsed.error) return json;
  const { parseYaml, yamlSpan } = await import('../text/yaml.js');
  // YAML forbids tabs in an indent, but no setting has a value in which they could mean anything else.
  const yaml = text.replace(/\r(?!\n)/g, '\n').replace(/^[ \t]+/gm, (indent) => ' '.repeat(indent.length));
  const parsed = parseYaml(yaml);
  const tab = text.search(/^ *\t/m);
  const mixesIndents = parsed.error && tab >= 0 && /^ +[^\s#]/m.test(text);
  return {
    parsed: mixesIndents
      ? { error: { message: 'this line is indented with a tab, and others with spaces', offset: tab } }
      : parsed,
    spanOf: (path) => yamlSpan(yaml, path),
  };
}

/** A package.json that does not parse is `skipped-file`'s to report, unless the defaults would then stand in for a config. */
function readPackageKey(text: string): Data | undefined {
  if (!text.includes(PACKAGE_KEY)) return undefined;
  const whole = readJson(text, [PACKAGE_KEY]);
  if (whole.parsed.error) return /"agents-guard"\s*:\s*\{/.test(text) ? whole : undefined;
  const value = asRecord(whole.parsed.value)[PACKAGE_KEY];
  return value === undefined ? undefined : { ...whole, parsed: { value } };
}
