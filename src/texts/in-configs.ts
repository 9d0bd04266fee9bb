// The texts in a host's JSON and TOML files: the command of each hook and MCP server, and prompts.
import type { InstructionFile } from '../instructions/discover.js';
import { COMMAND_KEYS, COMMAND_SECTIONS, OWN_FOLDER, PROMPT_KEYS, ROOT_VARIABLES } from '../instructions/hosts.js';
import { asRecord, asStrings, jsonSpan, jsonTree, type KeyPath, parseJson, withinNesting } from '../text/json.js';
import { parseToml } from '../text/toml.js';
import { placesInJson, placesInToml } from './strings.js';
import type { Embedded, Text } from './text.js';

const ROOT = String.raw`(?:\$\{?(?:${ROOT_VARIABLES.join('|')})(?::-[^}]*)?\}?(?!\w)|\$\(git rev-parse --show-toplevel\))`;
const FROM_ROOT = new RegExp(`"${ROOT}"|${ROOT}`, 'g');
const FROM_PLUGIN = new RegExp(`"(?:${OWN_FOLDER})"|${OWN_FOLDER}`, 'g');

/** A file that does not parse has none: its host says so. A plugin's commands run in its user's project. */
export function commandsInConfig(file: InstructionFile, isPlugin = false): Text[] {
  const isToml = file.path.endsWith('.toml');
  const config = asRecord(withinNesting(isToml ? parseToml(file.text) : parseJson(file.text)).value);
  const placesOf = (value: string, at: KeyPath): Embedded['placeOf'] =>
    isToml
      ? placesInToml(file.text, value, Math.max(0, file.text.indexOf(at.slice(0, 2).join('.'))))
      : (span) => placesInJson(file.text, jsonSpan(jsonTree(file.text), at), value)(span);

  const commandsUnder = (value: unknown, at: KeyPath): Text[] => {
    if (Array.isArray(value)) return value.flatMap((item, index) => commandsUnder(item, [...at, index]));
    const entry = asRecord(value);
    if (entry.disabled === true || entry.enabled === false || !startsAtRoot(entry.cwd)) return [];
    return Object.entries(entry).flatMap(([key, inner]) => {
      if (key === 'env') return [];
      if (typeof inner !== 'string' || !COMMAND_KEYS.includes(key)) return commandsUnder(inner, [...at, key]);
      const inPlugin = [inner, ...asStrings(entry.args)].join(' ').search(FROM_PLUGIN) >= 0;
      if (isPlugin && !inPlugin) return [];
      const root = inPlugin ? FROM_PLUGIN : FROM_ROOT;
      const parts = [
        { text: fromRoot(inner, root), quote: '', placeOf: placesOf(inner, [...at, key]) },
        ...asStrings(entry.args).map((argument, index) => ({
          text: fromRoot(argument, root),
          quote: /^[\w@./:=${}-]+$/.test(argument) ? '' : argument.includes("'") ? '"' : "'",
          placeOf: placesOf(argument, [...at, 'args', index]),
        })),
      ];
      return [{ ...file, ...shellLineOf(parts), role: 'given', ...(inPlugin && { isByShape: true }) }];
    });
  };
  return COMMAND_SECTIONS.flatMap((section) => commandsUnder(config[section], [section]));
}

export function promptsInToml(file: InstructionFile): Text[] {
  const config = asRecord(parseToml(file.text).value);
  return PROMPT_KEYS.flatMap((key) => asStrings(config[key])).map((text) => ({
    ...file,
    text,
    role: 'given',
    embedded: { language: 'markdown', placeOf: placesInToml(file.text, text) },
  }));
}

function startsAtRoot(cwd: unknown): boolean {
  return typeof cwd !== 'string' || /^(?:\.\/*)?$/.test(fromRoot(cwd));
}

/** Makes `"$CLAUDE_PROJECT_DIR"/a.sh` read `.////a.sh`, with so many slashes that every other character keeps its place. */
function fromRoot(line: string, root = FROM_ROOT): string {
  return line.replace(root, (all) => '.'.padEnd(all.length, '/'));
}

interface Part extends Pick<Embedded, 'placeOf'> {
  text: string;
  quote: string;
}

/** A program and its arguments, which stand in strings of their own, as one line. */
function shellLineOf(parts: readonly Part[]): Pick<Text, 'text' | 'embedded'> {
  let line = '';
  const placed = parts.map(({ text, quote, placeOf }) => {
    const offset = line.length + quote.length;
    line += `${quote}${text}${quote} `;
    return { offset, placeOf };
  });
  const placeOf: Embedded['placeOf'] = (span) => {
    const part = placed.findLast(({ offset }) => offset <= span.start);
    return part?.placeOf({ start: span.start - part.offset, end: span.end - part.offset }) ?? { span, isExact: false };
  };
  return { text: line.trimEnd(), embedded: { language: 'shell', placeOf } };
}
