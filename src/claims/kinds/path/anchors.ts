// What a link's fragment can lead to in a document. It is read without a parse, since the document may be long.

/** A `#` line in a code block only makes this more lenient. A heading is not consumed, since it may hold an id. */
const ANCHOR =
  /^[ >]*#{1,6}[ \t]+(?=(.+))|^(?=(\S.*)\r?\n(?:=+|-+)[ \t]*$)|\b(?:id|name)=["']?([^\s"'>]+)|\{#([^\s}]+)/gm;

/** The headings and the ids, as they are written. */
export function titlesIn(text: string): string[] {
  return Array.from(text.matchAll(ANCHOR), (match) => match.slice(1).join('').trim());
}
