// `@path` imports in an instruction file: finding them, and following them from file to file.
import { pastLimit } from '../markdown/limits.js';
import type { Span } from '../text/edits.js';
import { partitionPoint } from '../text/lines.js';
import { folderOf, joinPath } from '../text/paths.js';
import type { Files } from './files.js';

export interface ImportMention extends Span {
  /** The word after the `@`, with no heading, and with any punctuation that closes it. */
  written: string;
  /** It follows a bracket or a comma, as in `(@docs/a.md)`. The author means an import, but no host takes it for one. */
  isEnclosed: boolean;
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
  /** It has imports, but they are deeper than the limit. */
  isCutOff: boolean;
}

export interface WalkOptions {
  /** How many imports in a row are followed. */
  depth: number;
  /** Also follow what is only meant as an import: `(@a.md)`, or `@a.md.` at the end of a sentence. */
  isLenient?: boolean;
  /** The text of an imported file; undefined leaves it out. */
  read?: (path: string) => string | undefined;
}

const MENTION = /(?<=^|[\s(*_（：，])@((?:\\ |[^\s，。；：、）]){1,500})/g;
const CLOSING = '.,;:!?)*_"\'';
const EMPHASIS = '*_';

/** Finds the code and the comments of a text, in order. */
type CodeFinder = (text: string) => Span[];

/** Every word that has the form of an import, in code too. */
export function importMentionsIn(text: string): ImportMention[] {
  return Array.from(text.matchAll(MENTION), ({ 0: mention, 1: word = '', index: start }) => ({
    written: word.replaceAll('\\ ', ' ').replace(/#.*/, ''),
    start,
    end: start + mention.length,
    isEnclosed: /[^\s*_]/.test(text[start - 1] ?? ''),
  }));
}

/** `start`, then depth first each file that it imports, once. */
export function walkImportsWith(
  codeIn: CodeFinder,
  files: Files,
  start: { path: string; text: string },
  options: WalkOptions,
): WalkedFile[] {
  const { depth, isLenient = false, read = (path) => files.text(path) } = options;
  const seen = new Set([files.realPath(start.path)]);
  const walk = (path: string, text: string, importers: readonly string[]): WalkedFile[] => {
    const found = depth > 0 ? importsIn(codeIn, files, path, text, isLenient) : [];
    const imports = importers.length < depth ? found : [];
    const imported = imports.flatMap(({ file }) => {
      const real = files.realPath(file) ?? file;
      if (seen.has(real)) return [];
      seen.add(real);
      const content = read(file);
      return content === undefined || pastLimit(content) ? [] : walk(file, content, [path, ...importers]);
    });
    return [{ path, importedBy: importers[0], text, imports, isCutOff: imports.length < found.length }, ...imported];
  };
  return walk(start.path, start.text, []);
}

/** The mentions outside code and comments that name a file. `codeIn` is asked only when there may be one. */
function importsIn(codeIn: CodeFinder, files: Files, importer: string, text: string, isLenient: boolean): Import[] {
  let unread: Span[] | undefined;
  return importMentionsIn(text).flatMap(({ written, start, end, isEnclosed }) => {
    if (isEnclosed && !isLenient) return [];
    const file =
      importedFile(files, importer, written) ??
      importedFile(files, importer, withoutTrailing(written, isLenient ? CLOSING : EMPHASIS));
    if (file === undefined) return [];
    unread ??= codeIn(text);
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
