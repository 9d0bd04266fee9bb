// Reads what a justfile declares. Expressions are skipped, never evaluated.
import { plainSpaces } from '../../text/encoding.js';

export interface Recipe {
  name: string;
  /** Everything but the name: parameters, dependencies and lines. */
  body: string;
  /** How many of the words after its name it takes. */
  arity: number;
  /** The names of those that it cannot run without. */
  parameters: string[];
}

export interface IncludedFile {
  /** As written; undefined when a module leaves it out. */
  path?: string;
  optional: boolean;
  /** The path is expanded by a shell, or is a format string. */
  computed: boolean;
}

export interface Justfile {
  recipes: Recipe[];
  aliases: { name: string; target: string }[];
  imports: IncludedFile[];
  modules: (IncludedFile & { name: string })[];
  /** `set fallback`: a recipe that is not here is looked for in the folders above. */
  fallback: boolean;
  /** Where reading first met something that it does not understand. The rest is read all the same. */
  error?: { message: string; offset: number };
}

interface Token {
  text: string;
  start: number;
  /** How many brackets are open around it. */
  depth: number;
}

interface Statement {
  tokens: Token[];
  /** Past its indented lines. */
  end: number;
  error?: Justfile['error'];
}

const NAME = /^[A-Za-z_][\w-]*$/;
const PLAIN_TOKEN = /[ \t\r]+|\\\r?\n|#[^\n]*|[A-Za-z_][\w-]*|:[:=]|[^]/y;
const QUOTES = ["'''", '"""', '```', "'", '"', '`'];

export function readJustfile(saved: string): Justfile {
  const text = plainSpaces(saved);
  const file: Justfile = { recipes: [], aliases: [], imports: [], modules: [], fallback: false };
  // `[arg(…)]` can turn a parameter into an option.
  let hasOptions = false;
  for (let at = 0; at < text.length;) {
    const { tokens, end, error } = statementAt(text, at);
    at = end;
    file.error ??= error;
    const [first] = tokens;
    if (!first) continue;
    if (first.text === '[') {
      hasOptions ||= tokens.some((token) => token.text === 'arg');
      continue;
    }
    if (!declare(file, tokens, text.slice(first.start, end), hasOptions))
      file.error ??= { message: 'a recipe, a setting or an assignment is expected', offset: first.start };
    hasOptions = false;
  }
  return file;
}

/** Adds what the statement declares to `file`; false when it is of no known form. */
function declare(file: Justfile, tokens: Token[], source: string, hasOptions: boolean): boolean {
  const outer = tokens.filter(({ depth }) => depth === 0);
  const words = outer.map(({ text }) => text);
  const [keyword, second = ''] = words;
  const [colon, assignment] = [words.indexOf(':'), words.indexOf(':=')];
  if (colon >= 0 && (assignment < 0 || colon < assignment)) {
    const [name, ...parameters] = outer.slice(keyword === '@' ? 1 : 0, colon);
    if (!name || !NAME.test(name.text)) return false;
    const body = source.slice(source.indexOf(name.text) + name.text.length).trim();
    file.recipes.push({
      name: name.text,
      body,
      arity: hasOptions ? Infinity : arity(parameters),
      parameters: required(parameters),
    });
  } else if (keyword === 'alias' && assignment === 2) {
    file.aliases.push({ name: second, target: words.slice(3).join('') });
  } else if (keyword === 'set' && second === 'fallback') {
    file.fallback = words[3] !== 'false';
  } else if (assignment < 0 && (keyword === 'import' || keyword === 'mod')) {
    const optional = second === '?';
    const rest = words.slice(optional ? 2 : 1);
    if (keyword === 'import') file.imports.push(sourceOf(rest, optional));
    else file.modules.push({ name: rest[0] ?? '', ...sourceOf(rest.slice(1), optional) });
  } else {
    return assignment > 0 || keyword === 'set' || keyword === 'unexport';
  }
  return true;
}

function sourceOf(words: string[], optional: boolean): IncludedFile {
  const path = words.at(-1)?.replace(/^(['"])(?:\1\1)?([^]*?)\1(?:\1\1)?$/, '$2');
  return { path, optional, computed: path !== undefined && (words.length > 1 ? /[$~{]/ : /^~|\\/).test(path) };
}

function arity(parameters: Token[]): number {
  if (parameters.some(({ text }) => text === '*' || text === '+')) return Infinity;
  return parameters.filter(({ text }, index) => NAME.test(text) && parameters[index - 1]?.text !== '=').length;
}

/** One with a default or a `*` is optional, and so are all after it. */
function required(parameters: Token[]): string[] {
  const words = parameters.map(({ text }) => text);
  const optional = words.findIndex((word, index) => word === '*' || words[index + 1] === '=');
  return words.slice(0, optional < 0 ? undefined : optional).filter((word) => NAME.test(word));
}

/** One line, with those that a bracket, a string or a backslash joins to it; for a recipe, its indented lines too. */
function statementAt(text: string, start: number): Statement {
  const tokens: Token[] = [];
  let [at, depth] = [start, 0];
  while (at < text.length && (depth > 0 || text[at] !== '\n')) {
    const end = tokenEnd(text, at);
    if (end === undefined)
      return { tokens, end: text.length, error: { message: 'a string is not closed', offset: at } };
    const token = text.slice(at, end);
    if (')]}'.includes(token)) depth = Math.max(0, depth - 1);
    if (!/^[\s#\\]/.test(token)) tokens.push({ text: token, start: at, depth });
    if ('([{'.includes(token)) depth += 1;
    at = end;
  }
  if (depth > 0) return { tokens, end: at, error: { message: 'a bracket is not closed', offset: start } };
  const isRecipe = tokens.some((token) => token.text === ':' && token.depth === 0);
  return { tokens, end: isRecipe ? bodyEnd(text, at + 1) : at + 1 };
}

/** Undefined for a string that is never closed. */
function tokenEnd(text: string, start: number): number | undefined {
  const quote = QUOTES.find((each) => text.startsWith(each, start));
  if (!quote) {
    PLAIN_TOKEN.lastIndex = start;
    return start + (PLAIN_TOKEN.exec(text)?.[0].length ?? 1);
  }
  for (let at = start + quote.length; at < text.length; at++) {
    if (text.startsWith(quote, at)) return at + quote.length;
    if (text[at] === '\\' && quote.startsWith('"')) at++;
  }
  return undefined;
}

/** A recipe's lines end at the first that is not indented, unless that lies in an `{{ interpolation }}`. */
function bodyEnd(text: string, start: number): number {
  let [at, interpolating] = [start, false];
  while (at < text.length && (interpolating || text[at - 1] !== '\n' || /\s/.test(text.charAt(at)))) {
    if (interpolating) {
      interpolating = !text.startsWith('}}', at);
      at = interpolating ? (tokenEnd(text, at) ?? text.length) : at + 2;
    } else if (text.startsWith('{{{{', at)) at += 4;
    else if ((interpolating = text.startsWith('{{', at))) at += 2;
    else at += 1;
  }
  return at;
}
