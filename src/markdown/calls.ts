// The commands that a document writes as code.
import type { Code } from 'mdast';
import type { Span } from '../text/edits.js';
import { plainSpaces } from '../text/encoding.js';
import { splitLines } from '../text/lines.js';
import { onceForEach } from '../text/once.js';
import { type Document, spanOf } from './document.js';
import { type Call, readCalls, trail } from '../shell/calls.js';
import type { Word } from '../shell/word.js';
import { codeSpansOf, type Passage, passagesOf } from './passages.js';
import { walk } from './walk.js';

const SHELL_TAG =
  /^(?:(?:ba|z|k|fi|da|c|nu)?sh|nu|shell(?:script)?|console|terminal|(?:ba)?sh(?:ell)?[-_]?session|cmd|bat(?:ch)?|dos|powershell|pwsh|ps1?|cli|commands?)?$/i;
/** In a block such a gap starts a description. A span has no columns, so before its task it is only a space. */
const WIDE_GAP = /(?:\t| {2})[ \t]{0,8}(?<=(?:^ {0,8}[a-z]{2,10}|\srun)[ \t]{1,10})/g;

/** Every call in a code span, or in a block that is untagged or meant for a shell, whatever its program and stance. */
export const callsIn = onceForEach(collect);

export function spanOfCall({ program, args }: Call): Span {
  return { start: program.start, end: args.at(-1)?.end ?? program.end };
}

/** Whether the block is meant for a shell, or has no tag. */
export function isShellBlock({ lang, value }: Code): boolean {
  const tag = /^[\w-]*/.exec(lang?.replace(/^\{\.?/, '') ?? '')?.[0] ?? '';
  return SHELL_TAG.test(tag) && !value.startsWith('#!/usr/bin/make');
}

function collect(document: Document): readonly Call[] {
  const text = plainSpaces(document.text);
  const all: Call[] = [];
  let entered: readonly Word[] = [];
  for (const passage of passagesOf(document)) {
    // A step of its own, "1. `cd web`", holds for the rest of the section.
    if (passage.node.type === 'heading') entered = [];
    for (const { source, start } of codeIn(passage, text)) {
      const calls = readCalls(source, start);
      for (const call of calls) all.push({ ...call, earlierCds: trail(entered, call.earlierCds) });
      const last = calls.at(-1);
      if (last?.program.text === 'cd')
        entered = trail(entered, [...last.earlierCds, ...last.cds, ...last.args.slice(0, 1)]);
      else if (last) entered = trail(entered, last.earlierCds);
    }
  }
  return all;
}

function codeIn(passage: Passage, text: string): { source: string; start: number }[] {
  const { node, start, end } = passage;
  if (node.type === 'code')
    return isShellBlock(node) ? [{ source: contentOf(node, text.slice(start, end)), start }] : [];
  const spans = node.type === 'html' ? codeSpansOf(passage) : [];
  walk(node, (part) => part.type === 'inlineCode' && spans.push(spanOf(part)));
  return spans.map((span) => ({ source: inlineContent(text.slice(span.start, span.end)), start: span.start }));
}

/** With spaces in place of the backticks, of a line break, and of the backslash before a pipe in a table. */
function inlineContent(source: string): string {
  return source
    .replace(/^`+|(?<!`)`+$|^<code>|<\/code>$|\\(?=\|)/g, (mark) => ' '.repeat(mark.length))
    .replace(/[\r\n][\s>]*/g, (gap) => '\v'.repeat(gap.length))
    .replace(WIDE_GAP, (gap) => '\v'.repeat(gap.length));
}

/** With spaces in place of the fences, and of the marks of the quotes and lists around the block. */
function contentOf({ value }: Code, source: string): string {
  const lines = splitLines(value);
  let at = /^\s*(?:```|~~~)/.test(source) ? -1 : 0;
  return source.replace(/([^\r\n]*)(\r\n|\r|\n|$)/g, (_, line: string, lineEnd: string) => {
    const content = lines[at++]?.trimStart() ?? '';
    return (line.endsWith(content) ? content : '').padStart(line.length) + lineEnd;
  });
}
