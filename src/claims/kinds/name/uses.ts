// Where code uses a name, in any language: the name stands there as a word, outside a comment.
import { isTestFile } from '../../../text/file-roles.js';
import { groupedBy } from '../../../text/groups.js';
import { onceForEach } from '../../../text/once.js';
import { escapeRegExp } from '../../../text/patterns.js';
import { COMPOSE_FILE, isManifest, isOwnFile } from './files.js';
import { type Name, type Sort, spellingsOf } from './name.js';

interface Usage {
  /** For a sort whose names are often everyday words, the only files that count. */
  files?: RegExp;
  /** What a line that uses the name matches, with NAME for any of its spellings. By default the whole word. */
  use?: string;
  /** What shows that a line meant this name, where a use may be a coincidence. EXACT stands for it as the text has it. */
  proof?: string;
}

const WORD = String.raw`(?<!\w)NAME(?!\w)`;
const WHOLE_LABEL = String.raw`(?<![\w-])EXACT(?![\w-])`;
const QUOTED = String.raw`["'\`]NAME["'\` ]`;
/** Libraries for command lines differ in all but their vocabulary. A decorator stands on the line before. */
const COMMAND = [
  String.raw`(?:command|cmd|parser|typer|\bUse:|\bcase|\bwhen|\bdesc |\bverb|signature =|argv)[^\n]{0,30}${QUOTED}`,
  String.raw`(?:commands?|cmd)::NAME\b`,
  String.raw`(?:command|group|^@.*(?:option|argument)).*\n\s*(?:(?:async )?def NAME\b|name: +${QUOTED})`,
].join('|');

/** `sync` is in any code, so as a subcommand it lives on only in a declaration, a branch or a table's key. */
const DISPATCH = String.raw`^\s*["']?NAME["']?(?:\)| =>|: \w+,$)|::NAME\b|^\)\n(?:async )?def NAME\b|\bname ?[=:] *${QUOTED}`;
/** A script that merely passes a flag to another program matches none of these. */
const FLAG = [
  String.raw`(?:flag|option|arg(?:v|ument|s\.|\b)|long|\bfs\.|\.on\(|\bcase|==)[^\n]{0,60}\n?\s*["'\`|](?:-\w,? )?-*NAME["'\` =]`,
  String.raw`\blong\b.*\n\s*(?:pub |var )?NAME:`,
  String.raw`^\s*(?:-\w ?\| ?)?--EXACT(?:=\*)? ?[)|]`,
].join('|');
/** `tags` is in any code too. As a flag it lives on with its dashes, or as a parameter with a type or a default. */
const FLAG_IN_USE = String.raw`-NAME(?!\w)|${WORD}(?<=[-_]\w+|\w{9})|\bNAME(?:: *(?:bool|str|int|Option|Annot|\{)| ?= ?(?:True|False))`;

const USAGES: Record<Sort, Usage> = {
  symbol: {},
  module: { proof: String.raw`(?<![\w.])EXACT(?!\w)` },
  label: { proof: String.raw`["'\`]EXACT["'\`]|^\s*(?:- )?EXACT *[:=]|(?:^\s*-|[:=]|--[\w-]+|^module) *EXACT$` },
  route: { use: String.raw`[/"'\`]NAME(?![\w.-])`, proof: String.raw`["'\`]EXACT(?!/?[\w.-])` },
  import: { use: String.raw`/NAME(?![\w-])`, proof: String.raw`["']EXACT["']` },
  flag: { use: `${FLAG}|${FLAG_IN_USE}`, proof: FLAG },
  subcommand: { use: `${COMMAND}|${DISPATCH}|${WHOLE_LABEL}(?<=[-:]\\w+)`, proof: COMMAND },
  task: {
    files: /gradle|buildSrc|build-logic|rake|tasks/i,
    proof: String.raw`(?:task|namespace).*${WORD}|\bval NAME by`,
  },
  package: { files: /(?:\.toml|package\.json|composer\.json)$/, use: WHOLE_LABEL, proof: '^ *"?name"? *[=:] *"EXACT"' },
  // Its binary may keep the name that it gave up.
  crate: {
    files: /Cargo\.toml$/,
    use: String.raw`(?<!(?:bin|lib)\]+\nname = ")${WHOLE_LABEL}`,
    proof: String.raw`(?<!(?:bin|lib)\]+\n)^name *= *"EXACT"`,
  },
  service: { files: COMPOSE_FILE, use: String.raw`^ +["']?EXACT["']?:` },
  // `yargs-parser` is not yargs.
  dependency: { use: String.raw`(?<![\w-])NAME(?![\w-])` },
};

const COMMENT_LINE = /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|#|$)|<!--|-- )/;
/** An article, and another word that prose has. SQL has the second too. */
const SENTENCE = [/(?<![^ ])(?:[Tt]he|an) \w/, / (?:is|are|be|by|its?|of|to|that|which|must|should|will) /];
/** A longer line is generated. It keeps a name alive, but proves nothing. */
export const LONGEST_LINE = 400;
/** One pattern for more words than this is slower than looking up each word of the text. */
const FEW_WORDS = 1000;
/** So many of a file's lines tell what a name was. */
const MOST_LINES = 10;

const canHold = (path: string, { sort }: Name): boolean =>
  sort === 'dependency' ? isOwnFile(path) || isManifest(path) : (USAGES[sort].files?.test(path) ?? true);

