// The comment with which a file says that a program wrote it.
import { says } from '../language/cues.js';
import { type GeneratedHeader, readGeneratedHeader } from '../language/generated.js';
import { splitLines } from '../text/lines.js';

export interface Header extends GeneratedHeader {
  line: number;
  /** Its words, with those of the lines after it that say how to write the file again. */
  text: string;
}

const COMMENT = /^\s*(?:\/\/|\/?\*|#|--|<!--|;|"""|\{?\/\*)/;
const MOST_LINES_AFTER = 2;

/** `start` is the first part of the file's text. */
export function headerOf(path: string, start: string): Header | undefined {
  const comments = openingComments(path, start);
  for (const [index, words] of comments.entries()) {
    const header = readGeneratedHeader(words);
    if (!header) continue;
    const after = comments
      .slice(index + 1)
      .filter((each) => /\p{L}/u.test(each))
      .slice(0, 2 * MOST_LINES_AFTER);
    if (!says([words, ...after].join(' '), '<writtenAgain>')) continue;
    const told = after.filter(
      (each, at) => (after[at - 1] ?? words).endsWith(':') || says(each, '<followUp>|<byHand>'),
    );
    return { ...header, line: index + 1, text: [words, ...told.slice(0, MOST_LINES_AFTER)].join(' ') };
  }
  return undefined;
}

/** A line each, without the marks. A generator holds the header that it writes, so only those before any code count. */
function openingComments(path: string, start: string): string[] {
  const comments: string[] = [];
  let inBlock = false;
  for (const line of splitLines(start)) {
    const isComment: boolean = inBlock || (COMMENT.test(line) && (!path.endsWith('.md') || line.startsWith('<!--')));
    if (!isComment && !/^\s*(?:$|<\?php|<\?xml|---|['"]use )/.test(line)) break;
    const togglesDocstring = line.split('"""').length % 2 === 0;
    inBlock = togglesDocstring
      ? !inBlock
      : isComment && (inBlock || /^\s*(?:\/\*|<!--)/.test(line)) && !/\*\/|-->/.test(line);
    comments.push(
      line
        .slice(0, 200)
        .replace(/^\s*(?:<!--|\{?[\s/*#!;-]+)|(?:\*\/\}?|-->)\s*$/g, '')
        .trim(),
    );
  }
  return comments;
}
