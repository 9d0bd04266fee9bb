// Prepares text that people wrote for people, so that a shell parser can read it. Every character keeps its offset.

/** Stands for each character of a placeholder, which the parser would take for redirections or several words. */
export const MASK = '\uE000';

export interface ShellLine {
  text: string;
  start: number;
}

const PROMPT =
  /^\s*(?:\([\w.-]+\) )?(?:(?:[\w.-]+@[\w.-]+[: ]?[\w~/.-]*|~[\w/.-]*) ?)?[$%❯➜λ] +(?=\S)|^\s*PS(?: [^>]{0,200})?> /;
const WEAK_PROMPT = /^\s*(?:>|[-*•]|\d{1,2}[.)]) +/;
const PLACEHOLDER = /<[^\s<>()&][^<>\n]{0,80}(?<!\s)>|\$?\{\{[^{}\n]{0,80}\}\}|(?<=\S)(?<![$=<&|;(])\([^()\n]{0,80}\)/g;
const OPTIONAL_PART = /\[[^[\]\s][^[\]\n]{0,80}\]|(?<!\$)\{[^{}\s][^{}\n]{0,80}\}/g;
/** Where a description starts that is not marked as a comment. */
const REMARK =
  /(?<=[\p{L}\p{N}]) {2,40}(?=\p{L}|\()|\t(?=\p{L})|(?<=[^\s&|;]) (?:[-–—←→⇒]|[-=]>|<-|\/\/|:|\((?=\p{L}))(?:\s|(?<=\()|(?<=\/)(?![\w./-]*[:#]))|[（，。：；、—→←✅❌✓✗]|(?<=\w):\s{1,40}\S|(?<=\S)#\s/u;
const HEREDOC = /(?<!<)<<-? ?['"]?([A-Za-z_]\w*)/;
const CONTINUED = /(?:\\|&&|\|)$/;
const LONGEST_LINE = 4000;

const blank = (text: string): string => ' '.repeat(text.length);

/** The commands of a block, one a line, without prompts, output, here-documents and remarks. */
export function shellLines(source: string): ShellLine[] {
  const physical = Array.from(source.matchAll(/[^\r\n]+/g), ({ 0: text, index }) => ({ text, start: index })).filter(
    ({ text }) => text.length <= LONGEST_LINE,
  );
  const hasPrompts = physical.some(({ text }) => PROMPT.test(text));
  const lines: ShellLine[] = [];
  for (let at = 0; at < physical.length; at++) {
    const { text: first = '', start = 0 } = physical[at] ?? {};
    if (hasPrompts && !PROMPT.test(first)) continue;
    let text = first.replace(hasPrompts ? PROMPT : WEAK_PROMPT, blank);
    for (
      let next = physical[at + 1];
      next && text.length < LONGEST_LINE && continues(text);
      next = physical[++at + 1]
    ) {
      const code = withoutComment(text).trimEnd().replace(/\\$/, ' ');
      text = code.padEnd(next.start - start) + next.text.replace(/^\s*> /, blank);
      text = closeGap(text, code.trimEnd().length);
    }
    const delimiter = HEREDOC.exec(withoutComment(text))?.[1];
    while (delimiter && at < physical.length && physical[at]?.text.trim() !== delimiter) at++;
    if (text.length <= LONGEST_LINE) lines.push({ text: masked(text), start });
  }
  return lines;
}

/** Marks the gap left by a line break, so that it is not taken for the gap before a description. */
function closeGap(text: string, at: number): string {
  return `${text.slice(0, at)}\v${text.slice(at + 1)}`;
}

function continues(line: string): boolean {
  const code = withoutComment(line).trimEnd();
  // An apostrophe within a word is prose, not a quote.
  const unpaired = code.replace(/\\.|"[^"]*"|(?<!\w)'[^']*'/g, '');
  return (CONTINUED.test(code) && !/^\s*\|/.test(code)) || /(?:^|[\s=])["']/.test(unpaired);
}

function withoutComment(line: string): string {
  const at = outsideQuotes(line).search(/(?:^|\s)#/);
  return at < 0 ? line : line.slice(0, at);
}

function outsideQuotes(line: string): string {
  return line.replace(/"[^"]*"|(?<!\w)'[^']*'/g, (quoted) => '"'.repeat(quoted.length));
}

function masked(line: string): string {
  const mask = (text: string): string => MASK.repeat(text.length);
  const text = line
    .replace(/^\s*(?:then|do|else)\s/, blank)
    .replace(PLACEHOLDER, mask)
    .replace(OPTIONAL_PART, (part) => (/[\s|]/.test(part) && !/["'$]/.test(part) ? mask(part) : part));
  const remark = outsideQuotes(text).search(REMARK);
  return (remark < 0 ? text : text.slice(0, remark)).replaceAll('\v', ' ');
}
