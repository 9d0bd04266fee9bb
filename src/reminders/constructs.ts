// The parts of a language that teams ban by a plain word, which any code may hold in another sense.

interface Construct {
  /** Its name, in a code span or as `IN_PROSE` finds it. */
  code: RegExp;
  files: RegExp;
  /** One use, in code without its comments and strings. A pattern that holds a quote mark is tried on the whole text. */
  use: RegExp;
  /** Some folders use it rightly whatever the ban says, as those of a command line print. */
  hasPlaces?: boolean;
}

const TYPESCRIPT = /\.(?:[cm]?tsx?|vue|svelte|astro)$/;
const SCRIPT = /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/;
const VIEW = /\.(?:[jt]sx|vue|svelte)$/;

const CONSTRUCTS: readonly Construct[] = [
  { code: /^["':]? ?any(?:["']| types?)?$/, files: TYPESCRIPT, use: /(?:(?<!\?):|<|\bas|=>) ?any\b(?! [a-z])|, any>/ },
  { code: /^as any$/, files: TYPESCRIPT, use: /\bas any\b/ },
  { code: /^(?:typing\.)?Any$/, files: /\.py$/, use: /(?::|->|\[) ?Any\b|, Any\]/ },
  { code: /^var$/, files: SCRIPT, use: /^\s*var \w+ ?=/ },
  { code: /^enums?$/i, files: TYPESCRIPT, use: /\benum \w+ \{/ },
  { code: /^console(?:\.\*)?$/, files: SCRIPT, use: /\bconsole\.\w+\(/, hasPlaces: true },
  { code: /^print$/i, files: /\.(?:py|swift|dart)$/, use: /^\s*print\(/, hasPlaces: true },
  { code: /^except:?$/, files: /\.py$/, use: /^\s*except:/ },
  { code: /^(?:wildcard|star) |import \*$/i, files: /\.(?:py|java|kts?)$/, use: /^(?:from \S+ import |import \S+)\*/ },
  { code: /^unsafe$/, files: /\.rs$/, use: /\bunsafe (?:\{|fn |impl )/, hasPlaces: true },
  { code: /^\.?unwrap(?:\(\))?$/, files: /\.rs$/, use: /\.unwrap\(\)/ },
  { code: /^expect\(\)$/, files: /\.rs$/, use: /\.expect\(/ },
  { code: /^non-null/i, files: TYPESCRIPT, use: /[\w)\]]![.,;)]/ },
  { code: /^force.unwrap/i, files: /\.swift$/, use: /[)\]]!$|[\w)\]]![.,)]/ },
  // A framework finds its pages by their default export.
  { code: /^default export/i, files: /\.[jt]sx?$(?<!\b(?:app|pages|routes)\/.*)/, use: /^export default / },
  { code: /^relative import/i, files: /\.(?:[jt]sx?|py)$/, use: /from (?:["']\.\.\/\.\.\/|\.\.\w)/ },
  { code: /^inline style/i, files: VIEW, use: /style=\{\{ ?\w+: [\d"']/, hasPlaces: true },
  { code: /^hard-?coded /i, files: VIEW, use: /(?:: ["']?|-\[)#[\da-fA-F]{6}\b/, hasPlaces: true },
];

/** How sentences call them without a code span. */
export const IN_PROSE = [
  String.raw`["']any["']|(?<=(?:no|avoid|use|using|the|explicit) )any types?\b(?! (?:of|from|that)\b)`,
  'enums|print(?= statement)|(?<=bare )except:?|non-null assertions?|force[- ]unwrap(?:s|ping)?|inline styles',
  '(?:wildcard|star|relative) imports?|default exports?|hard-?coded (?:hex(?: colou?rs?| values?)?|colou?r(?:s| values))',
].join('|');

/** It turns a checker off, and is a comment itself. */
export const DIRECTIVE =
  /ts-(?:ignore|nocheck|expect-error)|lint-disable|(?:type: ?|biome-)ignore|no(?:qa|lint)\b|pragma:/;

export function constructOf(name: string): Construct | undefined {
  return CONSTRUCTS.find(({ code }) => code.test(name));
}
