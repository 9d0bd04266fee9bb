// The rules that hold for all the code under a text's folder: a ban on a name, and a limit on the length of a file.
import { says } from '../language/cues.js';
import { startsWithCross } from '../language/marks.js';
import { isProhibition, listsProhibitions } from '../language/prohibition.js';
import { hasFileExtension } from '../text/file-kinds.js';
import { nameOf } from '../text/paths.js';
import type { Text } from '../texts/index.js';
import { constructOf, DIRECTIVE } from './constructs.js';
import type { Reading, Sentence, Slot } from './sentences.js';

/** An option, a path, an expression, a file's ending, an attribute, a prefix, or a command with its arguments. */
const NO_NAME = /^[^\w@#.<$]|^\.\w+$|[=.]$|^(?!(?:as|await|const|export|from|import|new|raise|throw) )[\w-]+ [\w<.-]/;

export function codeRule(sentence: Sentence, { folder, path }: Text): Reading[] {
  const { slots, text, words, paragraph, lead, heading } = sentence;
  const title = lead ?? heading;
  const isUnderBan =
    title !== undefined && paragraph[0] === sentence && listsProhibitions(title.text) && !isProhibition(text);
  const banned = slots.map((slot) => bannedIn(slot, isUnderBan || startsWithCross(words)));
  // In "`now(utc)`, never `now()`", the right use starts as the wrong one does.
  const allowed = slots.flatMap(({ code }, index) => (banned[index]?.length ? [] : code));
  const names = banned.flat().filter((name) => !allowed.some((code) => code !== name && code.startsWith(name)));
  const limit = words.match(/\d{3,4}(?:[-–]\d+)?/g)?.find((each) => says(words.replace(each, '¤'), '<mostLines>'));
  const mostLines = Number(limit?.split(/[-–]/).at(-1));
  if (names.length === 0 && !mostLines) return [];
  // Tests are never looked at, so a rule for them is none.
  if ([words, lead?.words, heading?.words, nameOf(path)].some((each) => says(each ?? '', '<forTests>'))) return [];
  const shown = isUnderBan ? [title, sentence] : [sentence];
  return [{ kind: 'rule', files: [], scope: folder, shown, ...(mostLines ? { mostLines } : { names }) }];
}

/** `isListed`: it stands under "Never" or after a cross, where an item may be the bare name. */
function bannedIn({ code, words }: Slot, isListed: boolean): string[] {
  if (says(words, '<narrowed>')) return [];
  const order = isListed && !says(words, '<notToUse>') ? words.replace(/^[^\p{L}¤§]*/u, 'never ') : words;
  return code.flatMap((written) => {
    const name = written.replace(/^(?:\/\/|#) /, '');
    // Nobody writes "prefer `unknown` over `any`" of one place alone.
    if (constructOf(name) || DIRECTIVE.test(name)) return says(order, '<notToUse>|<disliked>') ? name : [];
    if (!/[a-z]{2}/i.test(name) || NO_NAME.test(name) || hasFileExtension(name)) return [];
    // `console.log/warn` is read as its first.
    return says(order, '<notToUse>') ? withoutArguments(name).replace(/(?<=\.\w+)\/[\w/]+$/, '') : [];
  });
}

/** `parse()` and `parse(...)` stand for any call, while `String(error)` is one use among harmless ones. */
export function withoutArguments(code: string): string {
  return code.replace(/^([^(]+\()(?:[\w, ]*"?[.…]+"?)?\)?;?$/, '$1').replace(/\[(?:[A-Z]|\.+)\]$/, '[');
}
