// Whether a text forbids something, in English, Chinese or Russian. It needs no parse.
import type { Statement } from './statements/statements.js';

const FORBIDS = [
  // Only at the start of a clause: "the tests do not need a server" forbids nothing.
  /(?:^|[.!?:;,(—–-] ?|\b(?:and|but|so|please|you|we|agents?) )(?:never|do not|don't|avoid|refrain from)\b(?! (?:forget|hesitate|worry|need|have to))/,
  /(?:^|[.!;:] )no (?!need|longer|more than|matter)\p{L}/u,
  /\b(?:(?:must|should|shall)(?: not|n't| never)|forbidden|prohibited|not (?:allowed|permitted)|off[- ]limits|under no circumstances)\b/,
  /不要(?!忘)|禁止|严禁|不得(?!不)|不许|不准(?!确)|不允许|不应|不可以|切勿|请勿|绝不|避免|杜绝|(?:^|[，。；：])(?:不|别|勿|不能|不可)(?:直接|手动|手|随意)?(?:修改|改|动|删|提交|编辑|使用|用|引入|推送)/,
  /(?<!\p{L})(?:никогда|нельзя|запрещ\p{L}+|избега\p{L}+|ни в коем случае|не (?:долж\p{L}+|следует|допуска\p{L}+|(?!забу|забыв)\p{L}+(?:ть|ти|й|йте|ите|ьте|и)(?:ся|сь)?))(?!\p{L})/u,
  /^(?:❌|🚫|⛔)/u,
];

/** A heading or lead-in under which each item is a thing not to do. */
const LISTS_PROHIBITIONS =
  /^(?:(?:do not|don't|never|avoid)(?: do| ever)?(?: this| these| the following)?|don'?ts|do nots|prohibitions?|forbidden.*|prohibited.*|off[- ]limits|anti-?patterns?.*|what (?:not to do|to avoid)|.*(?:to avoid|must not|must never|should not|should never)|.*(?:禁止|严禁|禁忌|红线).*|不要做?.{0,3}|запрет.*|запрещ.*|нельзя|никогда|избегайте|(?:что|чего) (?:не|нельзя) .*|не делать)$/;
const LONGEST_TITLE = 60;

function plain(text: string): string {
  return text
    .replace(/`[^`]*`/g, 'code')
    .replace(/[*_]/g, '')
    .replaceAll('’', "'")
    .toLowerCase();
}

/** `text` is one rule or line, as Markdown; a list marker may lead it. */
export function isProhibition(text: string): boolean {
  const words = plain(text).replace(/^(?:[^\p{L}❌🚫⛔]|\[x\])+/u, '');
  return FORBIDS.some((pattern) => pattern.test(words));
}

/** Whether a heading or lead-in such as "Never" turns the items under it into prohibitions. */
export function listsProhibitions(title: string): boolean {
  if (title.length > LONGEST_TITLE) return false;
  const words = plain(title).match(/[\p{L}'-]+/gu) ?? [];
  return LISTS_PROHIBITIONS.test(words.join(' '));
}

/** Such a heading or lead-in, if the statement is an item under one. */
export function prohibitionOver({ item, parent, section }: Statement): string | undefined {
  const title = parent?.text ?? section.title;
  return item !== undefined && listsProhibitions(title) ? title : undefined;
}

export function isUnderProhibition(statement: Statement): boolean {
  return prohibitionOver(statement) !== undefined;
}

/** Whether the statement forbids something, by its own words or by where it stands. */
export function forbids(statement: Statement): boolean {
  if (statement.introduces && listsProhibitions(statement.text)) return false;
  return isProhibition(statement.text) || isUnderProhibition(statement);
}
