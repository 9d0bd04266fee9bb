// Go imports packages, so the module of a file is its folder, written with a closing slash.
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { folderOf, isWithin, joinPath } from '../text/paths.js';
import type { Language, Resolver } from './language.js';

/** Blanks and comments, or a token. One that is left open runs to the end, so that nothing is searched twice. */
const TOKEN = /[\s;]+|\/\/.*|\/\*[^]*?(?:\*\/|$)|("[^"\n]*"|`[^`]*`|[\p{L}\p{N}_]+|[^])/gu;
const NAME = /^(?:[\p{L}_][\p{L}\p{N}_]*|\.)$/u;
const STRING = /^["`]./;

const isTest = (path: string): boolean => path.endsWith('_test.go');

export const go: Language = {
  id: 'go',
  // The go command passes over these folders.
  sources: /^(?!(?:.*\/)?(?:vendor|testdata)\/).*\.go$/,
  manifests: /go\.mod$/,
  loadScanner: async () => scanGo,
  resolver: goResolver,
  isTest,
  moduleOf: (path) => (isTest(path) ? path : `${folderOf(path)}/`),
  implicitIn: (test) => [`${folderOf(test)}/`],
};

function* tokensOf(text: string): Generator<string, undefined> {
  for (const [, token] of text.matchAll(TOKEN)) if (token !== undefined) yield token;
}

/** Imports can only follow the package clause, so, like `go list`, this parses that far and no further. */
function scanGo(text: string): string[] | undefined {
  const tokens = tokensOf(text);
  const next = (): string => tokens.next().value ?? '';
  if (next() !== 'package' || !NAME.test(next())) return undefined;
  const imports: string[] = [];
  const readSpec = (first: string): boolean => {
    const path = NAME.test(first) ? next() : first;
    imports.push(path.slice(1, -1));
    return STRING.test(path);
  };
  while (next() === 'import') {
    const first = next();
    if (first !== '(' && !readSpec(first)) return undefined;
    if (first === '(') for (let token = next(); token !== ')'; token = next()) if (!readSpec(token)) return undefined;
  }
  return imports;
}

function goResolver(snapshot: Snapshot): Resolver {
  const manifests = snapshot.named('go.mod');
  snapshot.preload(manifests);
  const modules = manifests
    .flatMap((path) => modulesIn(snapshot.text(path) ?? '', folderOf(path)))
    .sort((a, b) => b.name.length - a.name.length || b.declaredIn.length - a.declaredIn.length);
  return (written, importer) => {
    const matching = modules.filter(({ name }) => isWithin(written, name));
    // Examples and fixtures may reuse a module's name; the importer's own go.mod settles it.
    const longest = matching.filter(({ name }) => name === matching[0]?.name);
    const module = longest.find(({ declaredIn }) => isWithin(importer, declaredIn)) ?? longest.at(-1);
    const folder = module && joinPath(module.folder, `.${written.slice(module.name.length)}`);
    return folder === undefined ? [] : [`${folder}/`];
  };
}

/** The module that a go.mod declares, and those that it replaces with a folder. */
function modulesIn(text: string, declaredIn: string): { name: string; folder: string; declaredIn: string }[] {
  return text.split('\n').flatMap((line) => {
    const words = line
      .replace(/\/\/.*|"/g, '')
      .trim()
      .split(/\s+/);
    const [first = '', second = ''] = words;
    if (first === 'module' && second) return [{ name: second, folder: declaredIn, declaredIn }];
    const target = words.at(-2) === '=>' ? words.at(-1) : undefined;
    const folder = target?.startsWith('.') ? joinPath(declaredIn, target) : undefined;
    return folder === undefined ? [] : [{ name: first === 'replace' ? second : first, folder, declaredIn }];
  });
}
