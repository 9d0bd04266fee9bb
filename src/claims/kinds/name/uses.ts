// Where code uses a name, in any language: the name stands there as a word, outside a comment.
import { groupedBy } from '../../../text/groups.js';
import { onceForEach } from '../../../text/once.js';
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
const LABEL = String.raw`(?<![\w-])EXACT(?![\w-])`;
const QUOTED = String.raw`["'\`]NAME["'\` ]`;
/** Libraries for command lines differ in all but their vocabulary. A decorator stands on the line before. */
const COMMAND = [
  String.raw`(?:command|cmd|parser|\bUse:|\bcase|\bwhen|\bdesc|\bverb|signature|argv)[^\n]{0,30}${QUOTED}`,
  String.raw`(?:commands?|cmd)::NAME\b`,
  String.raw`(?:command|group).*\n\s*(?:(?:async )?def NAME\b|name: +${QUOTED})`,
].join('|');

const USAGES: Record<Sort, Usage> = {
  symbol: {},
  module: { proof: String.raw`(?<![\w.])EXACT(?!\w)` },
  label: { proof: LABEL },
  route: { use: String.raw`[/"'\`]NAME(?![\w.-])`, proof: String.raw`["'\`]EXACT(?!/?[\w.-])` },
  flag: { proof: String.raw`--EXACT(?![\w-])|(?:flag|opt|arg|long|\bfs\.).*(?:${QUOTED}|\n\s*(?:pub )?NAME:)` },
  subcommand: { proof: COMMAND },
  task: {
    files: /gradle|buildSrc|build-logic|rake|tasks/i,
    proof: String.raw`(?:task|namespace).*${WORD}|\bval NAME by`,
  },
  crate: { files: /Cargo\.toml$/, use: LABEL, proof: 'name *= *"EXACT"' },
  service: { files: /compose[^/]*\.ya?ml$|(?:^|\/)compose\/[^/]+\.ya?ml$/, use: String.raw`^ +["']?EXACT["']?:` },
  dependency: {},
};

const COMMENT_LINE = /^\s*(?:\/\/|\/\*|\*(?:\s|\/|$)|#(?:\s|#|$)|<!--|-- )/;
/** A longer line is generated. It keeps a name alive, but proves nothing. */
export const LONGEST_LINE = 400;
/** One pattern for more words than this is slower than looking up each word of the text. */
const FEW_WORDS = 300;
/** So many of a file's lines tell what a name was. */
const MOST_LINES = 10;

const canHold = (path: string, { sort }: Name): boolean => USAGES[sort].files?.test(path) ?? true;

/** For each sort that is known by the line around it, a test for "these lines may prove some name". */
export const SORTS_BY_LINE = (['flag', 'subcommand', 'task', 'crate', 'service'] as const).map((sort) => {
  const { files, use = WORD, proof = use } = USAGES[sort];
  const pattern = new RegExp(proof.replace(/NAME|EXACT/g, '[\\w:.-]+'), 'im');
  return { sort, isIn: (path: string, lines: string) => files?.test(path) !== false && pattern.test(lines) };
});

/** Without its comment, as far as the line itself shows. An example of settings shows the optional ones as comments. */
export function codeOf(line: string, path: string): string {
  if (/\.(?:example|sample|template|dist)\b/.test(path)) return line;
  return COMMENT_LINE.test(line) ? '' : line.replace(/\s(?:\/\/|#) [^"'`]*$/, '');
}

const escaped = (word: string): string => word.replace(/[^\w-]/g, '\\$&');

const patternsOf = onceForEach((name: Name) => {
  const { use = WORD, proof = use } = USAGES[name.sort];
  const values = { NAME: `(?:${spellingsOf(name).map(escaped).join('|')})`, EXACT: escaped(name.name) };
  const compiled = (source: string): RegExp =>
    new RegExp(
      source.replace(/NAME|EXACT/g, (slot) => values[slot as keyof typeof values]),
      name.sort === 'symbol' || name.sort === 'module' ? 'm' : 'im',
    );
  // `sync` is in any code, so as a subcommand it lives only where it is declared as one.
  const isPlainCommand = name.sort === 'subcommand' && /^[a-z]+$/.test(name.name);
  return { use: compiled(isPlainCommand ? proof : use), proof: compiled(proof) };
});

/** The longest run of letters in each spelling, by which a search finds the lines to look at. */
const anchorsOf = (name: Name): string[] =>
  spellingsOf(name).map((each) =>
    each
      .toLowerCase()
      .split(/\W/)
      .reduce((a, b) => (b.length > a.length ? b : a)),
  );

/** Returns a function that gives those of `names` that a file uses, or with `proof` shows to be meant, and their lines. */
export function finderOf(
  names: readonly Name[],
  level: 'use' | 'proof',
): (path: string, text?: string) => Map<Name, string[]> {
  const anchored = names.flatMap((name) => [...new Set(anchorsOf(name))].map((anchor) => ({ anchor, name })));
  const byAnchor = groupedBy(anchored, ({ anchor }) => anchor);
  const words = byAnchor.size > FEW_WORDS ? /\w+/g : new RegExp(`\\b(?:${[...byAnchor.keys()].join('|')})\\b`, 'gi');
  const most = level === 'use' ? 1 : MOST_LINES;
  return (path, text = '') => {
    const found = new Map<Name, string[]>();
    for (const { 0: word, index } of byAnchor.size > 0 ? text.matchAll(words) : []) {
      for (const { name } of byAnchor.get(word.toLowerCase()) ?? []) {
        const known = found.get(name) ?? [];
        if (known.length === most || !canHold(path, name) || (name.sort === 'symbol' && word !== name.name)) continue;
        const above = text.slice(Math.max(0, index - LONGEST_LINE), index).split('\n');
        const whole = `${above.pop()}${text.slice(index, index + LONGEST_LINE).split(/\r?\n/, 1)[0]}`;
        const line = whole.length >= LONGEST_LINE ? whole : codeOf(whole, path);
        if (
          !line.includes(word) ||
          !patternsOf(name)[level].test(`${codeOf(above.pop() ?? '', path).trimEnd()}\n${line}`)
        )
          continue;
        if (level === 'use' ? hasItsNamespace(name, text) : line.length < LONGEST_LINE)
          found.set(name, [...known, line]);
      }
    }
    return found;
  };
}

/** `Shop.Telemetry` lives on in a file that has both words, as in `namespace Shop` and `class Telemetry`. */
function hasItsNamespace({ sort, name }: Name, text: string): boolean {
  return sort !== 'module' || name.split('.').every((part) => new RegExp(`\\b${part}\\b`).test(text));
}
