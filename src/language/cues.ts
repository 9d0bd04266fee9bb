// Compiles the lexicons' lists of cues into regular expressions.
//
// A list holds regular expressions in lower case, separated by a comma and white space. They match whole words in any
// letter case. `~` stands for the rest of a word, `…` for a few words of any kind, and `§` for a code span.
// A template is a regular expression in which `<name>` stands for any cue of that list, in any language.
import { remembered } from '../cache/remembered.js';
import type { Lexicon } from './lexicon.js';
import { LEXICONS } from './lexicons.js';
import type { Cues } from './lists/cues.js';
import type { LessonCues } from './lists/lesson.js';
import type { ReminderCues } from './lists/reminders.js';
import type { StanceCues } from './lists/stance.js';

export type CueName = keyof StanceCues | keyof Cues | keyof LessonCues | keyof ReminderCues;

/** One language's part of a list. */
interface CueList {
  /** The source of a pattern for a word boundary in that language. */
  edge: string;
  cues: string[];
}

const FEW_WORDS = '(?:[^ ,;，；]{1,30} ){0,4}';
const FEW_CHARACTERS = '[^，。；]{0,12}';

const lists = new Map<CueName, CueList[]>();
const patterns = new Map<string, RegExp>();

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
    const list =
      ofStance ??
      lexicon.cues?.[name as keyof Cues] ??
      lexicon.lesson?.[name as keyof LessonCues] ??
      lexicon.reminders?.[name as keyof ReminderCues];
    if (list === undefined) return [];
    const letter = `[${lexicon.letters}${ofStance ? '0-9_-' : ''}]`;
    const edge = lexicon.unspaced ? '' : `(?:(?<!${letter})|(?!${letter}))`;
    return { edge, cues: expandCues(list, lexicon) };
  });
  if (found.length === 0) throw new Error(`No language has a list of cues called "${name}".`);
  lists.set(name, found);
  return found;
}

/** A global pattern, which all callers share: `test` and `exec` would leave their position in it. */
export function cuePattern(template: string): RegExp {
  let pattern = patterns.get(template);
  if (pattern) return pattern;
  const source = template.replace(/<(\w+)>/g, (_, name: CueName) => {
    const languages = listsOf(name).map(({ edge, cues }) => `${edge}(?:${cues.join('|')})${edge}`);
    return `(?:${languages.join('|')})`;
  });
  patterns.set(template, (pattern = new RegExp(source, 'gi')));
  return pattern;
}

const hasMatch = remembered('cue', (template: string, text: string) => text.search(cuePattern(template)) >= 0);

const endOfLastMatch = remembered('last cue', (template: string, text: string) => {
  const last = [...text.matchAll(cuePattern(template))].at(-1);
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
  return text.replace(cuePattern(template), ' ');
}

export function splitAt(text: string, template: string): string[] {
  return text.split(cuePattern(template));
}

/** Whether the whole of `text` is one cue of the list. */
export function isCue(text: string, name: CueName): boolean {
  return says(text, `^<${name}>$`);
}

/** The cues of a list in every language, as they are written. */
export function cuesOf(name: CueName): string[] {
  return listsOf(name).flatMap(({ cues }) => cues);
}
