// From a path as an import writes it to the file that is meant.
import { inFolder } from '../../text/paths.js';

const SOURCES_OF: Record<string, string[]> = { js: ['ts', 'tsx', 'jsx'], jsx: ['tsx'], mjs: ['mts'], cjs: ['cts'] };
const EXTENSIONS = ['ts', 'tsx', 'js', 'jsx', 'mts', 'mjs', 'cts', 'cjs', 'json', 'vue', 'svelte', 'd.ts'];
const COMPILED = /\.([cm]?)(jsx?)$/;

export type Exists = (path: string) => boolean;

/** `.js` may mean `.ts`, and the extension may be left out. JavaScript comes with the declarations beside it. */
export function filesFor(path: string, exists: Exists): string[] {
  const [written = '', flavour = '', extension = ''] = COMPILED.exec(path) ?? [];
  const stem = path.slice(0, path.length - written.length);
  const sources = SOURCES_OF[flavour + extension]?.map((each) => `${stem}.${each}`) ?? [];
  const typed = written ? [`${stem}.d.${flavour}ts`] : [];
  const file = [path, ...sources, ...typed].find(exists) ?? withExtension(path, exists);
  if (file === undefined) return [];
  if (!COMPILED.test(file)) return [file];
  // Where compiled output is kept beside its source, the import is of both.
  const twins = [...sources, file.replace(COMPILED, '.d.$1ts')].filter((each) => each !== file && exists(each));
  return [file, ...twins];
}

export function indexIn(folder: string, exists: Exists): string[] {
  return filesFor(inFolder(folder, 'index'), exists);
}

function withExtension(path: string, exists: Exists): string | undefined {
  const extension = EXTENSIONS.find((each) => exists(`${path}.${each}`));
  return extension && `${path}.${extension}`;
}

/** The first list that is not empty. */
export function firstFound<T>(candidates: Iterable<T | undefined>, find: (candidate: T) => string[]): string[] {
  for (const candidate of candidates) {
    const found = candidate === undefined ? [] : find(candidate);
    if (found.length > 0) return found;
  }
  return [];
}
