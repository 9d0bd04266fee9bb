/** A format with few rules would take the marker of an unfinished merge for content. */
export function conflictIn(text: string): { message: string; offset: number } | undefined {
  const offset = text.search(/^<{7}( |$)/m);
  return offset < 0 ? undefined : { message: 'it holds a merge conflict marker', offset };
}

/** The offset of a marker in Markdown. In a code block of a text that speaks of conflicts, it is an illustration. */
export function conflictInMarkdown(text: string): number | undefined {
  const mayIllustrate = /conflict|冲突|конфликт/i.test(text.replace(/^[<>]{7} .*/gm, ''));
  let fence: string | undefined;
  for (const { 1: mark, index } of text.matchAll(/^(?:[ \t]*(`{3,}(?!.*`)|~{3,})|<{7}(?: |$)|>{7} )/gm)) {
    if (mark === undefined && !(fence && mayIllustrate)) return index;
    if (mark !== undefined && (!fence || mark.startsWith(fence))) fence = fence ? undefined : mark;
  }
  return undefined;
}
