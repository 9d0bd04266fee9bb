// The comment on the first line of a document that `trim` wrote. It names the file that the text came from, so that
// the text is still checked as that file's, with its paths and commands resolved from that file's folder.

/** The colon keeps it apart from the comments that silence a rule, such as `<!-- agents-guard disable -->`. */
const MARKER = /^\s*<!--\s*agents-guard: moved from (\S[^\r\n]{0,1000}?)\s*-->/;
/** What would end the comment or its line. They are written as in a URL. */
const UNSAFE = /[%>\r\n]/g;
const ESCAPED = /%(?:25|3E|0D|0A)/g;

/** `source` is a path from the repository's root. */
export function movedMarker(source: string): string {
  return `<!-- agents-guard: moved from ${source.replace(UNSAFE, encodeURIComponent)} -->`;
}

/** The path that the text's marker names, if it starts with one. That file may have been renamed or deleted since. */
export function movedFrom(text: string): string | undefined {
  return MARKER.exec(text)?.[1]?.replace(ESCAPED, decodeURIComponent);
}
