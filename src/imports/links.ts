// The modules that each source file imports. Resolving costs more than all the rest of a repeated `read`, so the
// result is kept for as long as no file is added or removed and no manifest changes.
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { folderOf, nameOf } from '../text/paths.js';
import { openCache } from '../cache/keyed.js';
import { stateFolder } from '../repo/repository.js';
import { contentId } from './contents.js';
import type { Language, Resolver } from './language.js';
import { type OnProgress, type Scans, scanSources, type SourceFile } from './scan.js';

/** By importer. Null for a file that could not be parsed. */
export type Links = Map<string, readonly string[] | null>;

/** One for each source, in their order. */
type Kept = ([key: string, modules: string[] | null] | null)[];

const INSTALLED = /(?:^|\/)(?:node_modules|site-packages|\.yarn)\//;

/** `absent` files are deleted or not yet written. A string says why the language cannot be read here. */
export async function linkSources(
  snapshot: Snapshot,
  language: Language,
  absent: readonly string[],
  onProgress?: OnProgress,
): Promise<Links | string> {
  const { sources, layout } = surveyOf(snapshot, language);
  const cache = openCache<Kept>(stateFolder(snapshot.repository), `links-${language.id}`, layout);
  let kept = cache.read() ?? [];
  const isStale = ({ key }: SourceFile, index: number): boolean => kept[index]?.[0] !== key;
  const linksOf = (): Links => new Map(sources.map(({ path }, index) => [path, kept[index]?.[1] ?? null]));
  const hasStale = sources.some(isStale);
  if (!hasStale && absent.length === 0) return linksOf();

  const scans = await scanSources(snapshot, language, sources, onProgress);
  if (typeof scans === 'string') return scans;
  if (hasStale) {
    const resolve = await resolverWith(snapshot, language, []);
    kept = sources.map((source, index) => {
      if (!isStale(source, index)) return kept[index] ?? null;
      const { path, key } = source;
      // A link's target is read under its own name.
      const imports = snapshot.kind(path) === 'link' ? [] : scans.get(key);
      if (imports === undefined) return null;
      return [key, imports && [...new Set(imports.flatMap((written) => resolve(written, path)))]];
    });
    cache.write(kept);
  }
  const links = linksOf();
  for (const [importer, module] of await linksToAbsent(snapshot, language, { sources, scans, absent }))
    links.set(importer, [...(links.get(importer) ?? []), module]);
  return links;
}

/** `layout` is all that decides what an import means: which files there are, and what the manifests hold. */
function surveyOf(snapshot: Snapshot, language: Language): { sources: SourceFile[]; layout: string } {
  const sources: SourceFile[] = [];
  const layout: string[] = [];
  for (const path of snapshot.files()) {
    const isSource = language.sources.test(path) && !INSTALLED.test(path);
    // The extension counts, since the same text parses differently as .ts and as .tsx.
    if (isSource) sources.push({ path, key: contentId(snapshot, path) + path.slice(path.lastIndexOf('.')) });
    if (language.manifests.test(path)) layout.push(path, contentId(snapshot, path));
    else if (isSource || language.assets?.test(path)) layout.push(path);
  }
  return { sources, layout: layout.join('\0') };
}

async function resolverWith(snapshot: Snapshot, language: Language, absent: readonly string[]): Promise<Resolver> {
  const files = new Set([...snapshot.files(), ...absent]);
  return language.resolver(snapshot, (path) => files.has(path));
}

/** The imports that would lead to an absent file if it were there. Only those that end in its name are tried. */
async function linksToAbsent(
  snapshot: Snapshot,
  language: Language,
  { sources, scans, absent }: { sources: readonly SourceFile[]; scans: Scans; absent: readonly string[] },
): Promise<(readonly [importer: string, module: string])[]> {
  if (absent.length === 0) return [];
  const names = new Set(absent.flatMap(namesOf));
  const likely = sources.flatMap(({ path, key }) =>
    (scans.get(key) ?? [])
      .filter((written) =>
        nameOf(written)
          .split(/[.:?]/)
          .some((word) => names.has(word)),
      )
      .map((written) => ({ path, written })),
  );
  if (likely.length === 0) return [];
  const resolve = await resolverWith(snapshot, language, absent);
  const modules = new Set(absent);
  return likely.flatMap(({ path, written }) =>
    resolve(written, path).flatMap((module) => (modules.has(module) ? [[path, module] as const] : [])),
  );
}

/** An index is imported by the name of its folder, or as "." from within it. */
function namesOf(path: string): string[] {
  const stemOf = (each: string): string => nameOf(each).replace(/\..*/, '');
  return /^(?:index|__init__)$/.test(stemOf(path)) ? [stemOf(path), stemOf(folderOf(path)), ''] : [stemOf(path)];
}
