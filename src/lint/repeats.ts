// Pairs of statements on one topic, in a file or its ancestors: what `duplicate-rule` and `conflicting-rules` share.
import type { List } from 'mdast';
import { ancestry } from '../instructions/ancestors.js';
import type { InstructionFile } from '../instructions/discover.js';
import { type Document, parseMarkdown } from '../markdown/document.js';
import { generatorAt } from '../markdown/generated.js';
import { isUnspaced } from '../language/alphabets.js';
import { says } from '../language/cues.js';
import { isProhibition, isUnderProhibition } from '../language/prohibition.js';
import { type Gist, gistOf } from '../language/statements/gist.js';
import { headingsOver, holdsThroughout, isConditional } from '../language/statements/scope.js';
import { type Statement, statementsOf } from '../language/statements/statements.js';
import { locator } from '../text/lines.js';
import type { RuleContext } from './rule.js';

/** A statement, with the gist by whose topic it is filed. */
export interface IndexedStatement {
  statement: Statement;
  gist: Gist;
  line: number;
}

export interface Pair {
  file: InstructionFile;
  later: IndexedStatement;
  earlier: IndexedStatement;
  /** "line 4", or "AGENTS.md:4" for an ancestor. */
  place: string;
  inSameFile: boolean;
}

/** How many earlier statements on its topic one is compared with, which keeps the work linear. */
const COMPARED = 16;
const FIELD = /^[\p{L}* ]{1,24}[:：]/u;

const recordLists = new WeakMap<List, boolean>();
const topics = new WeakMap<Document, Map<string, IndexedStatement[]>>();

/** For each statement of `files`, the first earlier one on its topic that `matches` it. */
export function* pairsIn(
  { files, instructions }: RuleContext,
  matches: (earlier: IndexedStatement, later: IndexedStatement) => boolean,
): Iterable<Pair> {
  const ancestorsOf = ancestry(instructions);
  for (const file of files) {
    const ancestors = ancestorsOf(file);
    for (const [topic, statements] of topicsIn(file)) {
      const above = ancestors.flatMap((source) =>
        (topicsIn(source).get(topic) ?? []).slice(0, COMPARED).map((earlier) => ({ source, earlier })),
      );
      for (const [index, later] of statements.entries()) {
        const own = statements.slice(0, Math.min(index, COMPARED)).map((earlier) => ({ source: file, earlier }));
        const found = [...own, ...above].find(
          ({ earlier }) => matches(earlier, later) && areComparable(earlier, later),
        );
        if (!found) continue;
        const { source, earlier } = found;
        const place = source === file ? `line ${earlier.line}` : `${source.path}:${earlier.line}`;
        yield { file, later, earlier, place, inSameFile: source === file };
      }
    }
  }
}

export function inOneList({ statement: a }: IndexedStatement, { statement: b }: IndexedStatement): boolean {
  return a.list !== undefined && a.list === b.list;
}

/** A step may rightly come twice in a procedure, and a caption or an option under each of several commands. */
function areComparable(earlier: IndexedStatement, later: IndexedStatement): boolean {
  if (!inOneList(earlier, later)) return isRule(earlier) && isRule(later);
  const { statement } = later;
  return isAbsolute(statement.text) || !(statement.list?.ordered || isFieldOfARecord(statement));
}

/** In "Tool: a", "Input: 1", "Tool: a", "Input: 2", the repeat belongs with the item after it. */
function isFieldOfARecord({ text, list, section }: Statement): boolean {
  if (!list || !FIELD.test(text)) return false;
  let found = recordLists.get(list);
  if (found === undefined) {
    const texts = new Set(section.statements.filter((each) => each.list === list).map((each) => each.text));
    const labels = [...texts].flatMap((each) => FIELD.exec(each)?.[0] ?? []);
    recordLists.set(list, (found = new Set(labels).size < labels.length));
  }
  return found;
}

function isAbsolute(text: string): boolean {
  return isProhibition(text) || says(text, '<obligation>');
}

function isRule({ statement, gist }: IndexedStatement): boolean {
  const { text, list, item } = statement;
  if (isConditional(statement)) return false;
  if (isAbsolute(text) || isUnderProhibition(statement)) return true;
  const isWhole = item !== undefined || /[.!。！]$/.test(text);
  return !list?.ordered && (says(text, '<imperative>') || (isWhole && lengthOf(gist) >= 3));
}

/** Under two headings of their own, such as "Frontend" and "Backend", the same words are two rules. */
export function shareScope({ statement: a }: IndexedStatement, { statement: b }: IndexedStatement): boolean {
  return holdsThroughout(a) || holdsThroughout(b) || headingsOver(a).join('\n') === headingsOver(b).join('\n');
}

/** In words; Chinese has about two characters to one. */
function lengthOf({ terms }: Gist): number {
  return terms.reduce((sum, term) => sum + (isUnspaced(term) ? term.length / 2 : 1), 0);
}

function topicsIn({ text }: InstructionFile): Map<string, IndexedStatement[]> {
  const document = parseMarkdown(text);
  let found = topics.get(document);
  if (found) return found;
  topics.set(document, (found = new Map()));
  const locate = locator(text);
  for (const statement of statementsOf(document)) {
    if (statement.introduces || statement.quoted || generatorAt(text, statement.span.start)) continue;
    const gist = gistOf(statement.text, isUnderProhibition(statement));
    if (lengthOf(gist) < 2) continue;
    const indexed = { statement, gist, line: locate(statement.span.start).line };
    if (!found.has(gist.topic)) found.set(gist.topic, []);
    found.get(gist.topic)?.push(indexed);
  }
  return found;
}
