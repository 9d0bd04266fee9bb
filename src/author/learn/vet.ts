// What the rules would say of a lesson, asked before anything is written.
import { RULES } from '../../../rules/index.js';
import type { Problem } from '../../lint/rule.js';
import type { Subject } from '../../check/run.js';
import type { InstructionFile } from '../../instructions/discover.js';
import type { Span } from '../../text/edits.js';
import type { Objection } from './result.js';

const OF_CLAIMS = ['unknown-command', 'missing-path', 'wrong-package-manager'];
const CAPS = ['max-lines', 'max-sections', 'max-section-items', 'max-bytes'];
/** A repository may put up with these in old lines, but they are never let in. */
const ALWAYS_REFUSED = new Set(['no-filler', 'unknown-command', 'max-line-length', 'max-lines']);

/** The lesson is judged alone, so that no heading lends it a meaning. */
export async function wordingObjections(subject: Subject, file: InstructionFile, lesson: string): Promise<Objection[]> {
  const found = await problemsIn(subject, { ...file, text: `- ${lesson}\n` }, ['no-filler', 'max-line-length']);
  return found.map(({ rule, severity, message }) => ({
    rule,
    severity,
    message,
    hint:
      rule === 'no-filler'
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
  const found = await problemsIn(subject, draft, OF_CLAIMS);
  return found.filter(({ span }) => span && span.start >= start && span.start < end).map(objectionOf);
}

/** The caps that the draft passes, or passes further than the file did. */
export async function capObjections(
  subject: Subject,
  file: InstructionFile,
  draft: InstructionFile,
): Promise<Objection[]> {
  const before = await problemsIn(subject, file, CAPS);
  const grows = ({ rule, identity, size = 0 }: Problem & Objection): boolean =>
    size > (before.find((old) => old.rule === rule && old.identity === identity)?.size ?? 0);
  return (await problemsIn(subject, draft, CAPS))
    .filter(grows)
    .map((cap) => objectionOf({ ...cap, message: cap.message.replace(/ has (?=\d)/, ' would have ') }));
}

async function problemsIn(
  subject: Subject,
  file: InstructionFile,
  ids: readonly string[],
): Promise<(Problem & Objection)[]> {
  const instructions = [...subject.instructions.filter(({ path }) => path !== file.path), file];
  const { rules: levels } = subject.config.settingsFor(file.path);
  const found: (Problem & Objection)[] = [];
  for (const { id, load } of RULES.filter((rule) => ids.includes(rule.id) && levels[rule.id] !== 'off')) {
    const { default: check } = await load();
    for (const problem of check({ ...subject, map: undefined, instructions, files: [file] })) {
      const refuses = !problem.mild && (levels[id] === 'error' || ALWAYS_REFUSED.has(id));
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
