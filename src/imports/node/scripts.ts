// The code in a source file: all of it, or the scripts of a component.

export interface Script {
  code: string;
  lang: 'jsx' | 'ts' | 'tsx' | 'dts';
  /** From `<script src>`. */
  src?: string;
}

/** Every alternative also ends at the end of the text, so that nothing is searched twice. */
const COMMENT_OR_SCRIPT =
  /<!--[^]*?(?:-->|$)|<script(?=[\s>])((?:"[^"]*(?:"|$)|'[^']*(?:'|$)|[^>"']){0,2000})(?:(?<=\/)>|>?([^]*?)(?:<\/script|$))/g;
const ASTRO_FENCE = /^\s*---([^]*?)\n---/;

export function scriptsIn(text: string, path: string): Script[] {
  if (/\.(?:vue|svelte)$/.test(path)) return scriptTags(text);
  if (!path.endsWith('.astro')) return [{ code: text, lang: langOf(path) }];
  const [fenced = '', code = ''] = ASTRO_FENCE.exec(text) ?? [];
  return [{ code, lang: 'ts' }, ...scriptTags(text.slice(fenced.length), 'ts')];
}

/** JSX is common in .js files, and costs nothing where it is absent. In .ts it would clash with `<T>` casts. */
function langOf(path: string): Script['lang'] {
  if (/\.d\.[cm]?ts$/.test(path)) return 'dts';
  if (path.endsWith('.tsx')) return 'tsx';
  return /\.(?:[cm]?ts|typescript)$/.test(path) ? 'ts' : 'jsx';
}

function scriptTags(text: string, usualLang = 'js'): Script[] {
  return [...text.matchAll(COMMENT_OR_SCRIPT)].flatMap(([, attributes, code = '']) => {
    if (attributes === undefined) return [];
    const attribute = (name: string): string | undefined =>
      new RegExp(`\\s${name}=["']?([^\\s"']+)`).exec(attributes)?.[1];
    if (!/module|script|^$/.test(attribute('type') ?? '')) return [];
    return [{ code, lang: langOf(`.${attribute('lang') ?? usualLang}`), src: attribute('src') }];
  });
}
