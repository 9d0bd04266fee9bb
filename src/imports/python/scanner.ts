// The imports of a Python file: "a.b" for `import a.b`, and "..a:b" for `from ..a import b`.
const TOKEN = /#[^\n]*|"""|'''|\\\n|["'()[\]{}\n;:]|(?<![\p{L}\p{N}_])import(?![\p{L}\p{N}_])/gu;
const FORMAT_PREFIX = /(?<!\w)(?:r?[ft]|[ft]r)$/i;
const QUOTED = /^(["'])(?:\\.|(?!\1)[^\\\n])*\1/;
const STATEMENT = /^(?:from\b([\p{XIDC}.\s]+)(?<!\p{XIDC}))?import(?!\p{XIDC})(.+)$/su;
const IMPORTED = /^\s*(\*|[\p{XIDC}.]+)(?:\s+as\s+\p{XIDC}+)?\s*$/u;

/** Undefined when a string or a bracket is left open, or an import statement is malformed. */
export function scanPython(saved: string): string[] | undefined {
  const imports = importStatements(saved.replace(/\r\n?/g, '\n'))?.flatMap(importsOf);
  return imports?.every((each) => each !== undefined) ? [...new Set(imports)] : undefined;
}

/** Undefined stands for what is no name. */
function importsOf(statement: string): (string | undefined)[] {
  const [, from, list = ''] = STATEMENT.exec(statement.replace(/#.*|\\\n|[()]/g, ' ').trim()) ?? [];
  const prefix = from === undefined ? '' : `${from.replace(/\s/g, '')}:`;
  const names = list.replace(/,\s*$/, '').split(',');
  return names.map((each) => IMPORTED.exec(each)?.[1]).map((name) => name && prefix + name);
}

/** The simple statements that hold the keyword `import`; undefined when a string or a bracket is left open. */
function importStatements(text: string): string[] | undefined {
  const statements: string[] = [];
  const tokens = new RegExp(TOKEN);
  let [start, depth, isImport] = [0, 0, false];
  for (let match; (match = tokens.exec(text));) {
    const [token] = match;
    if (token.startsWith('"') || token.startsWith("'")) {
      const end = endOfString(text, tokens.lastIndex, token);
      if (end === undefined) return undefined;
      tokens.lastIndex = end;
    } else if (token === 'import') isImport = true;
    else if ('([{'.includes(token)) depth += 1;
    else if (')]}'.includes(token)) depth -= 1;
    else if (depth === 0 && '\n;:'.includes(token)) {
      if (isImport) statements.push(text.slice(start, match.index).trim());
      [start, isImport] = [tokens.lastIndex, false];
    }
  }
  if (isImport) statements.push(text.slice(start).trim());
  return depth === 0 ? statements : undefined;
}

/** In an f-string, what stands in braces may span lines and hold strings with the same quotes. */
function endOfString(text: string, from: number, quote: string): number | undefined {
  const start = from - quote.length;
  const isFormatted = FORMAT_PREFIX.test(text.slice(Math.max(0, start - 3), start));
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    const char = text[at];
    if (depth > 0 && (char === '"' || char === "'")) at += (QUOTED.exec(text.slice(at))?.[0].length ?? 1) - 1;
    else if (char === '\\' && text[at + 1] !== '{') at += 1;
    else if (isFormatted && char === '{') {
      if (depth === 0 && text[at + 1] === '{') at += 1;
      else depth += 1;
    } else if (depth > 0) depth -= char === '}' ? 1 : 0;
    else if (char === quote[0] && text.startsWith(quote, at)) return at + quote.length;
    else if (char === '\n' && quote.length === 1) return undefined;
  }
  return undefined;
}
