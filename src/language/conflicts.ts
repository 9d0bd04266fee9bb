import { says } from './cues.js';

/** The offset of a marker in Markdown. In a code block of a text that speaks of conflicts, it is an illustration. */
export function conflictInMarkdown(text: string): number | undefined {
  if (!/^(?:<{7}|>{7})/m.test(text)) return undefined;
  const mayIllustrate = says(text.replace(/^[<>]{7} .*/gm, ''), '<conflict>');
  let fence: string | undefined;
  for (const { 1: mark, index } of text.matchAll(/^(?:[ \t]*(`{3,}(?!.*`)|~{3,})|<{7}(?: |$)|>{7} )/gm)) {
    if (mark === undefined && !(fence && mayIllustrate)) return index;
    if (mark !== undefined && (!fence || mark.startsWith(fence))) fence = fence ? undefined : mark;
  }
  return undefined;
}
