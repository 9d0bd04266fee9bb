// The edit that adds one rule to a document, in the style of its lists.
import type { List, RootContent } from 'mdast';
import { type Document, spanOf } from '../../markdown/document.js';
import { says } from '../../language/cues.js';
import { isProhibition, listsProhibitions } from '../../language/prohibition.js';
import { isGeneralTitle } from '../../language/statements/scope.js';
import { type Section, sectionsOf, statementsOf } from '../../language/statements/statements.js';
import type { Edit } from '../../text/edits.js';
import { lineEnd } from '../../text/lines.js';
import { generatedSpans } from '../../markdown/generated.js';

const MARKER = /^(?:([-*+])|(\d+)([.)]))([ \t]{1,4})?/;

export function addToSection(document: Document, section: Section, lesson: string): Edit {
  const { text } = document;
  const eol = lineEnd(text);
  const generated = generatedSpans(text);
  const blocks = section.blocks.filter((block) =>
    generated.every(({ start, end }) => spanOf(block).start < start || spanOf(block).start >= end),
  );
  const list = blocks.findLast((block): block is List => block.type === 'list' && takes(section, block, lesson));
  if (list) return after(text, list, `${list.spread ? eol : ''}${eol}${nextMarker(text, list)}${lesson}`);

  const last = blocks.findLast(({ type }) => type !== 'thematicBreak' && type !== 'html' && type !== 'definition');
  if (last?.type === 'paragraph' && isOneRuleALine(document, last)) return after(text, last, `${eol}${lesson}`);
  const item = `${usualMarker(document)}${lesson}`;
  // After a list that is about something else, a bullet would become part of it.
  const top = section.heading ?? blocks.find(({ type }) => type === 'yaml');
  const anchor = !last || (last.type === 'list' && !last.ordered) ? top : last;
  if (!anchor) return { start: 0, end: 0, text: `${item}${eol}${text.trim() === '' ? '' : eol}` };
  const isTight = /^[ \t]*(?:\r\n|\r(?!\n)|\n)[ \t]*\S/.test(text.slice(spanOf(anchor).end, spanOf(anchor).end + 200));
  return after(text, anchor, `${eol}${eol}${item}${isTight ? eol : ''}`);
}

export function addSection(document: Document, title: string, lesson: string): Edit {
  const { text } = document;
  const eol = lineEnd(text);
  const depths = sectionsOf(document).flatMap(({ heading, isTitle }) => (heading && !isTitle ? heading.depth : []));
  const heading = `${'#'.repeat(depths.length > 0 ? Math.min(...new Set(depths)) : 2)} ${title}`;
  const gap = text === '' || text.endsWith(eol + eol) ? '' : text.endsWith(eol) ? eol : eol + eol;
  return {
    start: text.length,
    end: text.length,
    text: `${gap}${heading}${eol}${eol}${usualMarker(document)}${lesson}${eol}`,
  };
}

/** Not a procedure, and not a list whose lead-in narrows or negates its items. */
function takes({ title, statements }: Section, list: List, lesson: string): boolean {
  if (list.ordered && says(title, '<procedureTitle>')) return false;
  const leadIn = statements.find((statement) => statement.list === list)?.parent?.text;
  if (leadIn === undefined) return true;
  return listsProhibitions(leadIn) ? isProhibition(lesson) : isGeneralTitle(leadIn);
}

/** At the end of the block's last line, so that trailing spaces stay where they were. */
function after(text: string, block: RootContent, addition: string): Edit {
  let at = spanOf(block).end;
  while (at > 0 && /\s/.test(text.charAt(at - 1))) at -= 1;
  while (at < text.length && !'\r\n'.includes(text.charAt(at))) at += 1;
  return { start: at, end: at, text: addition };
}

function nextMarker(text: string, list: List): string {
  const [before, last] = [list.children.at(-2), list.children.at(-1) ?? list];
  const markerOf = (node: RootContent): string[] =>
    MARKER.exec(text.slice(spanOf(node).start, spanOf(node).start + 16)) ?? [];
  const [, bullet, number, delimiter, space = ' '] = markerOf(last);
  const indent = ' '.repeat((last.position?.start.column ?? 1) - 1);
  // Some number every item "1.".
  const step = before && markerOf(before)[2] === number ? 0 : 1;
  return `${indent}${bullet ?? `${Number(number) + step}${delimiter}`}${space}`;
}

function usualMarker({ text, tree }: Document): string {
  const list = tree.children.find((block): block is List => block.type === 'list' && !block.ordered);
  return list ? nextMarker(text, list) : '- ';
}

function isOneRuleALine(document: Document, paragraph: RootContent): boolean {
  const statements = statementsOf(document);
  return statements.every(({ list }) => !list) && statements.filter((each) => each.paragraph === paragraph).length > 1;
}
