/** Control characters, and the marks that reorder text on screen. */
// eslint-disable-next-line no-control-regex
const UNPRINTABLE = /[\u0000-\u0008\u000A-\u001F\u007F-\u009F\u2028\u2029\u202A-\u202E\u2066-\u2069]/g;

/** One line of a repository's text, safe for a terminal. Each character stays one character, so columns hold. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => ('\r\n'.includes(character) ? ' ' : '\uFFFD'));
}

/** Like `printable`, for text that keeps its lines. */
export function printableLines(text: string): string {
  return text
    .split(/\r\n|\n/)
    .map(printable)
    .join('\n');
}

/** JSON in which nothing unprintable stands unescaped. */
export function toJson(value: unknown, indent = 2): string {
  return JSON.stringify(value, null, indent).replace(UNPRINTABLE, (character) =>
    character === '\n' ? character : `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** `text` as one word of a line to paste. cmd.exe knows no single quotes, so Windows gets double ones where no shell expands it. */
export function shellWord(text: string): string {
  const word = scriptWord(text);
  return word !== text && process.platform === 'win32' && /^[^"`$%!\\\n\u201C-\u201E]+$/.test(text)
    ? `"${text}"`
    : word;
}

/** `text` as one word of a POSIX shell script, the same on every system. */
export function scriptWord(text: string): string {
  return /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** "1 file", "1,200 files". */
export function count(amount: number, one: string, many = `${one}s`): string {
  return `${grouped(amount)} ${amount === 1 ? one : many}`;
}

/** 32768 as "32,768". `toLocaleString` would load ICU data, which costs a hook several milliseconds. */
export function grouped(amount: number): string {
  return String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "a, b and 3 more". */
export function listed(items: readonly string[], most = 3): string {
  if (items.length > most) return `${items.slice(0, most).join(', ')} and ${grouped(items.length - most)} more`;
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
}

/** `text`, cut to `most` characters with an ellipsis. */
export function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** For a sentence that becomes part of another. */
export function withoutFullStop(sentence: string): string {
  return sentence.replace(/\.$/, '');
}
