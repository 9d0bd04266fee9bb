import { says } from './cues.js';

/** The offset of a merge conflict marker. One in a code block does not count if the text speaks of conflicts. */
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
