// Which statements of a document are filler. Words that are empty alone can take a meaning from where they stand.
import type { List, RootContent } from 'mdast';
import { type Document, spanOf } from '../../src/instructions/markdown.js';
import { isGeneralTitle } from '../../src/instructions/statement-scope.js';
import { parentsOf, type Section, sectionsOf, type Statement } from '../../src/instructions/statements.js';
import { type Filler, fillerIn, isGeneric } from './text.js';

/** A heading or a paragraph that announces specimens, or a description of the project. */
const SHOWS_SPECIMENS =
  /\b(?:examples?|samples?|filler|vague|phrases|wordings?|features|benefits|highlights|roadmap|to-?do|changelog)\b|示例|例子|反例|废话|空话|特性|特点|优势|待办|пример|фраз|возможности|преимуществ/i;
const EXPLAINS_THE_LAST =
  /^(?:that is|that means|this means|in other words|for example|for instance|e\.g\.|i\.e\.|specifically|concretely|in practice|即|也就是|例如|比如|具体|то есть|например|а именно|это значит)/i;

export function fillerStatements(document: Document): Statement[] {
  return sectionsOf(document).flatMap((section) => {
    const empty = new Map<Statement, Filler>();
    for (const statement of section.statements) {
      const filler = statement.introduces || statement.quoted ? undefined : fillerIn(statement.text);
      if (filler) empty.set(statement, filler);
    }
    if (empty.size === 0 || (!section.isTitle && SHOWS_SPECIMENS.test(section.title))) return [];
    const lent = new Set([...openings(section, empty), ...steps(section, empty), ...specimens(document, section)]);
    const hasTopic = !section.isTitle && !namesNothing(section.title);
    return [...empty]
      .filter(([statement, filler]) => {
        if (!parentsOf(statement).every(({ text }) => namesNothing(text) && !SHOWS_SPECIMENS.test(text))) return false;
        return filler === 'persona' || !(lent.has(statement) || (filler === 'elliptic' && hasTopic));
      })
      .map(([statement]) => statement);
  });
}

function namesNothing(title: string): boolean {
  return isGeneralTitle(title) || isGeneric(title);
}

/** Statements that specifics follow: in the same paragraph or item, in the next block, or after "that is". */
function openings({ statements, blocks }: Section, empty: ReadonlyMap<Statement, Filler>): Statement[] {
  const following = new Map<RootContent, RootContent | undefined>(blocks.map((block, at) => [block, blocks[at + 1]]));
  return statements.filter((statement, index) => {
    const { paragraph, list, item } = statement;
    const next = statements[index + 1];
    if (next && !empty.has(next) && (next.paragraph === paragraph || EXPLAINS_THE_LAST.test(next.text))) return true;
    if (list) return !item || (item === list.children.at(-1) && following.get(list)?.type === 'code');
    const block = following.get(paragraph)?.type;
    return block === 'code' || block === 'table' || (block === 'list' && next !== undefined && !empty.has(next));
  });
}

/** In a numbered procedure, "test thoroughly" says when. A numbered list that is half filler is no procedure. */
function steps({ statements, title }: Section, empty: ReadonlyMap<Statement, Filler>): Statement[] {
  if (title !== '' && isGeneralTitle(title)) return [];
  const counts = new Map<List | undefined, number>();
  for (const { list } of empty.keys()) counts.set(list, (counts.get(list) ?? 0) + 1);
  return statements.filter(({ list }) => list?.ordered && (counts.get(list) ?? 0) * 2 < list.children.length);
}

/** The items of a list after a sentence such as "We reject phrases like these." */
function specimens({ text }: Document, { statements, blocks }: Section): Statement[] {
  const announced = new Set(
    blocks.filter((_, index) => {
      const before = blocks[index - 1];
      return before?.type === 'paragraph' && SHOWS_SPECIMENS.test(text.slice(spanOf(before).start, spanOf(before).end));
    }),
  );
  return statements.filter(({ list }) => list && announced.has(list));
}
