// Instruction files are mostly one-line bullets, and the parser starts three tokenizers for each: that is a third of the
// time of a commit that edits one. Here plain bullets are cut out, built directly, and put back into the parsed rest.
import type { List, ListItem, Nodes, PhrasingContent, Root } from 'mdast';
import { partitionPoint } from '../text/lines.js';

type Point = NonNullable<Nodes['position']>['start'];

/** Bullets that stood just before another with the same marker, which is at `at` in the rest. */
interface Run {
  at: number;
  /** With their line ends. */
  lines: string[];
  /** What this run and those before it took out. */
  removed: { characters: number; lines: number };
}

const TEXT = '[^\\0-\\x1F\\\\*_`[\\]<&|]';
const CODE = '`(?! )[^\\0-\\x1F`|]+(?<! )`(?!`)';
const STRONG = `(?<= )\\*\\*(?!\\s)${TEXT}+(?<!\\s)\\*\\*(?![^ .,:;\\r\\n])`;
/** A bullet that starts with a paragraph. */
const BULLET = /^[-*] (?![-+#>=~<_\d\s]|```|\*(?!\*[^\s*])|$)/;
/** One whole line of text, code and bold. */
const PLAIN_ITEM = new RegExp(`${BULLET.source}(?:${TEXT}|${CODE}|${STRONG})+(?<!\\s)\\r?\\n$`);
const LONGEST = 1000;

/** The same tree as `parse(text)` gives. test/markdown/document.test.ts holds the two to that. */
export function parseAroundPlainItems(text: string, parse: (text: string) => Root): Root {
  const { rest, runs } = cut(text);
  const tree = parse(rest);
  if (runs.length === 0) return tree;
  // A run's first bullet had the place that its successor has now. If that is no item of a list, neither was the run.
  const starts = new Map(runs.map((run) => [run.at, run]));
  const lists = tree.children.filter((node) => node.type === 'list');
  const runBefore = new Map(
    lists
      .flatMap(({ children }) => children)
      .flatMap((item) => {
        const run = starts.get(item.position?.start.offset ?? -1);
        return run ? [[item, run] as const] : [];
      }),
  );
  if (runBefore.size < runs.length) return parse(text);
  shift(tree, runs);
  for (const list of lists) restore(list, runBefore);
  return tree;
}

function cut(text: string): { rest: string; runs: Run[] } {
  const runs: Run[] = [];
  const removed = { characters: 0, lines: 0 };
  let [rest, open, isFenced] = ['', [] as string[], false];
  const lines = text.split(/(?<=\n)/);
  for (const [index, line] of lines.entries()) {
    // Only a guess, which saves parsing twice.
    if (/^(?:```|~~~)/.test(line)) isFenced = !isFenced;
    const next = lines[index + 1] ?? '';
    if (!isFenced && next[0] === line[0] && BULLET.test(next) && line.length < LONGEST && PLAIN_ITEM.test(line)) {
      open.push(line);
      removed.characters += line.length;
      removed.lines += 1;
      continue;
    }
    if (open.length > 0) runs.push({ at: rest.length, lines: open, removed: { ...removed } });
    open = [];
    rest += line;
  }
  return { rest, runs };
}

/** From places in the rest to places in the whole text. No run stood within a block or an item, so each moves as one. */
function shift(node: Nodes, runs: readonly Run[], within?: number): void {
  const { position } = node;
  const holdsRuns = within === undefined && (node.type === 'root' || node.type === 'list');
  const start = within ?? position?.start.offset ?? 0;
  const moved = ({ line, column, offset = 0 }: Point, by: number): Point => {
    const run = runs[partitionPoint(runs, ({ at }) => at <= by) - 1];
    return { line: line + (run?.removed.lines ?? 0), column, offset: offset + (run?.removed.characters ?? 0) };
  };
  if (position) {
    const end = moved(position.end, holdsRuns ? (position.end.offset ?? 0) - 1 : start);
    node.position = { start: node.type === 'root' ? position.start : moved(position.start, start), end };
  }
  if ('children' in node) for (const child of node.children) shift(child, runs, holdsRuns ? undefined : start);
}

function restore(list: List, runBefore: ReadonlyMap<ListItem, Run>): void {
  list.children = list.children.flatMap((item) => {
    const lines = runBefore.get(item)?.lines ?? [];
    let { line = 0, offset = 0 } = item.position?.start ?? {};
    const built = lines.toReversed().map((source) => itemOf(source.trimEnd(), --line, (offset -= source.length)));
    return [...built.reverse(), item];
  });
  const start = list.children[0]?.position?.start;
  if (list.position && start) list.position.start = { ...start };
}

function itemOf(source: string, line: number, offset: number): ListItem {
  const position = (start: number, end: number): Nodes['position'] => ({
    start: { line, column: start + 1, offset: offset + start },
    end: { line, column: end + 1, offset: offset + end },
  });
  const children = Array.from(
    source.slice(2).matchAll(/`[^`]+`|\*\*[^*]+\*\*|[^`*]+/g),
    ({ 0: piece, index }): PhrasingContent => {
      const [start, end] = [index + 2, index + 2 + piece.length];
      if (piece[0] === '`') return { type: 'inlineCode', value: piece.slice(1, -1), position: position(start, end) };
      if (piece[0] !== '*') return { type: 'text', value: piece, position: position(start, end) };
      const inner = { type: 'text', value: piece.slice(2, -2), position: position(start + 2, end - 2) } as const;
      return { type: 'strong', children: [inner], position: position(start, end) };
    },
  );
  const paragraph = { type: 'paragraph', children, position: position(2, source.length) } as const;
  return {
    type: 'listItem',
    spread: false,
    checked: null,
    children: [paragraph],
    position: position(0, source.length),
  };
}
