// The documents that an instruction file leads to. They are found with no Markdown parser, which a hook could not afford.
import type { InstructionFile } from '../../instructions/discover.js';
import { MEANT_AS_IMPORT, walkImportsWith } from '../../instructions/import-walk.js';
import type { Snapshot } from '../../repo/snapshot.js';
import type { Span } from '../../text/edits.js';
import { isMarkdown } from '../../text/file-kinds.js';
import { folderOf, joinPath, upFrom } from '../../text/paths.js';
import { decodeLink } from '../path/words.js';

const BLOCK = /^[ \t>]*(`{3,}|~{3,})[^`\n]*$[^]*?(?:^[ \t>]*\1|(?![^]))|<!--[^]*?(?:-->|(?![^]))/gm;
const CODE = new RegExp(`${BLOCK.source}|\`[^\`\\n]+\``, 'gm');
const WORD = /[^\s`'"<>()[\]|,;*#，。；：、（）]+/g;

/** Such a document tells what was done, decided or planned at one time, and stays true when the code moves on; or nobody
 * writes it by hand. */
const RECORD = new RegExp(
  [
    String.raw`(?<![a-z])(?:change[-_]?logs?|changes(?:ets?)?|history|news|release[-_]?notes|migrat(?:ion|ing)s?|upgrad(?:e|ing)`,
    String.raw`archived?|archives|adrs?|decisions?|rfcs?|rfds?|proposals?|plans?|planning|roadmap|post-?mortems?|incidents?`,
    String.raw`retros?|retrospectives?|journal|(?:work|dev)[-_]?logs?|progress|lessons|learnings|reports?|audits?|analysis`,
    String.raw`research|prds?|todos?|backlog|blog|legacy|deprecated|generated|licen[sc]es?|notices?)(?![a-z])|(?:^|/)specs?/|20\d\d-?[01]\d-?[0-3]\d`,
  ].join('|'),
  'i',
);

export function isRecord(path: string): boolean {
  return RECORD.test(path);
}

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

function codeIn(text: string): Span[] {
  return Array.from(text.matchAll(CODE), ({ 0: code, index: start }) => ({ start, end: start + code.length }));
}
