// Checksums by which a later run knows a text, a section or a claim again.
import { crc32 } from 'node:zlib';
import type { Claim } from '../../claims/claim.js';
import { FENCED } from '../../markdown/generated.js';
import type { Change } from '../../repo/change/change.js';
import { partitionPoint } from '../../text/lines.js';
import { onceForEach } from '../../text/once.js';
import type { Text } from '../../texts/index.js';

export interface Part {
  start: number;
  sum: number;
}

const HEADING = new RegExp(`${FENCED.source}|^(?<mark>#+) `, 'gm');
/** Where a paragraph, an item of an outer list or a row of a table starts. */
const BLOCK = new RegExp(`${FENCED.source}|^(?<mark>[-*+#|\\d]|\\r?\\n(?=\\S))`, 'gm');

export function sumOfTexts(texts: readonly Text[]): number {
  return texts.reduce((sum, text) => crc32(sumOfText(text), sum), 0);
}

const sumOfText = onceForEach((text: Text) => Uint32Array.of(crc32(text.text, sumOfPlace(text))));

function sumOfPlace({ path, role, folder, names, copies, isByShape, embedded, obstacle }: Text): number {
  const start = embedded?.placeOf({ start: 0, end: 0 });
  return crc32(JSON.stringify([path, role, folder, names, copies, isByShape, start, obstacle]));
}

/** Of both sides of each changed file. */
export function sumOfChange({ paths, snapshot, parents: [parent] }: Change): number {
  return [...paths.keys()].reduce(
    (sum, path) => crc32(snapshot.bytes(path) ?? '', crc32(`${path} ${paths.get(path)} ${parent.blobId(path)}`, sum)),
    0,
  );
}

/** How a line is judged may depend on its whole section, the headings above that, and the top of the file. */
export const sectionsOf = onceForEach((text: Text): Part[] => {
  const titles: string[] = [];
  let top: number | undefined;
  return cutAt(HEADING, text).map(({ start, words }) => {
    const [title = '', marks = ''] = /^(#+) .*/.exec(words) ?? [];
    titles.splice(marks.length, Infinity, title);
    top ??= crc32(words, sumOfPlace(text));
    return { start, sum: crc32(titles.join('\n') + words, top) };
  });
});

/** What a claim is about may depend on the lines around it and on its heading, so an edit of those makes it another. */
export function sumOfClaim({ file, span, subject, identity, words }: Claim<unknown>): number {
  return crc32(JSON.stringify([subject, identity, words]), partAt(blocksOf(file), span.start)?.sum);
}

const blocksOf = onceForEach((text: Text): Part[] => {
  const place = crc32(JSON.stringify([text.role, text.folder]));
  let title = '';
  return cutAt(BLOCK, text).map(({ start, words }) => {
    title = /^#+ .*/.exec(words)?.[0] ?? title;
    return { start, sum: crc32(title + words.trim(), place) };
  });
});

export function partAt(parts: readonly Part[], offset: number): Part | undefined {
  return parts[partitionPoint(parts, ({ start }) => start <= offset) - 1];
}

function cutAt(pattern: RegExp, { text }: Text): { start: number; words: string }[] {
  const cuts = [...text.matchAll(pattern)].flatMap(({ groups, index }) => (groups?.mark && index > 0 ? index : []));
  return [0, ...cuts].map((start, at) => ({ start, words: text.slice(start, cuts[at]) }));
}
