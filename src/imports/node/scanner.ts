// The specifiers in a source file. oxc-parser is native, so it is never bundled, and only this file loads it.
import { sep } from 'node:path';
import type * as Oxc from 'oxc-parser';
import { type Repository, stateFolder } from '../../repo/repository.js';
import { partitionPoint } from '../../text/lines.js';
import type { Scanner } from '../language.js';
import { type Script, scriptsIn } from './scripts.js';
import { REQUIRED } from './specifier.js';

const NO_PARSER =
  'this copy of agents-guard has no JavaScript parser; `npx agents-guard read` runs one that has (oxc-parser)';

/** oxc recurses natively, and some thousands of levels end the whole process. */
const MOST_BRACKETS = 2000;
/** By character code: 1 for an opening bracket, -1 for a closing one. */
const DEPTH_STEPS = Int8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  return Number('([{'.includes(character)) - Number(')]}'.includes(character));
});
const MAY_IMPORT = /\b(?:require|import)\s*\(\s*['"`/]|\bexport\s*(?:type\s*)?\{\s*\}\s*from|\bdeclare\s+module\b/g;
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
  if (nestsTooDeep(code)) return undefined;
  const parsed = oxc.parseSync('source', code, {
    lang,
    sourceType: 'unambiguous',
    astType: 'js',
    preserveParens: false,
  });
  const { staticImports, staticExports, dynamicImports } = parsed.module;
  try {
    // After an error that it can recover from, such as a top-level `return`, oxc still gives the whole program.
    if (parsed.errors.length > 0 && parsed.program.body.length === 0) return undefined;
    const dynamic = dynamicImports.map(({ moduleRequest: { start, end } }) => STRING.exec(code.slice(start, end))?.[2]);
    return [
      ...staticImports.map(({ moduleRequest }) => moduleRequest.value),
      ...staticExports.flatMap(({ entries }) => entries.map(({ moduleRequest }) => moduleRequest?.value)),
      ...dynamic,
      ...(needsTree(code, parsed) ? specifiersInTree(oxc, parsed.program) : []),
    ].filter((specifier) => specifier !== undefined);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** The tree costs more than the parse, so it is built only for what may be an import that the module record lacks. */
function needsTree(code: string, { module, comments }: Oxc.ParseResult): boolean {
  const recorded = new Set(module.dynamicImports.map(({ start }) => start));
  const inComment = (offset: number): boolean =>
    (comments[partitionPoint(comments, ({ end }) => end <= offset)]?.start ?? Infinity) <= offset;
  return [...code.matchAll(MAY_IMPORT)].some(({ index }) => !recorded.has(index) && !inComment(index));
}

function specifiersInTree({ Visitor }: typeof Oxc, program: Oxc.Program): string[] {
  const found: string[] = [];
  const add = (node: Oxc.Node | null | undefined, mark = ''): void => {
    if (node?.type === 'Literal' && typeof node.value === 'string') found.push(mark + node.value);
    if (node?.type === 'TemplateLiteral' && node.quasis.length === 1) found.push(mark + node.quasis[0]?.value.cooked);
  };
  new Visitor({
    CallExpression({ callee, arguments: [first] }) {
      if (callee.type === 'Identifier' && callee.name === 'require') add(first, REQUIRED);
    },
    TSExternalModuleReference: ({ expression }) => add(expression, REQUIRED),
    TSImportType: ({ source }) => add(source),
    ImportDeclaration: ({ source }) => add(source),
    ImportExpression: ({ source }) => add(source),
    ExportAllDeclaration: ({ source }) => add(source),
    ExportNamedDeclaration: ({ source }) => add(source),
  }).visit(program);
  return found;
}

function nestsTooDeep(code: string): boolean {
  for (let at = 0, depth = 0; at < code.length; at++) {
    depth = Math.max(0, depth + (DEPTH_STEPS[code.charCodeAt(at)] ?? 0));
    if (depth > MOST_BRACKETS) return true;
  }
  return false;
}
