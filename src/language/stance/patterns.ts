// Turns the cue lists into regular expressions. Compiling them whole would be a third of the time of a commit that edits
// AGENTS.md, so at first a pattern holds only the cues whose words are in the text.
import { couldMatch } from '../../text/literals.js';
import { CUES } from './cues.js';

type CueName = keyof typeof CUES;

interface Cue {
  source: string;
  couldMatch(text: string): boolean;
}

/** A hyphen counts, so that "no" is not found in `--no-verify`. Chinese has no spaces, and so no edges. */
const LETTER = '[a-zа-яё0-9_-]';
const EDGE = `(?:(?<!${LETTER})|(?!${LETTER}))`;
const FEW_WORDS = '(?:[^ ,;，；]{1,30} ){0,4}';
const NOTHING = '[]';
/** A template that is used more often than this repays its whole pattern. */
const NARROWED_USES = 40;

const lists = new Map<CueName, Cue[]>();
const patterns = new Map<string, RegExp>();
const uses = new Map<string, number>();

function cuesOf(name: CueName): Cue[] {
  let cues = lists.get(name);
  if (!cues) {
    const sources = CUES[name]
      .replace(/,\s+/g, '\n')
      .replaceAll('… ', FEW_WORDS)
      .replaceAll('…', '[^，。；]{0,12}')
      .replaceAll('~', '[а-яё]*')
      .split('\n');
    lists.set(name, (cues = sources.map((source) => ({ source, couldMatch: couldMatch(source) }))));
  }
  return cues;
}

/** In `template`, `<name>` stands for any cue of that list. With `text`, the pattern is for that text alone. */
export function compileCues(template: string, text?: string): RegExp {
  const lower = text?.toLowerCase();
  const source = template.replace(/<(\w+)>/g, (_, name: CueName) => {
    const cues = cuesOf(name).filter((cue) => lower === undefined || cue.couldMatch(lower));
    return cues.length === 0 ? NOTHING : `(?:${EDGE}(?:${cues.map((cue) => cue.source).join('|')})${EDGE})`;
  });
  return new RegExp(source, 'gi');
}

export function cuePattern(template: string, text: string): RegExp {
  const count = (uses.get(template) ?? 0) + 1;
  uses.set(template, count);
  if (count <= NARROWED_USES) return compileCues(template, text);
  let pattern = patterns.get(template);
  if (!pattern) patterns.set(template, (pattern = compileCues(template)));
  return pattern;
}

export function says(text: string, template: string): boolean {
  return text !== '' && text.search(cuePattern(template, text)) >= 0;
}

/** What follows the last match; undefined when there is none. */
export function afterLast(text: string, template: string): string | undefined {
  const last = text === '' ? undefined : [...text.matchAll(cuePattern(template, text))].at(-1);
  return last && text.slice(last.index + last[0].length);
}

/** `text` with a space in place of each match. */
export function without(text: string, template: string): string {
  return text.replace(cuePattern(template, text), ' ');
}
