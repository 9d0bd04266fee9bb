// `@path` imports in an instruction file: finding them, and following them from file to file.
import { pastLimit } from '../markdown/limits.js';
import type { Span } from '../text/edits.js';
import { LIMITS } from '../text/limits.js';
import { partitionPoint } from '../text/lines.js';
import { folderOf, joinPath } from '../text/paths.js';
import type { Files } from './files.js';
import type { ImportSyntax } from './host-files.js';

export interface ImportMention extends Span {
  /** The word after the `@`, with any heading and any punctuation that closes it. */
  written: string;
}

export interface Import extends Span {
  file: string;
}

export interface WalkedFile {
  path: string;
  importedBy?: string;
  text: string;
  /** The imports in it that were followed. */
  imports: Import[];
  /** The files that it imports and that are not read, since git ignores them. */
  withheld: string[];
  /** It has imports, but they are deeper than the limit. */
  isCutOff: boolean;
}

export interface WalkOptions {
  /** A host's syntax, or `MEANT_AS_IMPORT`. With none, no import is followed. */
  syntax: ImportSyntax | undefined;
  /** The text of an imported file; undefined leaves it out. */
  read?: (path: string) => string | undefined;
}

/** Whatever an author would take for an import, whether or not a given host does. */
export const MEANT_AS_IMPORT: ImportSyntax = {
  depth: LIMITS.importDepth,
  opening: '(*_（：，',
  closing: '.,;:!?)*_"\'',
  takesHeading: true,
  inComments: false,
};

const MENTION = /(?<=^|[\s(*_（：，])@((?:\\ |[^\s，。；：、）]){1,500})/g;

/** Finds the code of a text, and the comments that hide an import, in order. */
type CodeFinder = (text: string, syntax: ImportSyntax) => Span[];

/** Every word that has the form of an import, in code too. */
export function importMentionsIn(text: string): ImportMention[] {
  if (!text.includes('@')) return [];
  return Array.from(text.matchAll(MENTION), ({ 0: mention, 1: word = '', index: start }) => ({
    written: word.replaceAll('\\ ', ' '),
    start,
    end: start + mention.length,
  }));
}

/** `start`, then depth first each file that it imports, once. */
export function walkImportsWith(
  codeIn: CodeFinder,
  files: Files,
  start: { path: string; text: string },
  options: WalkOptions,
): WalkedFile[] {
  const { syntax, read = (path) => files.text(path) } = options;
  const seen = new Set([files.realPath(start.path)]);
  const walk = (path: string, text: string, importers: readonly string[]): WalkedFile[] => {
    const found = syntax ? importsIn(codeIn, files, path, text, syntax) : [];
    const inReach = importers.length < (syntax?.depth ?? 0) ? found : [];
    const withheld = inReach.map(({ file }) => file).filter((file) => files.isPrivate?.(file));
    const imports = inReach.filter(({ file }) => !withheld.includes(file));
    const imported = imports.flatMap(({ file }) => {
      const real = files.realPath(file) ?? file;
      if (seen.has(real)) return [];
      seen.add(real);
      const content = read(file);
      return content === undefined || pastLimit(content) ? [] : walk(file, content, [path, ...importers]);
    });
    const isCutOff = inReach.length < found.length;
    return [{ path, importedBy: importers[0], text, imports, withheld, isCutOff }, ...imported];
  };
  return walk(start.path, start.text, []);
}

/** The mentions outside code and comments that name a file. `codeIn` is asked only when there may be one. */
function importsIn(codeIn: CodeFinder, files: Files, importer: string, text: string, syntax: ImportSyntax): Import[] {
  let unread: Span[] | undefined;
  return importMentionsIn(text).flatMap(({ written, start, end }) => {
    if (!syntax.opening.includes(text.charAt(start - 1).trim()) || syntax.start?.test(written) === false) return [];
    const path = syntax.takesHeading ? written.replace(/#.*/, '') : written;
    const file =
      importedFile(files, importer, path) ?? importedFile(files, importer, withoutTrailing(path, syntax.closing));
    if (file === undefined) return [];
    unread ??= codeIn(text, syntax);
    const around = unread[partitionPoint(unread, (span) => span.end <= start)];
    return around && around.start <= start ? [] : [{ file, start, end }];
  });
}

/** An import is relative to the file that holds it: to a link's target first, then to the link. */
function importedFile(files: Files, importer: string, written: string): string | undefined {
  return [files.realPath(importer) ?? importer, importer]
    .map((from) => joinPath(folderOf(from), written))
    .find((path) => path !== undefined && files.isFile(path));
}

function withoutTrailing(written: string, marks: string): string {
  let end = written.length;
  while (end > 0 && marks.includes(written.charAt(end - 1))) end -= 1;
  return written.slice(0, end);
}
