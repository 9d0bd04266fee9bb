// The parts of a language that teams ban by a plain word, which any code may hold in another sense.

interface Construct {
  /** Its name, in a code span or as `IN_PROSE` finds it. */
  code: RegExp;
  files: RegExp;
  /** One use, in code without its comments and strings, unless `isInText`. An idiom with no good alternative is none. */
  use: RegExp;
  isInText?: boolean;
  /** Some folders use it rightly whatever the ban says, as those of a command line print. */
  hasPlaces?: boolean;
}

const TYPESCRIPT = /\.(?:[cm]?tsx?|vue|svelte|astro)$/;
const SCRIPT = /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/;
const VIEW = /\.(?:[jt]sx|vue|svelte)$/;
const ANY = /(?:(?<!\?):|<|\bas|=>) ?any\b(?! [a-z])(?<!(?:extends |\.\.\.\w+:).*)|, any>/;

const CONSTRUCTS: readonly Construct[] = [
  { code: /^["':]? ?any(?:["']| types?)?$/, files: TYPESCRIPT, use: ANY },
  { code: /^as any$/, files: TYPESCRIPT, use: /\bas any\b/ },
  { code: /^(?:typing\.)?Any$/, files: /\.py$/, use: /(?::|->|\[) ?Any\b|, Any\]/ },
  { code: /^var$/, files: SCRIPT, use: /^\s*var \w+ ?=/ },
  { code: /^enums?$/i, files: TYPESCRIPT, use: /\benum \w+ \{/ },
  { code: /^console(?:\.\*)?$/, files: SCRIPT, use: /\bconsole\.\w+\(/, hasPlaces: true },
  { code: /^console\.log(?:\(\))?$/, files: SCRIPT, use: /\bconsole\.log\(/, hasPlaces: true },
  { code: /^print(?:\(\))?$/i, files: /\.(?:py|swift|dart)$/, use: /^\s*print\(/, hasPlaces: true },
  { code: /^except:?$/, files: /\.py$/, use: /^\s*except:/ },
  { code: /^(?:wildcard|star) |import \*$/i, files: /\.(?:py|java|kts?)$/, use: /^(?:from \S+ import |import \S+)\*/ },
  { code: /^unsafe$/, files: /\.rs$/, use: /\bunsafe (?:\{|fn |impl )/, hasPlaces: true },
  { code: /^\.?unwrap(?:\(\))?$/, files: /\.rs$/, use: /(?<!lock\(\)|read\(\)|write\(\)|Regex::.*|^\s*)\.unwrap\(\)/ },
  { code: /^expect\(\)$/, files: /\.rs$/, use: /\.expect\(/ },
  { code: /^non-null/i, files: TYPESCRIPT, use: /[\w)\]]![.,;)]/ },
  { code: /^force.unwrap/i, files: /\.swift$/, use: /(?:[)\]]!$|[\w)\]]![.,)])(?<!URL\(string: \)!.?)/ },
  // A framework finds its pages by their default export.
  { code: /^default export/i, files: /\.[jt]sx?$(?<!\b(?:app|pages|routes)\/.*)/, use: /^export default / },
  { code: /^relative import/i, files: /\.(?:[jt]sx?|py)$/, use: /from (?:["']\.\.\/\.\.\/|\.\.\w)/, isInText: true },
  { code: /^inline style/i, files: VIEW, use: /style=\{\{ ?\w+: [\d"']/, isInText: true, hasPlaces: true },
  { code: /^hard-?coded /i, files: VIEW, use: /(?:: ["']?|-\[)#[\da-fA-F]{6}\b/, isInText: true, hasPlaces: true },
  { code: /^emoji/i, files: /./, use: /[\u{1F300}-\u{1FAFF}\u2705\u274C]/u, isInText: true },
  { code: /^em.?dash/i, files: /./, use: /\w ?— ?\w/, isInText: true },
];

/** How sentences call them without a code span. */
export const IN_PROSE = [
  String.raw`["']any["']|(?<=(?:no|avoid|use|using|the|explicit) )any types?\b(?! (?:of|from|that)\b)`,
  'enums|print(?= statement)|(?<=bare )except:?|non-null assertions?|force[- ]unwrap(?:s|ping)?|inline styles',
  'emojis?|em[- ]?dash(?:es)?|(?:wildcard|star|relative) imports?|default exports?',
  'hard-?coded (?:hex(?: colou?rs?| values?)?|colou?r(?:s| values))',
].join('|');

/** It turns a checker off, and is a comment itself. */
export const DIRECTIVE =
  /ts-(?:ignore|nocheck|expect-error)|lint-disable|(?:type: ?|biome-)ignore|no(?:qa|lint)\b|pragma:/;

export function constructOf(name: string): Construct | undefined {
  return CONSTRUCTS.find(({ code }) => code.test(name));
}
