// Whether a text says that a command is run from the root. A wrong yes blocks a good command, so any sign of another
// place makes it a no.
import type { Document } from '../../markdown/document.js';
import { type Passage, passageAt } from '../../markdown/passages.js';

const WHOLE = '(?:repo(?:sitory)?|monorepo|workspace|project|checkout)';
/** "From the repo root", but not "in the root layout" or "at the root of the package". */
const AT_ROOT = new RegExp(
  [
    `\\b(?:from|at|in) (?:the )?(?:${WHOLE}(?:'s)? )?(?:root|top[- ]level)(?: (?:dir|directory|folder|level))?` +
      `(?: of (?:the|this) ${WHOLE})?(?= *(?:$|[,:()§—–]|- |(?:with|using|via|run|use|you)\\b))`,
    `^(?:${WHOLE} )?root(?:[- ]level)? (?:commands|scripts)(?=:?$)`,
    `(?:^|(?<=\\())${WHOLE} root(?=:?$|\\))`,
    '(?:在|从)(?:仓库|项目)?根目录[下中]?',
    '(?:из корня|в корне)(?: (?:репозитория|проекта|монорепозитория))?(?= *(?:$|[,:()§—]|запус|выполн))',
  ].join('|'),
);
const ABOUT_RUNNING = /\b(?:run|execut(?:e|ed)|invoked?|commands)\b|运行|执行|命令|запус|выполн|команд/;
/** Nothing but commands and the words that join them. */
const ONLY_COMMANDS = /^(?:[^\p{L}]|\b(?:and|use|all|always)\b)*$/u;
/** A denial, an exception, or a choice of places. */
const HEDGE =
  /\b(?:not|never|no|avoid|unless|except|or|most|some|usually|also|if|instead|others?|otherwise|rest)\b|n't|[不别勿或除]|(?<!\p{L})(?:не|или|кроме|если)(?!\p{L})/u;
const ANOTHER_PLACE =
  /\b(?:from|in|inside|within|under|into|cd|there|here|(?:sub-?)?(?:directory|folder|package)|packages|workspaces|apps?)\b|目录|子包|(?<!\p{L})(?:из|в|внутри)(?!\p{L})/u;
const CLAUSE_END = /[.!?;](?=\s|$)|[。；]|\b(?:then|but|while|whereas)\b/;
/** How far around a command its own passage is read. */
const REACH = 1000;

export function isPlacedAtRoot(document: Document, offset: number): boolean {
  const passage = passageAt(document, offset);
  if (!passage) return false;
  const at = offset - passage.start;
  const source = passage.node.type === 'code' ? document.text.slice(passage.start, passage.end) : passage.prose;
  const [before, after] = [source.slice(Math.max(0, at - REACH), at), source.slice(at, at + REACH)];
  const own = passage.node.type === 'code' ? commentsOn(before, after) : [clauseAround(before, after)];
  // The nearest words that speak of any place decide.
  for (const text of own.map(plain)) {
    if (saysRoot(text)) return true;
    if (namesPlace(text)) return false;
  }
  if (passage.node.type !== 'code' && namesPlace(plain(before + after))) return false;
  const label = labelsOf(passage).find(namesPlace);
  if (label === undefined) return false;
  const [clause = '', another] = label.split(CLAUSE_END).filter(namesPlace);
  // "Run `pnpm install` from the root" speaks of that command alone.
  return another === undefined && !clause.includes('§') && !/\bthen\b/.test(label) && saysRoot(clause.trim());
}

/** What introduces the passage, nearest first. A heading further up than its own may cover other places too. */
function labelsOf({ row, leads, opening, headings }: Passage): string[] {
  const general = opening && /\b(?:commands|everything|these)\b|命令|команды/i.test(opening.prose) ? [opening] : [];
  return [...row, ...leads, ...general, ...headings.slice(0, 1)].map(({ prose }) => plain(prose.slice(-REACH)));
}

/** The comment on the command's line, and the nearest above it. One beyond a blank line no longer applies. */
function commentsOn(before: string, after: string): string[] {
  const comments = (text: string): string[] => text.match(/(?<=(?:^|\s)#) .*/gm) ?? [];
  const group = before.split(/\n\s*\n/).at(-1) ?? '';
  const above = group.split('\n').filter((line) => line.trimStart().startsWith('#'));
  const earlier = comments(before).filter((comment) => !saysRoot(plain(comment)));
  return [...comments(after.split('\n', 1)[0] ?? ''), ...comments(above.at(-1) ?? ''), ...earlier];
}

function clauseAround(before: string, after: string): string {
  return `${before.split(CLAUSE_END).at(-1)}${after.split(CLAUSE_END, 1)[0]}`;
}

function saysRoot(clause: string): boolean {
  const rest = clause.replace(AT_ROOT, ' ');
  if (rest === clause || HEDGE.test(rest) || namesPlace(rest)) return false;
  return ABOUT_RUNNING.test(rest) || ONLY_COMMANDS.test(rest);
}

function namesPlace(text: string): boolean {
  return AT_ROOT.test(text) || ANOTHER_PLACE.test(text);
}

function plain(text: string): string {
  return text
    .toLowerCase()
    .replace(/[*_#|]/g, '')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ')
    .trim();
}
