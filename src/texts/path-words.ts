// The part of a word that could be a path of the repository.
import { OWN_FOLDER } from '../instructions/hosts.js';
import type { Span } from '../text/edits.js';
import { hasFileExtension } from '../text/file-kinds.js';

export interface Written extends Span {
  /** With forward slashes. A leading `./`, `../` or `/` and a trailing slash are kept. */
  path: string;
  /** What follows, where `path` is the folder with which a pattern starts: `*.ts` in `src/*.ts`, `<area>/` in `src/<area>/`. */
  pattern?: string;
  /** It follows a variable for the folder of a skill or a plugin. */
  isInOwnFolder?: boolean;
}

const LONGEST = 300;
/** What no path in running text holds. Chinese puts no space around a path, so its letters end one too. */
const WORD = /[^\s`'"“”‘’«»|;,=&!—–→←\u2500-\u259F\u3000-\u9FFF\uFF00-\uFFEF]+/g;
/** `:12`, `:3-9`, `#L3`, `::test_total`, `:render()`. */
const PLACE_IN_FILE = /(?<=[\w/])(?::[:\w].*|#.*|:)$/;
const SEPARATOR = /[/\\]|\.\w/;
const WILDCARD = /[*?{<$%…]|\.\.\./;
const IN_OWN_FOLDER = new RegExp(`^(?:${OWN_FOLDER})/`);
const NO_PATH = /^[-~#]|^\/\/|^[./]+$|\/\/|[:>}|"'`;,=^\u2500-\u259F]/;

/** `span` as a whole, if it has the shape of a path. It may be a single plain word. */
export function pathIn(text: string, { start, end }: Span): Written | undefined {
  if (end - start > LONGEST) return undefined;
  const whole = text.slice(start, end);
  if (/^[a-z][\w+.-]*:(?:\/\/|\\)/i.test(whole)) return undefined;
  const variable = IN_OWN_FOLDER.exec(whole)?.[0];
  // `@/` is an alias for some folder of code, but before a document it is the root.
  const lead = variable?.length ?? /^@(?:\/(?=.*\.md$))?/.exec(whole)?.[0].length ?? 0;
  const word = whole.slice(lead).replace(PLACE_IN_FILE, '').replaceAll('\\', '/');
  // SvelteKit, Next.js and Remix have files such as `[...slug].ts` and `$id.tsx`.
  const wildcard = word.replace(/\[\.\.\./g, '[___').search(WILDCARD);
  const path = wildcard < 0 ? word : word.slice(0, word.lastIndexOf('/', wildcard) + 1);
  if (path === '' || NO_PATH.test(path)) return undefined;
  // After `@` it is a person, a package or an alias, unless it names a file.
  if (lead === 1 && (path.startsWith('/') || !hasFileExtension(path))) return undefined;
  return {
    path,
    start: start + lead,
    end: start + lead + path.length,
    ...(wildcard >= 0 && { pattern: word.slice(path.length) }),
    ...(variable && { isInOwnFolder: true }),
  };
}

/** The words in `span` that have a slash or a dot within them. */
export function pathWords(text: string, span: Span): Written[] {
  const words: Written[] = [];
  const part = text.slice(span.start, span.end);
  if (!SEPARATOR.test(part)) return words;
  for (const { 0: word, index } of part.matchAll(WORD)) {
    if (word.length > LONGEST || !SEPARATOR.test(word)) continue;
    const [from, to] = withoutPunctuation(word);
    const written = pathIn(text, { start: span.start + index + from, end: span.start + index + to });
    // Between a Latin word and a Chinese one, a slash means "or".
    const isEither = /^\w+\/$/.test(word) && /\p{L}/u.test(part[index + word.length] ?? '');
    if (written && !isEither && /[/.]/.test(written.path)) words.push(written);
  }
  return words;
}

/** Brackets stay where they pair up within the word, as in `app/(shop)/[id].tsx`. */
function withoutPunctuation(word: string): [number, number] {
  let from = /^(?:\((?![\w-]+\)\/)|\[(?![\w.-]+\][./])|\w+\((?![\w-]+\)\/))*/.exec(word)?.[0].length ?? 0;
  let to = word.length;
  const isUnpaired = (open: string, close: string): boolean =>
    word[to - 1] === close && word.slice(from, to).split(close).length > word.slice(from, to).split(open).length;
  const endsSentence = (): boolean => /[:?]/.test(word[to - 1] ?? '') || (word[to - 1] === '.' && word[to - 2] !== '.');
  while (to > from && (endsSentence() || isUnpaired('(', ')') || isUnpaired('[', ']'))) to -= 1;
  if (word[from] === '<' && word[to - 1] === '>' && !word.slice(from + 1).includes('<'))
    [from, to] = [from + 1, to - 1];
  return [from, to];
}

/** Without the `./` or `../` at its start and the slash at its end. */
export function bareOf(path: string): string {
  return path.replace(/^(?:\.\.?\/)+|\/$/g, '');
}

/** Undoes the percent escapes that are well formed. */
export function decodeLink(text: string): string {
  return text.replace(/(?:%[0-9a-f]{2})+/gi, (escapes) => Buffer.from(escapes.replaceAll('%', ''), 'hex').toString());
}
