// The parts of a text that another tool writes between its markers, and would write again over any edit.
import { applyEdits, type Span } from '../text/edits.js';
import { countNonBlankLines } from '../text/lines.js';
import { onceForEachText } from '../text/once.js';

export interface GeneratedSpan extends Span {
  /** As its marker has it: "nx configuration". */
  generator: string;
}

/** A fenced block, found with no Markdown parser. One that is never closed runs to the end. */
export const FENCED = /^[ \t>]*(`{3,}|~{3,})[^`\n]*$[^]*?(?:^[ \t>]*\1|(?![^]))/gm;
/** A comment such as `<!-- nx configuration start -->`, or the tag of Laravel Boost. In code, it is only quoted. */
const MARKER = new RegExp(`${FENCED.source}|\`[^\`\\n]+\`|<!--([^<>]{1,160})-->|<(/?)laravel-boost-guidelines>`, 'gm');
const EDGE = /(?<![a-z])(?:start|begin|(end))(?![a-z])/i;
/** Such markers set apart what people write. */
const BY_HAND = /prettier|(?<![a-z])(?:manual|custom|user|ignore)(?![a-z])/i;

export const generatedSpans = onceForEachText((text): GeneratedSpan[] => {
  const spans: GeneratedSpan[] = [];
  const open = new Map<string, Omit<GeneratedSpan, 'end'>>();
  if (!/<!--|<laravel/.test(text)) return spans;
  for (const { 0: marker, 2: comment = '', 3: slash, index } of text.matchAll(MARKER)) {
    const words = slash === undefined ? comment : `Laravel Boost ${slash ? 'end' : 'start'}`;
    const edge = EDGE.exec(words);
    if (!edge || BY_HAND.test(words)) continue;
    const name =
      words
        .replace(EDGE, ' ')
        .replace(/\s\w+:\S+/g, '')
        .match(/[\p{L}\p{N}]+(?:[-._/][\p{L}\p{N}]+)*/gu) ?? [];
    // A closing marker often leaves out the version or the warning that the opening one has.
    const key = name[0]?.toLowerCase() ?? '';
    const opening = open.get(key);
    if (!edge[1] && !opening) open.set(key, { start: index, generator: name.slice(0, 2).join(' ') || 'unnamed' });
    if (!edge[1] || !opening) continue;
    open.delete(key);
    while ((spans.at(-1)?.end ?? 0) > opening.start) opening.start = Math.min(opening.start, spans.pop()?.start ?? 0);
    spans.push({ ...opening, end: index + marker.length });
  }
  return spans;
});

/** The name of the tool that writes the text at `offset`, if one does. */
export function generatorAt(text: string, offset: number): string | undefined {
  return generatedSpans(text).find(({ start, end }) => start <= offset && offset < end)?.generator;
}

/** The text with spaces in place of its generated parts, so that all else keeps its line and offset. */
export function ownText(text: string): string {
  const blanked = generatedSpans(text).map((span) => ({
    ...span,
    text: text.slice(span.start, span.end).replace(/[^\r\n]/g, ' '),
  }));
  return applyEdits(text, blanked);
}

/** The lines that count toward the cap. */
export function countOwnLines(text: string): number {
  return countNonBlankLines(ownText(text));
}
