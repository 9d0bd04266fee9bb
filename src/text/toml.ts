import { parse, TomlError } from 'smol-toml';
import { plainSpaces } from './encoding.js';
import { errorMessage } from './errors.js';
import type { Parsed } from './json.js';
import { lineStarts } from './lines.js';

export function parseToml(text: string): Parsed {
  try {
    return { value: parse(plainSpaces(text), { integersAsBigInt: 'asNeeded' }) };
  } catch (error) {
    const offset = error instanceof TomlError ? (lineStarts(text)[error.line - 1] ?? 0) + error.column - 1 : 0;
    return { error: { message: errorMessage(error).replace(/^Invalid TOML document: |\n[^]*/g, ''), offset } };
  }
}
