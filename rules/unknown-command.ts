import { touchesMap } from '../src/map/load.js';
import { editsIncludedFile } from '../src/runners/included.js';
import { mayDefineTasks } from '../src/runners/manifests.js';
import { removalOf } from '../src/claims/command/loss.js';
import { verdictOn } from '../src/runners/resolve.js';
import { fitsPattern } from '../src/runners/wildcards.js';
import { claimsInFile, claimsInMap, type WrittenClaim } from '../src/claims/command/find.js';
import { folderProblem } from '../src/claims/command/folder.js';
import { aboutMissing, aboutRemoved } from '../src/claims/command/messages.js';
import type { Problem, RuleContext } from '../src/lint/rule.js';

export default function* unknownCommand(context: RuleContext): Iterable<Problem> {
  const { snapshot, change, config, files, map } = context;
  const editsTasks =
    change !== undefined && ([...change.paths.keys()].some(mayDefineTasks) || editsIncludedFile(change));
  const claims = files.flatMap((file) => [...claimsInFile(snapshot, file, editsTasks)]);
  if (map?.data && (!change || editsTasks || touchesMap(change, config) || config.block === 'all'))
    for (const claim of claimsInMap(snapshot, map)) claims.push(claim);
  // Several commands may follow one `cd`.
  const reported = new Set<string>();
  for (const claim of claims) {
    const problem = isAllowed(claim, config.settingsFor(claim.file).commands.allow)
      ? undefined
      : problemWith(claim, context);
    if (!problem) continue;
    const key = `${problem.file} ${problem.span?.start} ${problem.identity}`;
    if (!reported.has(key)) yield problem;
    reported.add(key);
  }
}

function problemWith(claim: WrittenClaim, context: RuleContext): Problem | undefined {
  const { snapshot, change } = context;
  const verdict = verdictOn(snapshot, claim);
  if (verdict.status === 'found') return undefined;
  const lost = verdict.status === 'unknown' && verdict.cause === 'lost' && folderProblem(claim, context);
  if (lost) return lost;
  const weight = claim.weigh();
  const subject = claim.request.task.text;
  const about = { file: claim.file, span: claim.span, subject, identity: `${claim.runner.program} ${subject}` };
  const isMissing = verdict.status === 'missing' && weight.kind === 'firm';
  const removal = change && weight.kind !== 'none' ? removalOf(change, claim, verdict) : undefined;
  if (change && removal && (removal.isProven || isMissing))
    return { ...about, ...aboutRemoved(change, claim, verdict, removal), caused: removal.isProven || undefined };
  if (isMissing) return { ...about, ...aboutMissing(snapshot, claim) };
  const reason = weight.kind === 'firm' ? verdict.status === 'unknown' && verdict.reason : weight.reason;
  return reason ? { ...about, message: reason, unknown: true } : undefined;
}

/** An entry is a task's name, or a command up to it ("make deploy"); `*` stands for any text. */
function isAllowed({ call, request }: WrittenClaim, allow: readonly string[]): boolean {
  if (allow.length === 0) return false;
  const { program, args } = call;
  const name = request.task.text;
  const line = (words: typeof args): string => [program, ...words].map(({ text }) => text).join(' ');
  const forms = [
    name,
    `${program.text} ${name}`,
    line(args.filter(({ start }) => start <= request.task.start)),
    line(args),
  ];
  return allow.some((entry) => forms.some((form) => fitsPattern(entry.trim(), /\*/, form)));
}
