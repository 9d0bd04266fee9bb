// A repository's own words and names, put into Markdown so that they stay text.
import { inertCode as code } from '../../report/markdown.js';
import { listed, printable } from '../../text/wording.js';

export { code };

export function codeList(texts: readonly string[], most = 3): string {
  return listed(texts.map(code), most);
}

/** One line that opens no block, link or comment, and that no agent takes for an `@import`. */
export function prose(text: string): string {
  return printable(text)
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*<[\]]|(?<!\w)_|^[#>+~=|-]/g, '\\$&')
    .replace(/(?<![\w/])@[\w./~-]*\w/g, '`$&`');
}

export function sentence(text: string): string {
  return /[.!?。！？]$/.test(text) ? text : `${text}${/[\p{Script=Han}\u3040-\u30FF]$/u.test(text) ? '。' : '.'}`;
}
