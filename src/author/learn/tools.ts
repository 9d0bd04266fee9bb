// A lesson that picks another tool for a job than the rules do, or the same one again.
import type { Finding, RuleText } from './subject.js';
import { type Choice, choicesIn, familiesOf, onlyPicks } from './tool-choices.js';

/** Of the rules that pick a rival, only the plainest is named: most commands of a file name its package manager. */
export function compareTools<T extends RuleText>(lesson: string, rules: readonly T[]): Map<T, Finding> {
  const findings = new Map<T, Finding>();
  const ours = choicesIn({ text: lesson }, 'lesson');
  if (ours.length === 0) return findings;
  const all = rules
    .flatMap((rule) => choicesOf(rule, lesson).map((choice) => ({ ...choice, rule })))
    .sort((a, b) => plainness(b) - plainness(a));
  for (const { rule } of all)
    if (!all.some((each) => each.rule === rule && ours.some(({ family }) => family === each.family)))
      findings.set(rule, 'distinct');

  const saysNoMore = onlyPicks(lesson);
  for (const choice of ours) {
    const theirs = all.filter(({ family }) => family === choice.family);
    const same = theirs.filter(({ tool, isBan }) => tool === choice.tool && isBan === choice.isBan);
    const stated = same.find(({ rule, standsAlone }) => !rule.declares && standsAlone);
    if (stated && saysNoMore && choice.standsAlone && ours.every((each) => all.some((other) => agree(each, other))))
      findings.set(stated.rule, 'repeat');
    if (same.length > 0) continue;
    const against = theirs.filter((other) => opposes(choice, other, ours) && (!choice.isBan || saysNoMore));
    const written = against.find(({ rule }) => !rule.declares);
    // Any package manager runs a script, so a manifest alone only speaks against installing with another.
    const declared = onlyRuns(choice) ? undefined : against.find(({ rule }) => rule.declares);
    for (const { rule } of [written ?? [], declared ?? []].flat()) findings.set(rule, 'contradiction');
  }
  return findings;
}

function agree(a: Choice, b: Choice): boolean {
  return a.tool === b.tool && a.isBan === b.isBan;
}

/** A lesson that names both tools, as "use jest in the old app and vitest elsewhere" does, knows of the other. */
function opposes(ours: Choice, theirs: Choice, lesson: readonly Choice[]): boolean {
  if (ours.tool === theirs.tool) return ours.isBan !== theirs.isBan;
  // `uv run pytest` says nothing against `pip install`.
  const isSameJob = ours.standsAlone || theirs.standsAlone || onlyRuns(ours) === onlyRuns(theirs);
  return isSameJob && !ours.isBan && !theirs.isBan && !lesson.some((choice) => agree(choice, theirs));
}

function onlyRuns({ subcommand }: Choice): boolean {
  return subcommand === 'run' || subcommand === 'test';
}

function plainness({ standsAlone, namesJob, isBan }: Choice): number {
  return (standsAlone ? 4 : 0) + (isBan ? 2 : 0) + (namesJob ? 1 : 0);
}

function choicesOf(rule: RuleText, lesson: string): Choice[] {
  if (!rule.declares) return choicesIn(rule, 'rule');
  const { tool, onlyIn } = rule.declares;
  const isMeant = onlyIn === undefined || onlyIn.split('/').some((name) => lesson.split(/[^\w.-]+|\.$/).includes(name));
  return isMeant
    ? familiesOf(tool).map((family) => ({ tool, family, isBan: false, namesJob: true, standsAlone: true }))
    : [];
}