/** For each sort that is known by the line around it, a test for "these lines may prove some name". */
export const SORTS_BY_LINE = (['flag', 'subcommand', 'task', 'package', 'crate', 'service'] as const).map((sort) => {
  const { files, use = WORD, proof = use } = USAGES[sort];
  const pattern = new RegExp(proof.replace(/NAME|EXACT/g, '[\\w@/:.-]+'), 'im');
  return { sort, isIn: (path: string, lines: string) => files?.test(path) !== false && pattern.test(lines) };
});

/** Without its comment, as far as the line itself shows. An example of settings shows the optional ones as comments. */
export function codeOf(line: string, path: string): string {
  if (/\.(?:example|sample|template|dist)\b/.test(path) && /^\W*(?:export )?[\w.-]+["']? ?[=:]/.test(line)) return line;
  return COMMENT_LINE.test(line) ? '' : line.replace(/\s(?:\/\/|#) [^"'`]*$/, '');
}

const isExact = ({ sort }: Name): boolean => sort === 'symbol' || sort === 'module';

const patternsOf = onceForEach((name: Name) => {
  const { use = WORD, proof = use } = USAGES[name.sort];
  const values = { NAME: `(?:${spellingsOf(name).map(escapeRegExp).join('|')})`, EXACT: escapeRegExp(name.name) };
  const compiled = (source: string): RegExp =>
    new RegExp(
      source.replace(/NAME|EXACT/g, (slot) => values[slot as keyof typeof values]),
      isExact(name) ? 'm' : 'im',
    );
  return { use: compiled(use), proof: compiled(proof) };
});

/** Each place where a text has a spelling of one of `names`, by a search for the spelling's longest word. */
function placesOf(names: readonly Name[], exact: boolean): (text: string) => Generator<[Name, number]> {
  // One letter gets longer in lower case, which would shift the places.
  const fold = (words: string): string => (exact ? words : words.replaceAll('İ', 'I').toLowerCase());
  const spelled = names
    .filter((name) => isExact(name) === exact)
    .flatMap((name) => spellingsOf(name).map((spelling) => ({ name, spelling: fold(spelling) })));
  const longestWord = (spelling: string): string =>
    spelling.split(/\W/).reduce((a, b) => (b.length > a.length ? b : a));
  const byWord = groupedBy(spelled, ({ spelling }) => longestWord(spelling));
  const words = byWord.size > FEW_WORDS ? /\w+/g : new RegExp(`\\b(?:${[...byWord.keys()].join('|')})\\b`, 'g');
  return function* (text) {
    const folded = byWord.size > 0 ? fold(text) : '';
    for (const { 0: word, index } of folded.matchAll(words))
      for (const { name, spelling } of byWord.get(word) ?? [])
        if (folded.startsWith(spelling, index - spelling.indexOf(word))) yield [name, index];
  };
}

/** Returns a function that gives those of `names` that a file uses, or with `proof` shows to be meant, and their lines. */
export function finderOf(
  names: readonly Name[],
  level: 'use' | 'proof',
): (path: string, text?: string) => Map<Name, string[]> {
  const searches = [placesOf(names, true), placesOf(names, false)];
  return (path, text = '') => {
    const found = new Map<Name, string[]>();
    for (const search of searches) {
      for (const [name, index] of search(text)) {
        const known = found.get(name) ?? [];
        if (known.length === (level === 'use' ? 1 : MOST_LINES) || !canHold(path, name)) continue;
        const above = text.slice(Math.max(0, index - LONGEST_LINE), index).split('\n');
        const start = above.pop() ?? '';
        const [rest] = text.slice(index, index + LONGEST_LINE).split(/\r?\n/, 1);
        const whole = `${start}${rest}`;
        const line = whole.length < LONGEST_LINE ? codeOf(whole, path) : whole;
        const lines = `${codeOf(above.pop() ?? '', path).trimEnd()}\n${line}`;
        if (line.length <= start.length || !patternsOf(name)[level].test(lines)) continue;
        if (isInSentence(name, start, rest) || (level === 'use' && isToldOf(name, path, start, rest))) continue;
        if (level === 'use' ? hasItsNamespace(name, text) : line.length < LONGEST_LINE)
          found.set(name, [...known, line]);
      }
    }
    return found;
  };
}

/** A docstring, a message or a note in a data file tells of a name, as a comment does. */
function isInSentence({ sort }: Name, before: string, rest = ''): boolean {
  const around = before.replace(/^.*["{}=]/, '') + rest.replace(/["{}=].*/, '');
  return sort === 'symbol' && SENTENCE.every((words) => words.test(around));
}

/** A test's titles, mocks and data outlive what they tell of. A variable of the environment is used in quotes, though. */
function isToldOf({ sort, name }: Name, path: string, before: string, rest = ''): boolean {
  const open = before.replace(/(["'`])(?:(?!\1).)*\1/g, '');
  const isQuoted = /["'`]/.test(open) && !/\$\{[^}]*$/.test(open);
  const isKey = /^\s+$/.test(before) && /^\w+(?:: |=)["'\d]/.test(rest);
  return (isQuoted || isKey) && isTestFile(path) && (sort === 'symbol' || sort === 'import') && /[a-z]/.test(name);
}

/** `Shop.Telemetry` lives on in a file that has both words, as in `namespace Shop` and `class Telemetry`. */
function hasItsNamespace({ sort, name }: Name, text: string): boolean {
  return sort !== 'module' || name.split('.').every((part) => new RegExp(`\\b${part}\\b`).test(text));
}
