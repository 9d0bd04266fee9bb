import { isDeepStrictEqual } from 'node:util';
import { Composer, type CST, isMap, isNode, isScalar, Lexer, parseDocument, Parser } from 'yaml';
import type { Span } from './edits.js';
import { plainSpaces } from './encoding.js';
import { errorMessage } from './errors.js';
import { fenceIn, type KeyPath, type Parsed, TOO_DEEP } from './json.js';
import { LIMITS } from './limits.js';
import { recall } from '../cache/remembered.js';

const OPTIONS = { merge: true, prettyErrors: false, logLevel: 'error' } as const;
/** The library words these for a programmer. */
const CAUSES: Record<string, string> = {
  RESOURCE_EXHAUSTION: TOO_DEEP,
};

export function parseYaml(text: string): Parsed {
  return recall('yaml', text, () => parse(text), fitsJson);
}

/** YAML also has dates, sets, infinity, and values that hold themselves. */
function fitsJson(parsed: Parsed): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(JSON.stringify(parsed)), parsed);
  } catch {
    return false;
  }
}

function parse(text: string): Parsed {
  try {
    const plain = plainSpaces(text);
    const { tokens, tooDeepAt } = tokensOf(plain);
    if (tooDeepAt !== undefined) return { error: { message: TOO_DEEP, offset: tooDeepAt } };
    const [document, second] = new Composer(OPTIONS).compose(tokens, true, plain.length);
    const first = document?.errors[0];
    if (first)
      return { error: fenceIn(plain) ?? { message: CAUSES[first.code] ?? first.message, offset: first.pos[0] } };
    if (second) return { error: { message: 'a second document starts here', offset: second.range[0] } };
    return { value: document?.toJS({ maxAliasCount: 10_000 }) };
  } catch (error) {
    return { error: { message: errorMessage(error), offset: 0 } };
  }
}

/** The library recurses until the stack ends, and V8 aborts the process if it has to compile a regular expression there. */
function tokensOf(text: string): { tokens: CST.Token[]; tooDeepAt?: number } {
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) tokens.push(token);
    if (parser.stack.length > 2 * LIMITS.nesting) return { tokens, tooDeepAt: parser.offset };
  }
  return { tokens: [...tokens, ...parser.end()] };
}

/** Where the key at `path` stands, or else the nearest value around it. */
export function yamlSpan(text: string, path: KeyPath): Span {
  const document = parseDocument(plainSpaces(text), OPTIONS);
  for (let depth = path.length; depth > 0; depth--) {
    const parent = document.getIn(path.slice(0, depth - 1), true);
    const node = isMap(parent)
      ? parent.items.find(({ key }) => isScalar(key) && key.value === path[depth - 1])?.key
      : document.getIn(path.slice(0, depth), true);
    if (isNode(node) && node.range) return { start: node.range[0], end: node.range[1] };
  }
  return { start: 0, end: 0 };
}
