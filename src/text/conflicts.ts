/** For a data file. A lenient parser would take the marker of an unfinished merge for content. */
export function conflictIn(text: string): { message: string; offset: number } | undefined {
  const offset = text.search(/^<{7}( |$)/m);
  return offset < 0 ? undefined : { message: 'it holds a merge conflict marker', offset };
}
