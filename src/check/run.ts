// Runs rules over a snapshot, and turns their problems into findings.
import { LINE_CAP } from '../../rules/index.js';
import type { Problem, RuleContext, RuleEntry, Scope } from '../lint/rule.js';
import type { InstructionFile } from '../instructions/discover.js';
import { groupedBy } from '../text/groups.js';
import { errorMessage, GuardError, InternalError } from '../text/errors.js';
import { whyNotOwn } from '../texts/owners.js';
import { generatorAt } from '../markdown/generated.js';
import type { FormerLines } from './cuts.js';
import { byPlace, type FullFinding } from './finding.js';
import { problemLocator } from './locate.js';
import type { Job } from './plan.js';

export type Subject = Omit<RuleContext, keyof Scope>;

/** Findings and unknowns alike, sorted, with severity and silencing applied. */
export async function runRules(subject: Subject, jobs: readonly Job[], solve = problemsOf): Promise<FullFinding[]> {
  const locationOf = problemLocator(subject);
  const findings: FullFinding[] = [];
  for (const { rule, files, affected } of jobs.filter((job) => subject.config.uses(job.rule.id))) {
    const isOn = ({ path, obstacle }: InstructionFile): boolean =>
      !obstacle && subject.config.settingsFor(path).rules[rule.id] !== 'off';
    for (const found of await solve(rule, { ...subject, affected, files: files.filter(isOn) })) {
      const problem = withOwnRepair(found, subject);
      const level = subject.config.settingsFor(problem.file).rules[rule.id] ?? 'off';
      if (level !== 'off')
        findings.push({ ...problem, ...locationOf(problem), rule: rule.id, severity: problem.mild ? 'warn' : level });
    }
  }
  const documents = jobs.flatMap(({ files }) => files).filter(({ embedded }) => !embedded);
  return (await unsilenced(withoutEchoes(findings), [...new Set([...subject.instructions, ...documents])])).sort(
    byPlace,
  );
}

/** The same for findings that will be shown: the cap's hint also says what to cut first. */
export async function runWithAdvice(
  subject: Subject,
  jobs: readonly Job[],
  formerLines?: FormerLines,
): Promise<FullFinding[]> {
  const findings = await runRules(subject, jobs);
  if (!findings.some(({ rule }) => rule === LINE_CAP)) return findings;
  return (await import('./cuts.js')).withCutAdvice(findings, subject, formerLines);
}

/** Every view takes its repairs from here, so none can offer to edit what a tool owns. */
function withOwnRepair(problem: Problem, { snapshot }: Subject): Problem {
  const { file, span, repair, subject, message, unknown } = problem;
  const generator = span && subject && !unknown && generatorAt(snapshot.text(file) ?? '', span.start);
  const why = span && (repair || generator) && whyNotOwn(snapshot, file, span.start);
  if (!why) return problem;
  const source = generator ? ` It stands in the generated block "${generator}".` : '';
  const hint = generator
    ? 'Correct it at its source, or run the generator again.'
    : `Correct it at its source: ${why}.`;
  return { ...problem, message: message + source, repair: undefined, hint, isToolOwned: true };
}

/** A deleted file may also be a name that left the code. Its words are reported once, as the path. */
function withoutEchoes(findings: FullFinding[]): FullFinding[] {
  const isName = ({ rule }: FullFinding): boolean => rule === 'stale-name';
  const lineOf = ({ file, line }: FullFinding): string => `${file}:${line}`;
  const told = groupedBy(
    findings.filter((each) => each.subject && !each.unknown && !isName(each)),
    lineOf,
  );
  const isEcho = (name: FullFinding): boolean =>
    told.get(lineOf(name))?.some(({ column, endColumn }) => column <= name.column && name.endColumn <= endColumn) ===
    true;
  return findings.filter((each) => !isName(each) || !isEcho(each));
}

/** Without the findings that comments silence. */
async function unsilenced(findings: FullFinding[], instructions: readonly InstructionFile[]): Promise<FullFinding[]> {
  const commented = instructions.filter(
    ({ text, obstacle }) => !obstacle && /<!--\s*(?:agents-guard|lint)\s/.test(text),
  );
  if (commented.length === 0 || findings.length === 0) return findings;
  return (await import('./silence.js')).withoutSilenced(findings, commented);
}

/** A rule that crashes is a failure of the run, never a clean result. */
export async function problemsOf(rule: RuleEntry, context: RuleContext): Promise<Problem[]> {
  const { default: check } = await rule.load();
  try {
    return [...check(context)];
  } catch (error) {
    if (error instanceof GuardError) throw error;
    throw new InternalError(`The rule ${rule.id} failed: ${errorMessage(error)}`, {
      hint: `This is a bug in agents-guard. Until it is mended, set "rules": { "${rule.id}": "off" } in .agentsrc.`,
      cause: error,
    });
  }
}
