// The ways of writing code that teams ban by a plain word or a phrase, and what each looks like in code.

interface Construct {
  /** Its name, in a code span or as the cues `construct` and `habit` find it. */
  code: RegExp;
  files: RegExp;
  /** One use, in code without its comments and strings, unless `isInText`. An idiom with no good alternative is none. */
  use: RegExp;
  isInText?: boolean;
  /** The name of a wider construct that holds it. */
  partOf?: string;
}

const TYPESCRIPT = /\.(?:[cm]?tsx?|vue|svelte|astro)$/;
const SCRIPT = /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/;
export const VIEW = /\.(?:[jt]sx|vue|svelte)$/;
const PYTHON = /\.py$/;
const PAINTED =
  /\.(?:[jt]sx|vue|svelte|dart|kt)$(?<!(?:[Tt]heme|[Tt]oken|[Cc]olor|[Pp]alette|[Ii]con|[Ll]ogo|[Ee]mail|-image).*)/;
const COLOR = /(?:(?::|olor=) ?["']?|-\[)#[\da-fA-F]{6}\b|\bColor\(0x/;
const PALETTE = /\b(?:bg|text|border)-(?:red|green|blue|yellow|amber|gray|slate|zinc)-\d00\b/;
const SWALLOWED = /\bcatch ?(?:\([^()]*\) ?)?\{\s*\}|^ *except(?: Exception)?:\s+pass$/;
const SUPPRESSED =
  /(?:@ts-(?:ignore|nocheck)|eslint-disable|# type: ignore|# noqa|#\[allow\()(?!.*(?: -- |\/\/|reason))/;
/** Any other module may be imported late because it is slow, optional or circular. */
const LATE_IMPORT = /^ +(?:from|import) (?:re|os|sys|json|(?:date)?time|math|logging|uuid)\b(?<!(?:try|CHECKING):\n.*)/;
const UNTYPED = /^(?: {4})?(?:async )?def [a-z]\w*\((?!(?:self|cls)?(?:\)|,? ?\*))[^:()\n]*\):/;
const NOT_ENGLISH = /(?:^[ \t]*\*|\/\/|# ) ?[\u0400-\u04ff\u3040-\ud7af]{2}(?!.* [a-z]+ [a-z]+ )/;
/** Not after a lock or a fixed pattern, nor on a line of its own, where what it follows is not seen. */
const MAY_FAIL = String.raw`\.(?<!(?:(?:lock|read|write)\(\)|Regex::.*|^[ \t]*)\.)`;
const ANY = /(?:(?<!\?):|<|\bas|=>) ?any\b(?! [a-z])(?<!(?:extends |\.\.\.\w+:).*)|, any>/;

const CONSTRUCTS: readonly Construct[] = [
  { code: /^["':]? ?any(?:["']| types?)?$/, files: TYPESCRIPT, use: ANY },
  { code: /^as any$/, files: TYPESCRIPT, use: /\bas any\b/, partOf: 'any' },
  { code: /^(?:typing\.)?Any$/, files: PYTHON, use: /(?:(?<!\*\w+):|->|\[) ?Any\b/ },
  { code: /^var$/, files: SCRIPT, use: /^[ \t]*var \w+ ?=/ },
  { code: /^enums?$/i, files: TYPESCRIPT, use: /\benum \w+ \{/ },
  { code: /^console(?:\.\*)?$/, files: SCRIPT, use: /\bconsole\.\w+\(/ },
  { code: /^console\.log[()]*$/, files: SCRIPT, use: /\bconsole\.log\(/, partOf: 'console' },
  { code: /^print(?:\(\))?$/i, files: /\.(?:py|swift|dart)$/, use: /^[ \t]*print\(/ },
  { code: /^except(?::|s)?$/, files: PYTHON, use: /^ *except:/ },
  { code: /^(?:silent\w* |empty catch|swallow\w* )/i, files: /./, use: SWALLOWED },
  { code: /^(?:suppress|disabl|silenc)\w* /i, files: /./, use: SUPPRESSED, isInText: true },
  { code: /^#\[allow[(.)]*\]$/, files: /\.rs$/, use: SUPPRESSED, isInText: true },
  { code: /^as unknown as\b|^type (?:assertion|cast)/i, files: TYPESCRIPT, use: /\bas unknown as\b/ },
  { code: /^(?:in-?line|deferred) import|^imports .*top/i, files: PYTHON, use: LATE_IMPORT },
  { code: /^type (?:hint|annotation)/i, files: PYTHON, use: UNTYPED },
  { code: /^explicit return/i, files: /\.ts$/, use: /^export (?:async )?function \w+\([^()]*\) \{$/ },
  { code: /^docstrings$/i, files: PYTHON, use: /^(?:async )?def [a-z]\w*\([^()]*\).*:\n +\w\w/, isInText: true },
  { code: /^interface$/, files: TYPESCRIPT, use: /^(?:export )?interface \w+ \{/ },
  { code: /\benglish\b/i, files: /./, use: NOT_ENGLISH, isInText: true },
  { code: /^TODOs?(?: comments)?$/, files: /./, use: /(?:\/\/|#) TODO:? (?!.*(?:#|-)\d)/, isInText: true },
  { code: /^commented.out/i, files: /./, use: /^(?: *\/\/ .*[;{]\n){2}/, isInText: true },
  { code: /^barrel /i, files: /\/index\.[jt]s$(?<!src\/index\...)/, use: /^export (?:\*|\{.*\}) from / },
  { code: /^nested ternar/i, files: SCRIPT, use: /\s\? [^?:;{}]*\s: [^?:;,{}]*\s\? / },
  { code: /^(?:wildcard|star) |import \*$/i, files: /\.(?:py|java|kts?)$/, use: /^(?:from \S+ import |import \S+)\*/ },
  { code: /^unsafe$/, files: /\.rs$/, use: /\bunsafe (?:\{|fn |impl )/ },
  { code: /^\.?unwrap(?:\(\))?$/, files: /\.rs$/, use: new RegExp(`${MAY_FAIL}unwrap\\(\\)`) },
  { code: /^expect\(\)$/, files: /\.rs$/, use: new RegExp(`${MAY_FAIL}expect\\(`) },
  { code: /^non-null/i, files: TYPESCRIPT, use: /[\w)]![.,;)](?<!\benv\..*)/ },
  { code: /^force.unwrap/i, files: /\.swift$/, use: /(?:[)\]]!$|[\w)\]]![.,)])(?<!(?:URL\(string: \)|: [A-Z]\w+)!.?)/ },
  // A framework finds its pages by their default export.
  {
    code: /^(?:default|named) export|^export default$/i,
    files: /\.[jt]sx?$(?<!\b(?:app|pages|routes)\/.*)/,
    use: /^export default /,
  },
  {
    code: /^(?:relative|absolute) /i,
    files: /\.(?:[jt]sx?|py)$/,
    use: /from (?:["']\.\.\/\.\.\/|\.\.\w)/,
    isInText: true,
  },
  { code: /^inline style/i, files: VIEW, use: /style=\{\{(?:\s*\w+: [\d"'][^,}]*[,}]){2}/, isInText: true },
  { code: /^(?:hard|raw).* tailwind/i, files: PAINTED, use: PALETTE, isInText: true },
  { code: /^(?:hard|raw|arbitrary).* (?:hex|colou?r)/i, files: PAINTED, use: COLOR, isInText: true },
  { code: /^hard.* (?:strings|text)$/i, files: VIEW, use: />\s*[A-Z][a-z]+(?: [a-z]+)+\W?\s*<\// },
  { code: /^emoji/i, files: /./, use: /[\u{1F300}-\u{1FAFF}\u2705\u274C]/u, isInText: true },
  { code: /^em.?dash/i, files: /./, use: /\w ?— ?\w/, isInText: true },
];

/** It turns a checker off, and is a comment itself. */
export const DIRECTIVE =
  /ts-(?:ignore|nocheck|expect-error)|lint-disable|(?:type: ?|biome-)ignore|no(?:qa|lint)\b|pragma:/;

/** The same for all the names of one construct. */
export function meaningOf(name: string): string {
  return constructOf(name)?.code.source ?? name;
}

export function constructOf(name: string): Construct | undefined {
  return CONSTRUCTS.find(({ code }) => code.test(name));
}
