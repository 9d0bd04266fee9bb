// A cache only saves time: one that is damaged, or cannot be written, is as good as none.
import fs from 'node:fs';
import { crc32 } from 'node:zlib';
import { draftOf, prepareDraft } from './draft.js';

/** `label` is one line that says what the content was made from. */
export function readCache(file: string): { label: string; content: Buffer } | undefined {
  let saved: Buffer;
  try {
    saved = fs.readFileSync(file);
  } catch {
    return undefined;
  }
  const labelEnd = saved.indexOf('\n');
  if (labelEnd < 0 || saved.toString('latin1', 0, 8) !== checksum(saved.subarray(8))) return undefined;
  return { label: saved.toString('utf8', 8, labelEnd), content: saved.subarray(labelEnd + 1) };
}

/** Of two runs at once, the later one's whole file stays. */
export function writeCache(file: string, label: string, content: Buffer): void {
  const body = Buffer.concat([Buffer.from(`${label}\n`), content]);
  const draft = draftOf(file);
  try {
    prepareDraft(file);
    fs.writeFileSync(draft, Buffer.concat([Buffer.from(checksum(body)), body]));
    fs.renameSync(draft, file);
  } catch {
    if (fs.existsSync(draft)) fs.rmSync(draft);
  }
}

function checksum(bytes: Buffer): string {
  return crc32(bytes).toString(16).padStart(8, '0');
}
