// GNU make's functions on text, for arguments that are already expanded.
import { posix } from 'node:path';

/** Stands for text that only running make would give. */
export const UNKNOWN = '\uE001';

export const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

const eachWord = (text: string, change: (word: string) => string): string => wordsOf(text).map(change).join(' ');

/** What `%` stands for when `word` fits `pattern`. */
function stemOf(pattern: string, word: string): string | undefined {
  const at = pattern.indexOf('%');
  if (at < 0) return pattern === word ? '' : undefined;
  const [prefix, suffix] = [pattern.slice(0, at), pattern.slice(at + 1)];
  const fits = word.length >= pattern.length - 1 && word.startsWith(prefix) && word.endsWith(suffix);
  return fits ? word.slice(at, word.length - suffix.length) : undefined;
}

function patsubst(pattern = '', replacement = '', text = ''): string {
  return eachWord(text, (word) => {
    const stem = stemOf(pattern.trim(), word) ?? (word.includes(UNKNOWN) ? UNKNOWN : undefined);
    return stem === undefined ? word : replacement.trim().replace('%', () => stem);
  });
}

function filter(patterns: string, text: string, keeps: boolean): string {
  const all = wordsOf(patterns);
  const [plain, wild] = [new Set(all), all.filter((pattern) => pattern.includes('%'))];
  const fits = (word: string): boolean =>
    plain.has(word) || wild.some((pattern) => stemOf(pattern, word) !== undefined);
  const isOpen = keeps && patterns.includes(UNKNOWN);
  return eachWord(text, (word) => (isOpen || word.includes(UNKNOWN) || fits(word) === keeps ? word : ''));
}

export const TEXT_FUNCTIONS: Record<string, (...args: string[]) => string> = {
  patsubst,
  subst: (from = '', to = '', text = '') => (from === '' ? text : text.split(from).join(to)),
  filter: (patterns = '', text = '') => filter(patterns, text, true),
  'filter-out': (patterns = '', text = '') => filter(patterns, text, false),
  addprefix: (prefix = '', text = '') => eachWord(text, (word) => prefix.trimStart() + word),
  addsuffix: (suffix = '', text = '') => eachWord(text, (word) => word + suffix.trim()),
  notdir: (text = '') => eachWord(text, (word) => word.slice(word.lastIndexOf('/') + 1)),
  dir: (text = '') =>
    eachWord(
      text,
      (word) => word.slice(0, word.lastIndexOf('/') + 1) || (word.includes(UNKNOWN) ? `${UNKNOWN}/` : './'),
    ),
  basename: (text = '') => eachWord(text, (word) => word.replace(/\.[^./]*$/, '')),
  strip: (text = '') => wordsOf(text).join(' '),
  sort: (text = '') => [...new Set(wordsOf(text))].sort().join(' '),
  firstword: (text = '') => wordsOf(text)[0] ?? '',
  lastword: (text = '') => wordsOf(text).at(-1) ?? '',
  word: (index = '', text = '') =>
    (index + text).includes(UNKNOWN) ? UNKNOWN : (wordsOf(text)[Number(index) - 1] ?? ''),
  abspath: (text = '') => eachWord(text, (word) => posix.normalize(word).replace(/(?<=.)\/$/, '')),
  realpath: (text = '') => eachWord(text, (word) => posix.normalize(word).replace(/(?<=.)\/$/, '')),
  info: () => '',
  warning: () => '',
  error: () => '',
};
