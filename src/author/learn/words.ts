// The words of a rule, and when two words, or two runs of them, mean the same.
import { type Gist, gistOf, isChinese, NOT, stemOf } from '../../language/statements/gist.js';
import { FUNCTION_WORDS } from '../../language/statements/words.js';

/** A project settles on one word of each line. */
const ALTERNATIVES = [
  'tabs spaces табы табуляция пробелы 空格',
  'english chinese russian английском китайском русском 英文 英语 中文 俄语',
  'npm pnpm yarn bun',
  'pip poetry uv conda',
  'utc local',
  'single double одинарные двойные',
  'camelcase snake_case kebab pascalcase',
  'rebase squash',
  'enable disable включайте отключайте 启用 禁用 开启 关闭',
  'include exclude',
  'allow forbid',
  'sync async synchronous asynchronous',
  'absolute relative абсолютные относительные 绝对 相对',
  'lowercase uppercase',
];
/** They add nothing to a rule that holds in general anyway. After a negation, only "any" does not. */
const EVERY = /^(?:every|each|кажд|每次|均|先)$/;
const ALL = /^(?:al|все|所有)$/;
const ANY = /^(?:any|люб|任何)$/;
/** "Never use X" is "no X". */
const USE = /^(?:us|использ|使用)$/;
/** From two up, as `gistOf` leaves them. */
const NUMBERS = 'two thre four fiv six seven eight nin ten'.split(' ');
/** A verb, with an adverb in Chinese. */
const LONGEST_VERB = 2;

let segmenter: Intl.Segmenter | undefined;
let alternatives: Set<string>[] | undefined;

/** Code keeps its backticks. */
export function wordsOf({ terms }: Gist): string[] {
  return terms.flatMap((term) => {
    if (!isChinese(term)) return /^[a-zа-я]+-[a-zа-я]+$/.test(term) ? term.split('-').map(stemOf) : inOneSpelling(term);
    segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
    return Array.from(segmenter.segment(term), ({ segment }) => segment);
  });
}

/** A number in digits, and a script with no `run`. */
function inOneSpelling(term: string): string {
  const number = NUMBERS.indexOf(term);
  if (number >= 0) return String(number + 2);
  return /^`(\d+)`$/.exec(term)?.[1] ?? term.replace(/^`(npm(?= run (?:test|start)[ `])|pnpm|yarn) run /, '`$1 ');
}

/** The words that carry a gist's meaning. A path counts as the same with or without backticks. */
export function contentWords(gist: Gist): Set<string> {
  const words = wordsOf(gist).filter((word) => word !== NOT && !FUNCTION_WORDS.has(word));
  return new Set(words.map((word) => word.replaceAll('`', '')));
}

/** Stems that are likely of one word: "indent" and "indentation", or the two aspects of a Russian verb. */
export function areAkin(a: string, b: string): boolean {
  if (a.length > b.length) return areAkin(b, a);
  if (a === b) return true;
  if (/^[a-z]{5,}$/.test(a)) return b.startsWith(a) && /^(?:at)?ion$|^ment$|^ur$/.test(b.slice(a.length));
  if (!/^[а-я]{3,}$/.test(a) || b.length - a.length > 3) return false;
  return b.startsWith(a.slice(0, Math.max(5, a.length - 2)));
}

export function areRivals(a: string, b: string): boolean {
  alternatives ??= ALTERNATIVES.map((line) => contentWords(gistOf(line)));
  return alternatives.some((words) => words.has(a) && words.has(b));
}

/** Sure enough to drop one of the two: the same words, with the verb before its object or after it. */
export function saySame(a: Gist, b: Gist): boolean {
  if (a.key === b.key) return true;
  if (a.negations !== b.negations) return false;
  const [ours, theirs] = [essentialsOf(a), essentialsOf(b)];
  if (ours.length !== theirs.length) return false;
  return wordOrders(ours).includes(theirs.join(' ')) || wordOrders(theirs).includes(ours.join(' '));
}

function essentialsOf(gist: Gist): string[] {
  const words = wordsOf(gist);
  const addsNothing = (word: string, index: number): boolean =>
    ANY.test(word) ||
    (USE.test(word) && words[index - 1] === NOT) ||
    (gist.negations === 0 && (EVERY.test(word) || (index === 0 && ALL.test(word))));
  return words.filter((word, index) => !addsNothing(word, index));
}

/** For "¬ edit generated files": itself, "generated files ¬ edit" and "¬ generated files edit". */
function wordOrders(words: readonly string[]): string[] {
  const start = words[0] === NOT ? 1 : 0;
  const orders = [words];
  // "Review tests" and "test reviews": only the order tells which is the verb.
  if (words.length - start === 2 && /^[a-z]/.test(words[start] ?? '')) return [words.join(' ')];
  const longest = isChinese(words[start] ?? '') ? LONGEST_VERB : 1;
  for (let end = start + 1; end <= start + longest; end++) {
    const [negation, verb] = [words.slice(0, start), words.slice(start, end)];
    // An object ends at the first function word, so "lint before build" never becomes "before build lint".
    for (let at = end; at < words.length && isOfAnObject(words[at] ?? ''); at++) {
      const [object, rest] = [words.slice(end, at + 1), words.slice(at + 1)];
      orders.push([...object, ...negation, ...verb, ...rest], [...negation, ...object, ...verb, ...rest]);
    }
  }
  return orders.map((order) => order.join(' '));
}

function isOfAnObject(word: string): boolean {
  return word !== NOT && (!FUNCTION_WORDS.has(word) || /^(?:fil|файл|文件)$/.test(word));
}
