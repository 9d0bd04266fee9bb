import { safeParse } from 'valibot';
import { GuardError } from '../text/errors.js';
import { type KeyPath, withinNesting } from '../text/json.js';
import { locator } from '../text/lines.js';
import { joinPath } from '../text/paths.js';
import { matcher } from '../text/patterns.js';
import { printable } from '../text/wording.js';
import { type Config, type Presets, resolveConfig } from './config.js';
import { ConfigError, type ConfigSource } from './loaders.js';
import { type ConfigFile, configSchema } from './schema.js';
import { keyName, keysIn, violationOf } from './violations.js';

/** Throws, naming the file, the place and the cause, when the config is not valid. */
export function validConfig({ file, text, encoding, parsed: read, spanOf }: ConfigSource, presets: Presets): Config {
  const refuse = (offset: number, cause: string): GuardError => {
    const { line, column } = locator(text)(offset);
    return new ConfigError(
      file,
      `${file}:${line}:${column}: ${printable(cause)}`,
      `Correct ${file}, and stage it if you are committing.`,
    );
  };
  if (text.includes('\0'))
    throw refuse(
      text.indexOf('\0'),
      'the config has NUL characters in it, as UTF-16 with no byte order mark does. Save it as UTF-8.',
    );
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
