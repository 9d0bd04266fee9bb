// What the rules would say of a lesson, asked before anything is written.
import { RULES } from '../../../rules/index.js';
import type { Problem, RuleEntry } from '../../lint/rule.js';
import type { Subject } from '../../check/run.js';
import type { InstructionFile } from '../../instructions/discover.js';
import type { Span } from '../../text/edits.js';
import { withOrdersAsCode } from './orders.js';
import type { Objection } from './result.js';

/** A repository may put up with these in old lines, but they are never let in. */
const isAlwaysRefused = ({ level, topic }: RuleEntry): boolean => level === 'error' || topic === 'wording';

/** The lesson is judged alone, so that no heading lends it a meaning. */
export async function wordingObjections(subject: Subject, file: InstructionFile, lesson: string): Promise<Objection[]> {
  const found = await problemsIn(subject, { ...file, text: `- ${lesson}\n` }, 'wording');
  return found.map(({ rule, severity, message }) => ({
    rule,
    severity,
    message,
    hint:
      RULES.find(({ id }) => id === rule)?.cut === 'filler'
        ? 'Name the command, path or limit that you mean.'
        : 'Leave out the story of how it was learned.',
  }));
}

/** Dead commands and paths within `span` of the draft. */
export async function claimObjections(
  subject: Subject,
  draft: InstructionFile,
  { start, end }: Span,
): Promise<Objection[]> {
  const text = withOrdersAsCode(subject, draft, { start, end });
  const found = await problemsIn(subject, { ...draft, text }, 'truth');
  const markedEnd = end + text.length - draft.text.length;
  return found.filter(({ span }) => span && span.start >= start && span.start < markedEnd).map(objectionOf);
}

/** The caps that the draft passes, or passes further than the file did. */
export async function capObjections(
  subject: Subject,
  file: InstructionFile,
  draft: InstructionFile,
): Promise<Objection[]> {
  const before = await problemsIn(subject, file, 'cap');
  const grows = ({ rule, identity, size = 0 }: Problem & Objection): boolean =>
    size > (before.find((old) => old.rule === rule && old.identity === identity)?.size ?? 0);
  return (await problemsIn(subject, draft, 'cap'))
    .filter(grows)
    .map((cap) => objectionOf({ ...cap, message: cap.draftMessage ?? cap.message }));
}

async function problemsIn(
  subject: Subject,
  file: InstructionFile,
  topic: RuleEntry['topic'],
): Promise<(Problem & Objection)[]> {
  const instructions = [...subject.instructions.filter(({ path }) => path !== file.path), file];
  const { rules: levels } = subject.config.settingsFor(file.path);
  const found: (Problem & Objection)[] = [];
  for (const rule of RULES.filter((each) => each.topic === topic && levels[each.id] !== 'off')) {
    const { id, load } = rule;
    const { default: check } = await load();
    for (const problem of check({ ...subject, map: undefined, instructions, files: [file] })) {
      const refuses = !problem.mild && (levels[id] === 'error' || isAlwaysRefused(rule));
      if (problem.file === file.path && !problem.unknown)
        found.push({ ...problem, rule: id, severity: refuses ? 'error' : 'warn' });
    }
  }
  return found;
}

function objectionOf({ rule, severity, message, hint }: Objection): Objection {
  return { rule, severity, message, hint };
}

export function refuses(objections: readonly Objection[]): boolean {
  return objections.some(({ severity }) => severity === 'error');
}
