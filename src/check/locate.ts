// Turns the offsets of a problem and of its repair into lines and columns.
import type { Problem, RuleContext } from '../lint/rule.js';
import type { Span } from '../text/edits.js';
import { locator, splitLines } from '../text/lines.js';
import type { FullFinding } from './finding.js';

type Range = Pick<FullFinding, 'line' | 'column' | 'endLine' | 'endColumn'>;
type Location = Range & Pick<FullFinding, 'length' | 'excerpt' | 'identity' | 'publicRepair'>;

const START: Range = { line: 1, column: 1, endLine: 1, endColumn: 1 };

export function problemLocator({
  snapshot,
  map,
}: Pick<RuleContext, 'snapshot' | 'map'>): (problem: Problem) => Location {
  const texts = new Map<string, { text: string; lines: string[]; locate: ReturnType<typeof locator> }>();
  const read = (file: string): NonNullable<ReturnType<typeof texts.get>> => {
    let known = texts.get(file);
    if (!known) {
      const text = (file === map?.path ? map.text : snapshot.text(file)) ?? '';
      texts.set(file, (known = { text, lines: splitLines(text), locate: locator(text) }));
    }
    return known;
  };
  const rangeOf = (file: string, span: Span): Range => {
    const { locate } = read(file);
    const end = locate(span.end);
    return { ...locate(span.start), endLine: end.line, endColumn: end.column };
  };
  const repairOf = ({ file, repair, newFile }: Problem): Location['publicRepair'] => {
    if (repair)
      return {
        class: repair.class,
        reason: repair.reason,
        edits: [{ file, ...rangeOf(file, repair), text: repair.text }],
      };
    if (!newFile) return undefined;
    const { path, text, reason } = newFile;
    return { class: newFile.class, reason, edits: [{ file: path, ...START, text, creates: true }] };
  };
  return (problem) => {
    const { file, span, subject, identity = subject, message } = problem;
    const publicRepair = repairOf(problem);
    if (!span) return { ...START, length: 0, identity: identity ?? message, publicRepair };
    const { text, lines } = read(file);
    const range = rangeOf(file, span);
    const excerpt = lines[range.line - 1] ?? '';
    return {
      ...range,
      length: Math.min(span.end - span.start, excerpt.length - range.column + 1),
      excerpt,
      identity: identity ?? text.slice(span.start, span.end).replace(/\s+/g, ' '),
      publicRepair,
    };
  };
}
