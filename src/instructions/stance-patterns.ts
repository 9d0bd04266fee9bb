// Turns the cue lists into regular expressions, each when it is first needed: a hook pays for every one that it builds.
import { CUES } from './stance-cues.js';

type CueName = keyof typeof CUES;

/** A hyphen counts, so that "no" is not found in `--no-verify`. Chinese has no spaces, and so no edges. */
const LETTER = '[a-zа-яё0-9_-]';
const EDGE = `(?:(?<!${LETTER})|(?!${LETTER}))`;
const FEW_WORDS = '(?:[^ ,;，；]{1,30} ){0,4}';

const patterns = new Map<string, RegExp>();

function sourceOf(name: CueName): string {
  const alternatives = CUES[name]
    .split(/,\s+/)
    .join('|')
    .replaceAll('… ', FEW_WORDS)
    .replaceAll('…', '[^，。；]{0,12}')
    .replaceAll('~', '[а-яё]*');
  return `(?:${EDGE}(?:${alternatives})${EDGE})`;
}

/** In `template`, `<name>` stands for any cue of that list. */
export function cuePattern(template: string): RegExp {
  let pattern = patterns.get(template);
  if (!pattern) {
    const source = template.replace(/<(\w+)>/g, (_, name: CueName) => sourceOf(name));
    patterns.set(template, (pattern = new RegExp(source, 'gi')));
  }
  return pattern;
}

export function says(text: string, template: string): boolean {
  return text !== '' && text.search(cuePattern(template)) >= 0;
}

/** What follows the last match; undefined when there is none. */
export function afterLast(text: string, template: string): string | undefined {
  const last = text === '' ? undefined : [...text.matchAll(cuePattern(template))].at(-1);
  return last && text.slice(last.index + last[0].length);
}
