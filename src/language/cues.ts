// Compiles the lexicons' lists of cues into regular expressions.
//
// A list holds regular expressions in lower case, separated by a comma and white space. They match whole words in any
// letter case. `~` stands for the rest of a word, `…` for a few words of any kind, and `§` for a code span.
// A template is a regular expression in which `<name>` stands for any cue of that list, in any language.
import { couldMatch } from '../text/literals.js';
import { remembered } from '../cache/remembered.js';
import type { Lexicon } from './lexicon.js';
import { LEXICONS } from './lexicons.js';
import type { Cues } from './lists/cues.js';
import type { LessonCues } from './lists/lesson.js';
import type { StanceCues } from './lists/stance.js';

export type CueName = keyof StanceCues | keyof Cues | keyof LessonCues;

/** One language's part of a list. */
interface CueList {
  /** The source of a pattern for a word boundary in that language. */
  edge: string;
  cues: { source: string; couldMatch?: (text: string) => boolean }[];
}

const FEW_WORDS = '(?:[^ ,;，；]{1,30} ){0,4}';
const FEW_CHARACTERS = '[^，。；]{0,12}';
const NOTHING = '[]';
/** So many times a template is compiled with only the cues that a text could hold. After that it is compiled whole, once. */
const NARROWED_USES = 40;

const lists = new Map<CueName, CueList[]>();
const patterns = new Map<string, RegExp>();
const uses = new Map<string, number>();

/** The source of a regular expression for each cue of `list`. */
export function expandCues(list: string, { letters }: Lexicon): string[] {
  return list
    .replace(/,\s+/g, '\n')
    .replaceAll('… ', FEW_WORDS)
    .replaceAll('…', FEW_CHARACTERS)
    .replaceAll('~', `[${letters}]*`)
    .split('\n');
}

function listsOf(name: CueName): CueList[] {
  let found = lists.get(name);
  if (found) return found;
  found = LEXICONS.flatMap((lexicon) => {
    const ofStance = lexicon.stance?.[name as keyof StanceCues];
    const list = ofStance ?? lexicon.cues?.[name as keyof Cues] ?? lexicon.lesson?.[name as keyof LessonCues];
    if (list === undefined) return [];
    const letter = `[${lexicon.letters}${ofStance ? '0-9_-' : ''}]`;
    const edge = lexicon.unspaced ? '' : `(?:(?<!${letter})|(?!${letter}))`;
    return { edge, cues: expandCues(list, lexicon).map((source) => ({ source })) };
  });
  if (found.length === 0) throw new Error(`No language has a list of cues called "${name}".`);
  lists.set(name, found);
  return found;
}

/** With `text`, the pattern holds only the cues whose words are in that text, and is good for that text alone. */
export function compileCues(template: string, text?: string): RegExp {
  const lower = text?.toLowerCase();
  const source = template.replace(/<(\w+)>/g, (_, name: CueName) => {
    const languages = listsOf(name).flatMap(({ edge, cues }) => {
      const kept = cues.filter((cue) => lower === undefined || (cue.couldMatch ??= couldMatch(cue.source))(lower));
      return kept.length === 0 ? [] : `${edge}(?:${kept.map((cue) => cue.source).join('|')})${edge}`;
    });
    return languages.length === 0 ? NOTHING : `(?:${languages.join('|')})`;
  });
  return new RegExp(source, 'gi');
}

/** A global pattern for `text`. Compiling every list whole would be a third of the time of a commit that edits AGENTS.md. */
export function cuePattern(template: string, text: string): RegExp {
  const count = (uses.get(template) ?? 0) + 1;
  uses.set(template, count);
  if (count <= NARROWED_USES) return compileCues(template, text);
  let pattern = patterns.get(template);
  if (!pattern) patterns.set(template, (pattern = compileCues(template)));
  return pattern;
}

const hasMatch = remembered('cue', (template: string, text: string) => text.search(cuePattern(template, text)) >= 0);

const endOfLastMatch = remembered('last cue', (template: string, text: string) => {
  const last = [...text.matchAll(cuePattern(template, text))].at(-1);
  return last && last.index + last[0].length;
});

export function says(text: string, template: string): boolean {
  return text !== '' && hasMatch(template, text);
}

/** What follows the last match; undefined when there is none. */
export function afterLast(text: string, template: string): string | undefined {
  const end = text === '' ? undefined : endOfLastMatch(template, text);
  return end === undefined ? undefined : text.slice(end);
}

/** `text` with a space in place of each match. */
export function without(text: string, template: string): string {
  return text.replace(cuePattern(template, text), ' ');
}

export function splitAt(text: string, template: string): string[] {
  return text.split(cuePattern(template, text));
}

/** Whether the whole of `text` is one cue of the list. */
export function isCue(text: string, name: CueName): boolean {
  return says(text, `^<${name}>$`);
}

/** The cues of a list in every language, as they are written. */
export function cuesOf(name: CueName): string[] {
  return listsOf(name).flatMap(({ cues }) => cues.map(({ source }) => source));
}
