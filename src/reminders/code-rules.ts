// The rules that hold for all the code under a text's folder: a ban on a name, and a limit on length.
import { says, without } from '../language/cues.js';
import { startsWithCross } from '../language/marks.js';
import { isProhibition, listsProhibitions } from '../language/prohibition.js';
import { hasFileExtension } from '../text/file-kinds.js';
import { nameOf } from '../text/paths.js';
import type { Text } from '../texts/index.js';
import type { Limit } from './binding.js';
import { constructOf, DIRECTIVE } from './constructs.js';
import type { Reading, Sentence, Slot } from './sentences.js';

/** An option, a path, an expression, a file's ending, an attribute, a prefix, or a command with its arguments. */
const NO_NAME = /^[^\w@#.<$]|^\.\w+$|[=.]$|^(?!(?:as|await|const|export|from|import|new|raise|throw) )[\w-]+ [\w<.-]/;

const UNITS = { file: '<longestFile>', component: '<longestComponent>', function: '<longestFunction>' };

export function codeRule(sentence: Sentence, { folder, path }: Text): Reading[] {
  const { slots, text, words, paragraph, lead, heading } = sentence;
  const title = lead ?? heading;
  const isUnderBan =
    title !== undefined && paragraph[0] === sentence && listsProhibitions(title.text) && !isProhibition(text);
  const banned = slots.map((slot) => bannedIn(slot, isUnderBan || startsWithCross(words)));
  // In "`now(utc)`, never `now()`", the right use starts as the wrong one does.
  const allowed = slots.flatMap(({ code }, index) => (banned[index]?.length ? [] : code));
  const names = banned.flat().filter((name) => !allowed.some((code) => code !== name && code.startsWith(name)));
  const limits = limitsIn(words);
  if (names.length + limits.length === 0) return [];
  // Tests are never looked at, so a rule for them is none.
  if ([words, lead?.words, heading?.words, nameOf(path)].some((each) => says(each ?? '', '<forTests>'))) return [];
  const shown = isUnderBan ? [title, sentence] : [sentence];
  const bans = names.length > 0 ? [{ names, yieldsToComment: says(words, '<withReason>') }] : [];
  // Under a heading that names a folder, the rules are for that folder, unless it says "except".
  const named = heading?.slots.flatMap(({ subjects }) => subjects).find(({ form }) => form === 'folder');
  if (named && says(heading?.words ?? '', '<apartFrom>')) return [];
  const scope = named?.patterns[0] ?? folder;
  return [...bans, ...limits].map((sign) => ({ kind: 'rule', files: [], scope, shown, ...sign }));
}

/** Of a range, the upper end counts. */
function limitsIn(words: string): { limit: Limit }[] {
  return [...words.matchAll(/(?<![\d,])(?:\d+[-–])?([2-9]\d|\d{3,4})\b/g)].flatMap(({ 0: number, 1: lines, index }) => {
    const marked = `${words.slice(0, index)}¤${words.slice(index + number.length)}`;
    const unit = (Object.keys(UNITS) as Limit['unit'][]).find((each) => says(marked, UNITS[each]));
    return unit && !words.includes('§', index) ? { limit: { unit, lines: Number(lines) } } : [];
  });
}

/** `isListed`: it stands under "Never" or after a cross, where an item may be the bare name. */
function bannedIn({ code, words }: Slot, isListed: boolean): string[] {
  const order = isListed && !says(words, '<notToUse>') ? words.replace(/^[^\p{L}¤§]*/u, 'never ') : words;
  return code.flatMap((written) => {
    const name = written.replace(/^(?:\/\/|#) /, '');
    const isHabit = says(words.replace('¤', name), '<habit>') && !says(name, '<construct>');
    // Nobody writes "prefer `unknown` over `any`" of one place alone.
    if (constructOf(name) || DIRECTIVE.test(name)) {
      const isMeant = isHabit ? !isProhibition(order) : says(order, '<notToUse>|<disliked>');
      return isMeant && !says(without(words, '<noCondition>|<withReason>'), '<narrowed>') ? name : [];
    }
    if (says(words, '<narrowed>')) return [];
    if (!/[a-z]{2}/i.test(name) || NO_NAME.test(name) || hasFileExtension(name)) return [];
    // `console.log/warn` is read as its first.
    return says(order, '<notToUse>') ? withoutArguments(name).replace(/(?<=\.\w+)\/[\w/]+$/, '') : [];
  });
}

/** `parse()` and `parse(...)` stand for any call, while `String(error)` is one use among harmless ones. */
export function withoutArguments(code: string): string {
  return code.replace(/^([^(]+\()(?:[\w, ]*"?[.…]+"?)?\)?;?$/, '$1').replace(/\[(?:[A-Z]|\.+)\]$/, '[');
}
