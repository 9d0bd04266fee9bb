// The `<!-- agents-guard … -->` comments and remark-lint's `<!--lint …-->`, for `check` and for the remark preset alike.
import type { Nodes, Root } from 'mdast';
import remarkMessageControl from 'remark-message-control';
import { VFile } from 'vfile';
import type { Document } from '../markdown/document.js';
import { SOURCE } from './file-rule.js';

/** A message of the rule `rule`. One about the whole file has no `place`. */
interface Placed {
  rule: string;
  place?: { line: number; column: number };
}

const DIRECTIVE = /^\s*<!--\s*(?:agents-guard|lint)\s+(ignore|disable|enable)(?=-->|[^\w-])([^]*?)-->/;

/** `ignore`, `disable` or `enable`, when `html` is one of these comments. */
export function directiveIn(html: string): string | undefined {
  return DIRECTIVE.exec(html)?.[1];
}

/** For each of `messages`, whether a comment in the document silences it. */
export function silenced(document: Document, messages: readonly Placed[]): boolean[] {
  // Read together, an `ignore` would end the `disable` that it stands in.
  const byRange = silencedBy(['disable', 'enable'], document, messages);
  return silencedBy(['ignore'], document, messages).map((isIgnored, index) => isIgnored || byRange[index] === true);
}

function silencedBy(verbs: readonly string[], { text, tree }: Document, messages: readonly Placed[]): boolean[] {
  const rules = [...new Set(messages.map(({ rule }) => rule))];
  const plain = (html: string): string => plainDirective(html, verbs, rules);
  const file = new VFile(text);
  // What is about the whole file counts as standing at its end, so that a `disable` anywhere reaches it.
  const standIns = messages.map(({ rule, place }) =>
    file.message('', {
      source: SOURCE,
      ruleId: rule,
      place: place ?? lastPoint(tree),
    }),
  );
  // Given the offset of the document's end, the library drops whatever stands after the last word, as in a closing `**`.
  // Given no start, it drops whatever stands in the first words.
  const position = tree.position && { ...tree.position, end: { ...tree.position.end, offset: undefined } };
  remarkMessageControl({ name: SOURCE })({ ...prepared(structuredClone(tree), plain), position }, file);
  const kept = new Set(file.messages);
  return standIns.map((message) => !kept.has(message));
}

function lastPoint({ children }: Root): { line: number; column: number } | undefined {
  const end = children.at(-1)?.position?.end;
  return end && { line: end.line, column: Math.max(1, end.column - 1) };
}

/**
 * The directive with its ids alone, without a reason after them; '' for any other HTML. One that names no rule gets all
 * of `rules`: the library would not let `enable <id>` undo it, and would let it reach the text above.
 */
function plainDirective(html: string, verbs: readonly string[], rules: readonly string[]): string {
  const [, verb, rest = ''] = DIRECTIVE.exec(html) ?? [];
  if (!verb) return '';
  const named: readonly string[] = rest.split(/\s--\s|[(—]|(?<=\S):/)[0]?.match(/[^\s,:]+/g) ?? rules;
  const ids = verbs.includes(verb) ? rules.filter((rule) => named.includes(rule)) : [];
  return `<!-- agents-guard ${verb} ${ids.join(' ') || 'no-such-rule'} -->`;
}

/**
 * Readies a tree for the library, which throws on a comment with another keyword, knows only spaces between ids, and
 * lets `ignore` reach only its next sibling. `next` is the block that follows `node`.
 */
function prepared<T extends Nodes>(node: T, plain: (html: string) => string, next?: Nodes): T {
  if (node.type === 'html') node.value = plain(node.value);
  if (!('children' in node)) return node;
  const children: Nodes[] = node.children;
  children.forEach((child, index) => prepared(child, plain, children[index + 1] ?? next));
  // Comments that stand one above the other all mean the block below them.
  for (let at = children.length - 2; at >= 0; at--) {
    const [comment, below] = [children[at], children[at + 1]?.position];
    if (comment?.type === 'html' && comment.value !== '' && comment.position && below)
      comment.position.end = { ...below.end, offset: comment.position.end.offset };
  }
  const last = children.at(-1);
  if (last?.type !== 'html' || !last.position || !/^\s*<!--\s*agents-guard\s+ignore/.test(last.value)) return node;
  // At the end of a line of text it means that line; at the end of a list item, what comes after the item.
  const endsLine = node.type === 'paragraph' || node.type === 'tableCell' || node.type === 'heading';
  if (endsLine) last.position.start = { line: last.position.start.line, column: 1 };
  children.push({ type: 'text', value: '', position: endsLine ? last.position : next?.position });
  return node;
}
