import { isUtf8 } from 'node:buffer';

/** `legacy` is anything else, such as GBK or Windows-1251: its ASCII can be read, but it is never written back. */
export type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'legacy';

export interface Decoded {
  /** Without the byte order mark; line ends are as saved. */
  text: string;
  encoding: Encoding;
  bom: boolean;
}

export function decode(bytes: Buffer): Decoded {
  const encoding = encodingOf(bytes);
  const text = textOf(bytes, encoding);
  const bom = text.startsWith('\uFEFF');
  return { text: bom ? text.slice(1) : text, encoding, bom };
}

/** The bytes of `text`, saved the way the decoded file was. */
export function encode({ text, encoding, bom }: Decoded & { encoding: Exclude<Encoding, 'legacy'> }): Buffer {
  const bytes = Buffer.from(bom ? `\uFEFF${text}` : text, encoding === 'utf8' ? 'utf8' : 'utf16le');
  return encoding === 'utf16be' ? bytes.swap16() : bytes;
}

function encodingOf(bytes: Buffer): Encoding {
  if (bytes.length >= 2 && bytes.length % 2 === 0) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf16le';
    if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf16be';
  }
  return isUtf8(bytes) ? 'utf8' : 'legacy';
}

/** Not `TextDecoder`, which replaces half of a surrogate pair, so that an edited file would not keep its other bytes. */
function textOf(bytes: Buffer, encoding: Encoding): string {
  if (encoding === 'utf16be') return Buffer.from(bytes).swap16().toString('utf16le');
  return bytes.toString(encoding === 'utf16le' ? 'utf16le' : 'utf8');
}

/** Turns fixed-width spaces, and a byte order mark that joining files left at a line's start, into plain spaces. Offsets stay valid. */
export function plainSpaces(text: string): string {
  return text.replace(/[\u00A0\u2000-\u200A\u202F\u205F\u3000]|^\uFEFF/gm, ' ');
}
