// What each line of the file holds, as far as that decides where it can go.
import { visit } from 'unist-util-visit';
import { listingsIn } from '../../instructions/listings.js';
import { forbids, isProhibition } from '../../language/prohibition.js';
import { hasCue, withoutDescriptions } from '../../language/signposts.js';
import { statementsOf } from '../../language/statements/statements.js';
import { onceForEach } from '../../text/once.js';
import { everydayCalls } from './everyday.js';
import type { Source } from './source.js';

export type Trait =
  | 'fenced'
  | 'table'
  /** In a numbered list. */
  | 'step'
  /** In a tree, a list or a table of files. */
  | 'listing'
  /** In a shell sample. */
  | 'command'
  | 'everyday'
  /** It sets or describes a variable of the environment. */
  | 'setting'
  /** It shows or names source code. */
  | 'code'
  /** It does so, or speaks of code in words. */
  | 'technical'
  /** It names another document. */
  | 'reading'
  /** It speaks of how the agent works with people, or of commits, issues and pull requests. */
  | 'conduct'
  | 'git'
  | 'order'
  /** An absolute prohibition, or what is marked as important or as always required. */
  | 'firm'
  /** An order that is not about code, so that no file would bring it back. */
  | 'general';

/** The shares of a chapter's lines from which it counts as having a trait. */
export const SHARE = { some: 0.125, many: 0.25, most: 0.5 };

const SHELL = /^(?:(?:ba|z)?sh|(?:power)?shell|console|cmd|bat)$/i;
const NO_PROGRAM = /^(?:|md|markdown|te?xt)$/i;
/** An identifier, a call, a tag, or a path that is not of a document or of an agent's settings. */
const CODE =
  /\b[a-z]+[A-Z][a-z]|[a-zA-Z]_[a-zA-Z]|\w\(\)|::|`(?:[@<]|[A-Z]\w*[a-z]|[\w.]+\(|(?!\.|docs\/)[\w@-]+[./][^`\s]*(?<!\.md)`)|\w\.(?:[jt]sx?|py|go|rs)\b/;
const GIT_COMMAND = /\b(?:git|gh) [a-z]|--no-verify/;
const SETTING = /^\W*(?:export )?[A-Z][A-Z\d]*_[A-Z\d_]+(?:=|`)/;
/** A longer description that names a command does not tell anyone to run it. */
const LONGEST_REMARK = 240;

export const traitsOf = onceForEach((source: Source): Record<Trait, Set<number>> => {
  const { document, lines, linesOf, lineAt } = source;
  const fenced = new Map<number, string>();
  const tables: number[] = [];
  const steps: number[] = [];
  visit(document.tree, (node) => {
    if (node.type === 'code') for (const line of linesOf(node)) fenced.set(line, node.lang ?? '');
    if (node.type === 'list' && node.ordered) steps.push(...linesOf(node));
    if (node.type === 'table') tables.push(...linesOf(node));
  });
  const fencedIn = (test: (language: string) => boolean): number[] =>
    [...fenced].flatMap(([line, language]) => (test(language) ? line : []));
  const linesWith = (test: (text: string) => boolean): number[] =>
    [...lines.keys()].filter((line) => test(lines[line] ?? ''));
  const proseWith = (test: (text: string) => boolean): number[] => linesWith(test).filter((line) => !fenced.has(line));

  const statements = [
    ...statementsOf(document).map((statement) => ({
      lines: linesOf(statement.span),
      text: statement.text,
      // `forbids` leaves a lead-in such as "Never:" to its items, which may be bare paths.
      isBan: forbids({ ...statement, introduces: false, text: withoutDescriptions(statement.text) }),
    })),
    ...tables.map((line) => ({ lines: [line], text: lines[line] ?? '', isBan: isProhibition(lines[line] ?? '') })),
  ];
  const firm = statements.filter(({ text, isBan }) => (isBan && hasCue(text, 'emphasis')) || hasCue(text, 'warning'));
  const orders = statements.filter((each) => each.isBan || firm.includes(each) || hasCue(each.text, 'order'));
  const tales = statements.filter((each) => each.text.length > LONGEST_REMARK && !orders.includes(each));
  const told = new Set(tales.flatMap((each) => each.lines));
  const code = new Set([
    ...fencedIn((each) => !NO_PROGRAM.test(each) && !SHELL.test(each)),
    ...linesWith((text) => CODE.test(text.replace(/\S+\.md\b|https?:\S+|mcp__\S+/g, ''))),
  ]);
  // Beside an identifier, a "task" or a "commit" is as often the product's.
  const wordsWith = (test: (text: string) => boolean): Set<number> =>
    new Set(proseWith(test).filter((line) => !code.has(line)));
  // In a long paragraph, the rule and its subject must stand in one clause.
  const isGeneral = ({ text, lines: own }: (typeof orders)[number]): boolean =>
    text
      .split(/(?<=[.;!]\W|[。；])/)
      .filter((clause) => hasCue(clause, 'beyondCode') || GIT_COMMAND.test(clause))
      .some((clause) => isStressed(clause) || (hasCue(clause, 'order') && !own.some((line) => code.has(line))));
  return {
    fenced: new Set(fenced.keys()),
    listing: new Set(listingsIn(document).flatMap(linesOf)),
    command: new Set(fencedIn((each) => SHELL.test(each))),
    table: new Set(tables),
    step: new Set(steps),
    everyday: new Set(
      everydayCalls(source)
        .flatMap(({ program }) => lineAt(program.start))
        .filter((line) => !told.has(line)),
    ),
    setting: new Set(linesWith((text) => SETTING.test(text))),
    code,
    technical: new Set([...code, ...linesWith((text) => /`\w/.test(text) || hasCue(text, 'programming'))]),
    git: new Set([...linesWith((text) => GIT_COMMAND.test(text)), ...wordsWith((text) => hasCue(text, 'git'))]),
    reading: wordsWith((text) => /\.mdc?\b/.test(text)),
    conduct: wordsWith((text) => hasCue(text, 'conduct')),
    order: new Set(orders.flatMap((each) => each.lines)),
    firm: new Set(firm.flatMap((each) => each.lines.slice(0, 1))),
    general: new Set(orders.flatMap((each) => (isGeneral(each) ? each.lines.slice(0, 1) : []))),
  };
});

const isStressed = (clause: string): boolean => hasCue(clause, 'emphasis') || hasCue(clause, 'warning');

/** The share of the lines that have all these traits. */
export function shareOf(source: Source, lines: readonly number[], ...traits: Trait[]): number {
  const having = lines.filter((line) => traits.every((trait) => traitsOf(source)[trait].has(line)));
  return source.sizeOf(having) / Math.max(1, source.sizeOf(lines));
}
