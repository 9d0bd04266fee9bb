// A cache only saves time: one that is damaged, or cannot be written, is as good as none.
import fs from 'node:fs';
import { draftOf, prepareDraft } from '../text/draft.js';

/**
 * Loading zlib for a checksum would be a tenth of an ordinary commit's time, so a cache below this size is guarded by a second
 * copy. That one is written backwards, or a search and replace would change both.
 */
const SMALL = 1_000_000;
/** Stands in the place of the checksum. */
const MIRRORED = 'mirrored';

let inMemory: Map<string, { label: string; content: Buffer }> | undefined;

/** From now on, what would be written stays in this process. The language server writes no file. */
export function writeNoCaches(): void {
  inMemory = new Map();
}

/** `label` is one line that says what the content was made from. */
export function readCache(file: string): { label: string; content: Buffer } | undefined {
  if (inMemory?.has(file)) return inMemory.get(file);
  let saved: Buffer;
  try {
    saved = fs.readFileSync(file);
  } catch {
    return undefined;
  }
  const body = unsealed(saved);
  const labelEnd = body?.indexOf('\n') ?? -1;
  return body && labelEnd >= 0
    ? { label: body.toString('utf8', 0, labelEnd), content: body.subarray(labelEnd + 1) }
    : undefined;
}

/** Of two runs at once, the later one's whole file stays. */
export function writeCache(file: string, label: string, content: Buffer): void {
  if (inMemory) return void inMemory.set(file, { label, content });
  const body = Buffer.concat([Buffer.from(`${label}\n`), content]);
  const draft = draftOf(file);
  try {
    prepareDraft(file);
    fs.writeFileSync(draft, sealed(body));
    fs.renameSync(draft, file);
  } catch {
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}

function sealed(body: Buffer): Buffer {
  if (body.length >= SMALL) return Buffer.concat([Buffer.from(checksum(body)), body]);
  return Buffer.concat([Buffer.from(MIRRORED), body, Buffer.from(body).reverse()]);
}

function unsealed(saved: Buffer): Buffer | undefined {
  const [mark, rest] = [saved.toString('latin1', 0, 8), saved.subarray(8)];
  if (mark !== MIRRORED) return mark === checksum(rest) ? rest : undefined;
  const body = rest.subarray(0, rest.length >> 1);
  return body.equals(rest.subarray(body.length).reverse()) ? body : undefined;
}

function checksum(bytes: Buffer): string {
  return process.getBuiltinModule('node:zlib').crc32(bytes).toString(16).padStart(8, '0');
}
