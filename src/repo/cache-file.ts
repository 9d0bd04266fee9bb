// A cache only saves time: one that is damaged, or cannot be written, is as good as none.
import fs from 'node:fs';
import { draftOf, prepareDraft } from './draft.js';

/** Loading zlib for a checksum is a tenth of an ordinary commit's time, so a small cache is written twice instead. */
const TWICE = { mark: 'twice   ', mostBytes: 400_000 };

/** `label` is one line that says what the content was made from. */
export function readCache(file: string): { label: string; content: Buffer } | undefined {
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
  return Buffer.concat(
    body.length > TWICE.mostBytes ? [Buffer.from(checksum(body)), body] : [Buffer.from(TWICE.mark), body, body],
  );
}

function unsealed(saved: Buffer): Buffer | undefined {
  const [mark, rest] = [saved.toString('latin1', 0, 8), saved.subarray(8)];
  if (mark !== TWICE.mark) return mark === checksum(rest) ? rest : undefined;
  const body = rest.subarray(0, rest.length >> 1);
  return body.equals(rest.subarray(body.length)) ? body : undefined;
}

function checksum(bytes: Buffer): string {
  return process.getBuiltinModule('node:zlib').crc32(bytes).toString(16).padStart(8, '0');
}
