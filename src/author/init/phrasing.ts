// A repository's own words and names, put into Markdown so that they stay text.
import { stripVTControlCharacters } from 'node:util';
import { inertCode as code } from '../../report/markdown.js';
import { listed, printable } from '../../text/wording.js';

export { code };

export function codeList(texts: readonly string[], most = 3): string {
  // "and 1 more" takes as much room as the one that it hides.
  return listed(texts.map(code), texts.length === most + 1 ? texts.length : most);
}

/** Whether a code span holds the name unchanged. */
export function isWritable(name: string): boolean {
  return printable(name) === name && !name.includes('\t');
}

/** One line that opens no block, link or comment, and that no agent takes for an `@import`. */
export function prose(text: string): string {
  return printable(stripVTControlCharacters(text))
    .replace(/[\s\uFFFD]+/g, ' ')
    .trim()
    .replace(/[\\`*<[\]]|(?<!\w)_|^[#>+~=|-]/g, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
    .replace(/(?<![\w/])@[\w./~-]*\w/g, '`$&`');
}

export function sentence(text: string): string {
  return /[.!?。！？]$/.test(text) ? text : `${text}${/[\p{Script=Han}\u3040-\u30FF]$/u.test(text) ? '。' : '.'}`;
}
