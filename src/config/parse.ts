import { safeParse } from 'valibot';
import type { Span } from '../text/edits.js';
import { decode } from '../text/encoding.js';
import { GuardError } from '../text/errors.js';
import { asRecord, jsonSpan, jsonTree, type KeyPath, type Parsed, parseJson, withinNesting } from '../text/json.js';
import { locator } from '../text/lines.js';
import { joinPath } from '../text/paths.js';
import { matcher } from '../text/patterns.js';
import { printable } from '../text/wording.js';
import { type Config, type Presets, resolveConfig } from './config.js';
import { type ConfigFile, configSchema } from './schema.js';
import { keyName, keysIn, violationOf } from './violations.js';

export const PACKAGE_KEY = 'agents-guard';

const LOOKS_LIKE_JSON = /^\s*(?:\{\s*["“]|\/[/*]|\{[^]*\s\/[/*])/;

interface Data {
  parsed: Parsed;
  spanOf(path: KeyPath): Span;
}

/** Throws, naming the file, the place and the cause, when the config is not valid. */
export async function parseConfig(file: string, bytes: Buffer, presets: Presets): Promise<Config> {
  const { text, encoding } = decode(bytes);
  const refuse = (offset: number, cause: string): GuardError => {
    const { line, column } = locator(text)(offset);
    return new GuardError(`${file}:${line}:${column}: ${printable(cause)}`, {
      hint: `Correct ${file}, and stage it if you are committing.`,
    });
  };
  const { parsed: read, spanOf } = await readData(file, text);
  const parsed = withinNesting(read);
  if (parsed.error) throw refuse(parsed.error.offset, `the config does not parse: ${parsed.error.message}.`);
  if (encoding === 'legacy' && JSON.stringify(parsed.value)?.includes('\uFFFD')) {
    throw refuse(
      text.indexOf('\uFFFD'),
      'the config is in a legacy encoding such as GBK or Windows-1251. Save it as UTF-8.',
    );
  }
  if (Array.isArray(parsed.value)) throw refuse(spanOf([]).start, 'the config must be an object, not a list.');

  const schema = configSchema(Object.keys(presets.recommended.rules), Object.keys(presets));
  const result = safeParse(schema, parsed.value ?? {});
  if (!result.success) {
    const { path, message } = violationOf(result.issues[0], (at) => keysIn(schema, at));
    throw refuse(spanOf(path).start, message);
  }
  const written = result.output;
  for (const [path, patterns] of patternLists(written)) {
    for (const [index, pattern] of patterns.entries()) {
      const fault = faultIn(pattern.trim());
      if (fault) throw refuse(spanOf([...path, index]).start, `"${keyName([...path, index])}" ${fault}`);
    }
    try {
      matcher(patterns);
    } catch (error) {
      throw error instanceof GuardError ? refuse(spanOf(path).start, `${error.message}.`) : error;
    }
  }
  if (written.map === undefined) return resolveConfig(written, file, presets);
  const map = joinPath('', written.map.replaceAll('\\', '/'));
  if (!map) throw refuse(spanOf(['map']).start, '"map" must be a path inside the repository, relative to its root.');
  return resolveConfig({ ...written, map }, file, presets);
}

function patternLists({ files = [], ignore = [], overrides = [] }: ConfigFile): [KeyPath, string[]][] {
  const overridden = overrides.map((override, index): [KeyPath, string[]] => [
    ['overrides', index, 'files'],
    override.files,
  ]);
  return [[['files'], files], [['ignore'], ignore], ...overridden];
}

/** A negation would match nothing, and an empty pattern everything. YAML reads an unquoted `!name` as an empty text. */
function faultIn(pattern: string): string | undefined {
  if (pattern === '') return 'is empty, or starts with an unquoted "!". Patterns have no negation.';
  if (!pattern.startsWith('!')) return undefined;
  return 'starts with "!", but patterns have no negation. Narrow the other patterns of this list, and remove it.';
}

/** YAML would accept JSON with `//` comments and turn them into keys, so what looks like JSON is read as JSON. */
async function readData(file: string, text: string): Promise<Data> {
  const prefix = file === 'package.json' ? [PACKAGE_KEY] : [];
  const whole = parseJson(text);
  const parsed = prefix.length > 0 && !whole.error ? { value: asRecord(whole.value)[PACKAGE_KEY] } : whole;
  if (file.endsWith('.json') || !whole.error || (file === '.agentsrc' && LOOKS_LIKE_JSON.test(text))) {
    return { parsed, spanOf: (path) => jsonSpan(jsonTree(text), [...prefix, ...path], 'key') };
  }
  const { parseYaml, yamlSpan } = await import('../text/yaml.js');
  // YAML forbids tabs in an indent, but no setting has a value in which they could mean anything else.
  const yaml = text.replace(/\r(?!\n)/g, '\n').replace(/^[ \t]+/gm, (indent) => ' '.repeat(indent.length));
  return { parsed: parseYaml(yaml), spanOf: (path) => yamlSpan(yaml, path) };
}
