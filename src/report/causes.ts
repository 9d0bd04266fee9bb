// People read one finding for each cause, with its places. Formats for programs keep one for each place.
import type { FullFinding } from '../check/finding.js';
import { groupedBy } from '../text/groups.js';
import { count } from '../text/wording.js';

/** The first place's finding, which speaks for the `others`. */
export type Grouped<T extends FullFinding> = T & { others?: readonly OtherPlace[] };

interface OtherPlace extends Pick<FullFinding, 'file' | 'line' | 'column'> {
  /** What stands there, and what it would become, where the first place does not show that. */
  name?: string;
  /** Where the same words mean another thing, as a script of another package does. */
  message?: string;
}

/** Past this many, the other places are given by line number alone. */
const MOST_NAMED = 5;

/** In the order of their first places. */
export function byCause<T extends FullFinding>(findings: readonly T[]): Grouped<T>[] {
  return Array.from(groupedBy(findings, groupOf).values(), ([first, ...rest]) => {
    if (rest.length === 0) return first;
    const cause = rest.some(({ subject }) => subject !== first.subject) ? first.cause : undefined;
    const others = rest.map(({ file, line, column, subject, repair, message }) => ({
      file,
      line,
      column,
      name: cause && (repair ? `${subject} → ${repair.text}` : subject),
      message: cause || message === first.message ? undefined : message,
    }));
    if (!cause) return { ...first, others };
    const message = `${cause.message}, and ${count(others.length + 1, 'place')} still describe it.`;
    const hint = first.repair || first.isToolOwned ? first.hint : 'Correct these lines or remove them.';
    return { ...first, others, message, hint };
  });
}

/** Findings that call for another next step stay apart. One with no subject, such as filler, is its own cause. */
function groupOf(finding: FullFinding): unknown {
  const { severity, repair, isToolOwned, since, caused, cause, rule, subject, identity } = finding;
  if (subject === undefined) return finding;
  return JSON.stringify([
    severity,
    repair?.class ?? isToolOwned,
    since?.commit ?? caused,
    cause?.path ?? [rule, identity],
  ]);
}

/** Each line has a place, such as `AGENTS.md:12:5` or `AGENTS.md:12, 14`, and maybe something to say of it. */
export function otherPlaces({ others = [] }: Grouped<FullFinding>): { place: string; detail?: string }[] {
  const isBrief = ({ message }: OtherPlace): boolean => others.length > MOST_NAMED && message === undefined;
  return Array.from(groupedBy(others, (each): unknown => (isBrief(each) ? each.file : each)).values(), (places) => {
    const [{ file, line, column, name, message }] = places;
    if (!isBrief(places[0])) return { place: `${file}:${line}:${column}`, detail: message ?? name };
    return { place: `${file}:${[...new Set(places.map((each) => each.line))].join(', ')}` };
  });
}
