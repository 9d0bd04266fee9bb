// Comments which say that a program wrote their file.
import { generatedSpans } from '../markdown/generated.js';
import { cuePattern, isCue, says } from './cues.js';

export interface GeneratedHeader {
  /** The program that it names. */
  generator?: string;
}

/** Its groups are the whole command, if that is quoted, and the first word. */
const GENERATOR = '<beforeGenerator> (?=[`\'"]([^`\'"]+)[`\'"]|)[`\'"]?([\\w@./-]*\\w)';
const LAUNCHER = /^(?:go|cargo|make|just|task|npm|npx|pnpm|yarn|bun|node|python3?|uv)$/;
/** In prose, "Generated code is in `gen/`" is about other files. */
const OF_ITSELF = /\bthis file\b|^\W*(?:auto\w*[- ]?)?generated(?: (?:by|from)\b|(?: file)? ?[^\w\s])/i;

/** `comment` is one line of a source file's first comment, without the marks around it. */
export function readGeneratedHeader(comment: string): GeneratedHeader | undefined {
  if (!says(comment, '<generatedHeader>') || says(comment, '<editable>')) return undefined;
  return { generator: generatorIn(comment) };
}

/** `go` or `npm` alone is no generator: it counts only with the arguments that the header gives it. */
function generatorIn(comment: string): string | undefined {
  const [[, quoted, word = ''] = []] = comment.matchAll(cuePattern(GENERATOR));
  if (LAUNCHER.test(word)) return quoted ?? /\bgo generate\b/.exec(comment)?.[0];
  return word === '' || isCue(word, 'noGenerator') ? undefined : word;
}

/** Whether a comment or a sentence at the top of a Markdown text says so of the whole text, and not only of a marked part. */
export function isGenerated(markdown: string): boolean {
  const top = markdown.replace(/^\s*# .*/, '').trimStart();
  const [, comment = ''] = /^<!--([^>]{0,300})/.exec(top) ?? [];
  const opening = top.slice(0, 500).split(/^\s*(?:#|[-*] |```)/m)[0] ?? '';
  const lines = opening.replace(/[*_]/g, '').split('\n');
  const isSaid = lines.some((line) => OF_ITSELF.test(line) && readGeneratedHeader(line));
  const hasBanner = says(comment, '^[^]{0,200}?<generatedBanner>') && !says(comment, '<editable>');
  return (isSaid || hasBanner) && generatedSpans(markdown).length === 0;
}
