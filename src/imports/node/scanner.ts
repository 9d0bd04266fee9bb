// The specifiers in a source file. oxc-parser is native, so it is never bundled, and only this file loads it.
import { sep } from 'node:path';
import type * as Oxc from 'oxc-parser';
import { type Repository, stateFolder } from '../../repo/repository.js';
import { partitionPoint } from '../../text/lines.js';
import type { Scanner } from '../language.js';
import { isSafeToParse } from './depth.js';
import { type Script, scriptsIn } from './scripts.js';
import { REQUIRED } from './specifier.js';

interface ParsedModule {
  code: string;
  parsed: Oxc.ParseResult;
  /** Where it may import in a way that the module record leaves out. */
  candidates: number[];
}

const NO_PARSER =
  'this copy of agents-guard has no JavaScript parser; run `install` again from the full package, which has one (oxc-parser)';

/** Characters after a file's last import that are worth leaving unparsed. */
const LONG_REST = 1000;
/** A blank line and then no indent: most often, a new statement at the top level. */
const PARAGRAPH = /\n\r?\n(?=[a-z/])/;
const MAY_DECLARE = /\b(?:from|import)\s*['"/]/g;
const MAY_IMPORT = /\b(?:require|import)\s*\(\s*['"`/]|\bexport\s*(?:type\s*)?\{\s*\}\s*from/g;
/** A string or a template in which nothing is computed. */
const STRING = /^(['"`])((?:(?!\$\{)[^'"`\\]){1,1000})\1$/;

export async function loadScanner(repository: Repository): Promise<Scanner | string> {
  // From the private copy under .git, the name would lead to the repository's own node_modules, which we never run.
  if (process.argv[1]?.startsWith(stateFolder(repository) + sep)) return NO_PARSER;
  const oxc = await import('oxc-parser').catch(() => undefined);
  if (!oxc) return NO_PARSER;
  return (text, path) => {
    const lists = scriptsIn(text, path).map((script) => specifiersIn(oxc, script));
    return lists.every((list) => list !== undefined) ? [...new Set(lists.flat())] : undefined;
  };
}

function specifiersIn(oxc: typeof Oxc, { code, lang, src }: Script): string[] | undefined {
  if (src !== undefined) return [src];
  const head = headOf(code);
  const early = head === undefined ? undefined : parse(oxc, head, lang);
  // A head with no error ends between two statements, and not in a comment or a string.
  const source = early?.parsed.errors.length === 0 ? early : parse(oxc, code, lang);
  try {
    return source && specifiersOf(source);
  } catch (error) {
    // Decoding a very deep tree overflows the stack.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Up to the break after all that may be an import, where much follows. Parsing is most of a first `read`. */
function headOf(code: string): string | undefined {
  if (code.length < LONG_REST) return undefined;
  const last = Math.max(...[MAY_DECLARE, MAY_IMPORT].map((pattern) => offsetsOf(pattern, code).at(-1) ?? 0));
  const ahead = code.slice(last).search(PARAGRAPH);
  return ahead >= 0 && code.length - last - ahead >= LONG_REST ? code.slice(0, last + ahead) : undefined;
}

function offsetsOf(pattern: RegExp, code: string): number[] {
  return Array.from(code.matchAll(pattern), ({ index }) => index);
}

function parse(oxc: typeof Oxc, code: string, lang: Script['lang']): ParsedModule | undefined {
  const candidates = offsetsOf(MAY_IMPORT, code);
  // The tree is cheaper without its types, but `typeof import('x')` is one of them.
  const astType = candidates.length > 0 && lang !== 'jsx' ? 'ts' : 'js';
  const options = { lang, sourceType: 'unambiguous', astType, preserveParens: false } as const;
  return isSafeToParse(code, options)
    ? { code, parsed: oxc.parseSync('source', code, options), candidates }
    : undefined;
}

function specifiersOf(source: ParsedModule): string[] | undefined {
  const { code, parsed } = source;
  // After an error that it can recover from, such as a top-level `return`, oxc still gives the whole program.
  if (parsed.errors.length > 0 && parsed.program.body.length === 0) return undefined;
  const { staticImports, staticExports, dynamicImports } = parsed.module;
  return [
    ...staticImports.map(({ moduleRequest }) => moduleRequest.value),
    ...staticExports.flatMap(({ entries }) => entries.map(({ moduleRequest }) => moduleRequest?.value)),
    ...dynamicImports.map(({ moduleRequest: { start, end } }) => STRING.exec(code.slice(start, end))?.[2]),
    ...unrecordedIn(source),
  ].filter((specifier) => specifier !== undefined);
}

/** The tree costs more than the parse, so it is built only for what may be an import that the module record lacks. */
function unrecordedIn({ parsed, candidates }: ParsedModule): (string | undefined)[] {
  const { module, comments } = parsed;
  const recorded = new Set(module.dynamicImports.map(({ start }) => start));
  const inComment = (offset: number): boolean =>
    (comments[partitionPoint(comments, ({ end }) => end <= offset)]?.start ?? Infinity) <= offset;
  const offsets = candidates.filter((offset) => !recorded.has(offset) && !inComment(offset));
  return offsets.length > 0 ? nodesAround(offsets, parsed.program).map(specifierOf) : [];
}

/** The nodes that span any of `offsets`, which are sorted. */
function nodesAround(offsets: readonly number[], program: Oxc.Program): Oxc.Node[] {
  const spansOne = ({ start, end }: Oxc.Node): boolean =>
    (offsets[partitionPoint(offsets, (offset) => offset < start)] ?? Infinity) < end;
  const nodes: Oxc.Node[] = [program];
  for (const node of nodes) {
    for (const child of Object.values(node).flat() as (Oxc.Node | null)[])
      if (child?.type && spansOne(child)) nodes.push(child);
  }
  return nodes;
}

function specifierOf(node: Oxc.Node): string | undefined {
  switch (node.type) {
    case 'CallExpression':
      return node.callee.type === 'Identifier' && node.callee.name === 'require'
        ? textOf(node.arguments[0], REQUIRED)
        : undefined;
    case 'TSExternalModuleReference':
      return textOf(node.expression, REQUIRED);
    case 'TSImportType':
    case 'ExportNamedDeclaration':
      return textOf(node.source);
    default:
      return undefined;
  }
}

function textOf(node: Oxc.Node | null | undefined, mark = ''): string | undefined {
  const plainTemplate = node?.type === 'TemplateLiteral' && node.expressions.length === 0;
  const value = node?.type === 'Literal' ? node.value : plainTemplate ? node.quasis[0]?.value.cooked : undefined;
  return typeof value === 'string' ? mark + value : undefined;
}
