// The parts of a language that teams ban by a plain word, which any code may hold in another sense.

interface Construct {
  /** How a code span writes it. */
  code: RegExp;
  /** How a sentence calls it without one. */
  prose?: string;
  files: RegExp;
  /** One use, in code without its strings and comments. */
  use: string;
}

const TYPESCRIPT = /\.(?:[cm]?tsx?|vue|svelte|astro)$/;
const SCRIPT = /\.(?:[cm]?[jt]sx?|vue|svelte|astro)$/;

export const CONSTRUCTS: readonly Construct[] = [
  {
    code: /^(?:: ?)?any$|^["']any["']$|^any types?$/,
    prose: String.raw`["']any["']|(?<=(?:no|avoid|use|using|the|explicit) )any types?\b(?! (?:of|from|that)\b)`,
    files: TYPESCRIPT,
    use: String.raw`(?::|<|\bas|=>) ?any\b(?! [a-z])|, any>`,
  },
  { code: /^as any$/, files: TYPESCRIPT, use: String.raw`\bas any\b` },
  { code: /^(?:typing\.)?Any$/, files: /\.py$/, use: String.raw`(?::|->|\[) ?Any\b|, Any\]` },
  { code: /^var$/, files: SCRIPT, use: String.raw`^\s*var \w+ ?=` },
  { code: /^enums?$/i, prose: 'enums', files: TYPESCRIPT, use: String.raw`\benum \w+ \{` },
  { code: /^console(?:\.\*)?$/, files: SCRIPT, use: String.raw`\bconsole\.\w+\(` },
  {
    code: /^print(?: statements?)?$/i,
    prose: 'print(?= statement)',
    files: /\.(?:py|swift|dart)$/,
    use: String.raw`^\s*print\(`,
  },
  { code: /^except:?$/, prose: '(?<=bare )except:?', files: /\.py$/, use: String.raw`^\s*except:` },
  {
    code: /^(?:wildcard|star) imports?$|import \*$/i,
    prose: '(?:wildcard|star) imports?',
    files: /\.(?:py|java|kts?)$/,
    use: String.raw`^(?:from \S+ import |import [\w.]+\.)\*`,
  },
  { code: /^unsafe$/, files: /\.rs$/, use: String.raw`\bunsafe (?:\{|fn |impl )` },
  { code: /^\.?unwrap(?:\(\))?$/, files: /\.rs$/, use: String.raw`\.unwrap\(\)` },
  { code: /^expect\(\)$/, files: /\.rs$/, use: String.raw`\.expect\(` },
];

/** It turns a checker off, and is a comment itself. */
export const DIRECTIVE =
  /ts-(?:ignore|nocheck|expect-error)|lint-disable|(?:type: ?|biome-)ignore|no(?:qa|lint)\b|pragma:/;

export function constructOf(name: string): Construct | undefined {
  return CONSTRUCTS.find(({ code }) => code.test(name));
}
