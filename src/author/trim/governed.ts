// The files that moved text is about, as a few folders or patterns for its pointer to name.
import { hasFileExtension, isHandWritten, isMarkdown } from '../../text/file-kinds.js';
import { isExample, isForeign, isTest, isTestFile } from '../../text/file-roles.js';
import { groupedBy } from '../../text/groups.js';
import { nameOf } from '../../text/paths.js';
import type { Move } from './moves.js';

/** A pointer names at most so many, which are to hold this share of the files. */
const [MOST_NAMED, COVERED] = [6, 0.9];
const SETTINGS = /\.(?:json[5c]?|ya?ml|toml|xml|txt|svg|ico|ini|properties|plist|html|rst)$/;
const MEDIA = /\.(?:[ot]tf|woff2?|mp[34]|wav|ogg|snap|meta|bin|zip|gz)$/;

const extensionOf = (path: string): string => `*.${path.split('.').at(-1)}`;
const topOf = (path: string): string => /^[\w.-]+\//.exec(path)?.[0] ?? extensionOf(path);

/**
 * Only a title narrows it: the paths in a text may be examples of a rule for all code.
 * `files` are those below the instruction file's folder, and the result is relative to that too.
 */
export function governedBy(text: string, moves: readonly Move[], files: readonly string[]): string[] {
  const folders = [...new Set(moves.flatMap(({ folder }) => (folder === undefined ? [] : `${folder}/`)))];
  if (moves.every(({ folder }) => folder !== undefined) && folders.length <= MOST_NAMED) return folders;

  const own = files.filter((path) => !path.startsWith('.') && !isForeign(path) && !isExample(path));
  // A kind of file that we do not know may be the project's language.
  const written = own.filter((path) =>
    hasFileExtension(path) ? isHandWritten(path) : /\/.+\.[a-z]+$/i.test(path) && !MEDIA.test(path),
  );
  const programs = written.filter((path) => !isMarkdown(path) && !SETTINGS.test(path));
  // A repository of documents or of settings has a stray script or two.
  const sources = programs.length > written.length * (1 - COVERED) ? programs : written;
  if (moves.every(({ occasion }) => occasion.family === 'testing'))
    return fewestNames([sources.filter((path) => isTest(path))], [testFolderOf, testPatternOf]);
  // A folder that the file names counts however small it is, and so does the code beside many tests.
  const named = new Set(text.match(/(?<![\w/.-])[\w.-]+\//g));
  const parts = [...groupedBy(sources, topOf)].flatMap(([top, some]) => (named.has(top) ? [some] : []));
  const sets = [sources.filter((path) => !isTest(path)), sources, ...parts.sort((a, b) => b.length - a.length)];
  const areKnown = sets.every((some) => commonest(some.map(extensionOf)).every(hasFileExtension));
  return fewestNames(sets, areKnown ? [topOf, extensionOf] : [topOf]);
}

/** Of the ways to name a file, takes the one in which the fewest names cover nearly all of each set. */
function fewestNames(sets: readonly string[][], ways: ((path: string) => string)[]): string[] {
  const [names = []] = ways
    .map((way) => [...new Set(sets.flatMap((files) => commonest(files.map(way))))])
    .sort((a, b) => a.length - b.length);
  // Folders are named before patterns.
  return names.slice(0, MOST_NAMED).sort((a, b) => Number(b.endsWith('/')) - Number(a.endsWith('/')));
}

function commonest(names: readonly string[]): string[] {
  const groups = [...groupedBy(names, (name) => name).values()].sort((a, b) => b.length - a.length);
  return [...new Set(groups.flat().slice(0, Math.ceil(names.length * COVERED)))];
}

function testFolderOf(path: string): string {
  return /^(?:[\w.-]+\/)*?(?:\w*[tT]ests?_*|specs?|e2e)\//.exec(path)?.[0] ?? testPatternOf(path);
}

/** Such as `*.test.ts`, `test_*.py` and `*Test.java`. */
function testPatternOf(path: string): string {
  if (!isTestFile(path)) return `**/${/(?<=^|\/)(?:_*tests?_*|specs?)(?=\/)/.exec(path)?.[0]}/**`;
  const ending = /(?:[._-](?:test|spec)|Test)s?\.\w+$/.exec(nameOf(path))?.[0];
  return ending ? `*${ending}` : `test_${extensionOf(path)}`;
}
