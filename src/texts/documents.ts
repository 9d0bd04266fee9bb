// The documents that an instruction file leads to. They are found with no Markdown parser, which a hook could not afford.
import type { InstructionFile } from '../instructions/discover.js';
import { MEANT_AS_IMPORT, walkImportsWith } from '../instructions/import-walk.js';
import { FENCED } from '../markdown/generated.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import type { Span } from '../text/edits.js';
import { isMarkdown } from '../text/file-kinds.js';
import { folderOf, joinPath, upFrom } from '../text/paths.js';
import { decodeLink } from './path-words.js';

const BLOCK = new RegExp(`${FENCED.source}|<!--[^]*?(?:-->|(?![^]))`, 'gm');
const CODE = new RegExp(`${BLOCK.source}|\`[^\`\\n]+\``, 'gm');
const WORD = /[^\s`'"<>()[\]|,;*#，。；：、（）]+/g;

/** The Markdown files that the text links to or names, outside its code blocks and comments. */
export function namedDocuments(snapshot: Snapshot, { path, names, folder, text }: InstructionFile): string[] {
  const bases = [...new Set([...[path, ...names].map(folderOf), ...upFrom(folder)])];
  const words = (text.replace(BLOCK, '').match(WORD) ?? []).filter((word) => /[.%]./.test(word));
  const written = words.map((word) => decodeLink(word.replace(/^(?:mdc:|@)|(?:[.:!?]|:\d+)$/g, '')));
  return [...new Set(written.filter(isMarkdown))].flatMap((word) => {
    const places = word.startsWith('/') ? [word.slice(1)] : bases.map((base) => joinPath(base, word));
    return places.find((place) => place !== undefined && snapshot.isFile(place)) ?? [];
  });
}

/** The Markdown files that it imports, directly or through one another. */
export function importedDocuments(snapshot: Snapshot, file: InstructionFile): string[] {
  const read = (path: string): string | undefined => (isMarkdown(path) ? snapshot.text(path) : undefined);
  const walked = walkImportsWith(codeIn, snapshot, file, { syntax: MEANT_AS_IMPORT, read });
  return walked.slice(1).map(({ path }) => path);
}

/** A ticked box, or a heading that starts with a date or a ticket: "2026-03-06", "T-481". */
const ENTRY = /^(?:[ \t]*[-*] \[[xX]\] |#{2,4} \W{0,4}(?:20\d\d-\d\d|[A-Z]{1,5}-\d{2,}))/gm;
const MANY_ENTRIES = 10;
/** It starts a line near the top, perhaps after "Status:". */
const BANNER =
  /^[^\p{L}\n]{0,12}(?:status[^\p{L}\n]{1,8})?(?:superseded|deprecated|obsolete|archived|historical)(?! (?!(?:by|as of|since|on|in|for|and|doc(?:ument)?|plan|record|reference)\b)\p{L}|\p{L})/imu;
const TOP = 400;

/** Whether a document says that it is of the past, or has the form of a log, whatever its name. */
export function readsAsRecord(text: string): boolean {
  return BANNER.test(text.slice(0, TOP)) || (text.match(ENTRY)?.length ?? 0) >= MANY_ENTRIES;
}

function codeIn(text: string): Span[] {
  return Array.from(text.matchAll(CODE), ({ 0: code, index: start }) => ({ start, end: start + code.length }));
}
