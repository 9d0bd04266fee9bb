// What a rule is about: its clauses, and the words of each that name a subject.
import { says, without } from '../../language/cues.js';
import { splitSentences } from '../../language/sentences.js';
import { forbidsCommand, stanceAt } from '../../language/stance/stance.js';
import { gistOf } from '../../language/statements/gist.js';
import { NOT } from '../../language/statements/paraphrase.js';
import { areRelated, contentWords } from '../../language/statements/words.js';
import { CODE_SPAN, mapProse } from '../../markdown/code-spans.js';
import { parseMarkdown } from '../../markdown/document.js';

export interface RuleText {
  text: string;
  /** The lead-ins and headings over it, which are part of its subject. */
  context?: string;
  /** The heading or lead-in that makes it a prohibition. */
  under?: string;
  /** It is a manifest or a lockfile that shows this tool, for the lesson's folder or `onlyIn` another. */
  declares?: { tool: string; onlyIn?: string };
}

/** `distinct`: the two read alike, and are about different things. */
export type Finding = 'contradiction' | 'repeat' | 'narrower' | 'distinct';

const BREAK = new RegExp(`${CODE_SPAN}|( [-—–] |[(（)）,，])`, 'g');

export function sentencesIn(text: string): string[] {
  return splitSentences(text, { semicolons: true }).flatMap((sentence) => sentence.text || []);
}

/** Cuts at a dash, a bracket, and a comma before another order: "use uv, never pip". An occasion stays with its order. */
export function clausesIn(text: string): string[] {
  return sentencesIn(text).flatMap((sentence) => {
    const clauses: string[] = [];
    let start = 0;
    for (const { 1: mark, index } of sentence.matchAll(BREAK)) {
      if (mark === undefined) continue;
      const [left, right] = [sentence.slice(start, index), sentence.slice(index + mark.length)];
      if (/[,，]/.test(mark) && (says(left, '<occasion>') || !opensOrder(right))) continue;
      clauses.push(left);
      start = index + mark.length;
    }
    return [...clauses, sentence.slice(start)].map((clause) => clause.trim()).filter(Boolean);
  });
}

function opensOrder(text: string): boolean {
  return gistOf(text).terms[0] === NOT || says(text, '^ ?(?:\\S+ )?(?:<running>|<picking>)');
}

export function isNegated(text: string): boolean {
  return gistOf(text).negations > 0;
}

/** Whether `text` forbids the command or tool that it names at `start`. */
export function bansAt(text: string, start: number, { length }: string): boolean {
  return forbidsCommand(stanceAt(parseMarkdown(text), { start, end: start + length }));
}

/** Stems, without the words that name no subject. `ignored` is a template of further cues to leave out. */
export function subjectWords(text: string, ignored = '<vague>'): string[] {
  // "Make sure" and "do not forget" are known to the gist as wholes, so a vague word is only left out afterwards.
  const kept = contentWords(gistOf(mapProse(text, (prose) => without(prose, `<vague>|${ignored}`))));
  return [...contentWords(gistOf(text))].filter((word) => kept.has(word) && /[\p{L}\d]/u.test(word));
}

/** Those of `words` that `known` lacks in any form. */
export function lacking(words: readonly string[], known: readonly string[]): string[] {
  return words.filter((word) => !known.some((other) => areRelated(word, other)));
}
