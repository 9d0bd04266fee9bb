// The imports of a Python file: "a.b" for `import a.b`, and "..a:b" for `from ..a import b`.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/python';

const TOKEN = /#[^\n]*|"""|'''|\\\n|["'()[\]{}\n;:]|(?<![\p{L}\p{N}_])import(?![\p{L}\p{N}_])/gu;
const strictParser = parser.configure({ strict: true });

/**
 * The grammar rejects some valid code, such as `with a as (b, c)`, and is slow. So it is given the import statements
 * alone, and the whole file only when its strings and brackets do not seem to pair.
 */
export function scanPython(saved: string): string[] | undefined {
  const text = saved.replace(/\r\n?/g, '\n');
  const source = `${importStatements(text)?.join('\n') ?? text}\n`;
  const imports = new Set<string>();
  try {
    strictParser.parse(source).iterate({
      enter({ name, node }) {
        if (name === 'ImportStatement') for (const each of importsOf(node, source)) imports.add(each);
      },
    });
  } catch {
    // A strict parser throws at the first error.
    return undefined;
  }
  return [...imports];
}

function importsOf(statement: SyntaxNode, source: string): string[] {
  const words: string[] = [];
  for (let node = statement.firstChild; node; node = node.nextSibling) {
    if (node.name !== 'Comment') words.push(source.slice(node.from, node.to));
  }
  const keyword = words.indexOf('import');
  const from = words[0] === 'from' ? `${words.slice(1, keyword).join('')}:` : '';
  const names = words
    .slice(keyword + 1)
    .filter((word, at, all) => !'()'.includes(word) && word !== 'as' && all[at - 1] !== 'as');
  return names
    .join('')
    .split(',')
    .filter(Boolean)
    .map((name) => from + name);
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

function endOfString(text: string, from: number, quote: string): number | undefined {
  for (let at = from; at < text.length; at++) {
    if (text[at] === '\\') at += 1;
    else if (text[at] === quote[0] && text.startsWith(quote, at)) return at + quote.length;
    else if (text[at] === '\n' && quote.length === 1) return undefined;
  }
  return undefined;
}
