// Tells the findings that a change causes from those that it inherits.
import { RULES } from '../../rules/index.js';
import type { Change } from '../repo/change.js';
import type { Snapshot } from '../repo/snapshot.js';
import type { FullFinding } from './finding.js';
import { subjectOf } from './inspect.js';
import { type Job, runRules, type Subject } from './run.js';

export const keyOf = ({ rule, identity }: FullFinding): string => `${rule} ${identity}`;

/**
 * The findings that a parent has too, judged by today's config. A claim that was unknown there counts as one
 * that it had: the change did not break what was not known to work.
 */
export async function olderThan(
  change: Change,
  { config, instructions }: Subject,
  all: readonly FullFinding[],
): Promise<Set<FullFinding>> {
  const old = new Set(all.filter(({ caused }) => caused === false));
  const findings = all.filter(({ caused }) => caused === undefined);
  for (const parent of findings.length > 0 ? change.parents : []) {
    const before = subjectOf(parent, config);
    const formerFile = (path: string): string => {
      const file = instructions.find((each) => each.path === path);
      const paths = (file ? [path, ...file.names] : [path]).map((name) => formerPath(change, parent, name));
      const [former] = paths.flatMap((name) =>
        before.instructions.filter((each) => each.path === name || each.names.includes(name)),
      );
      return former?.path ?? paths[0] ?? path;
    };
    const formerFiles = new Map([...new Set(findings.map(({ file }) => file))].map((file) => [file, formerFile(file)]));
    const jobs = RULES.flatMap((rule): Job[] => {
      const paths = new Set(
        findings.filter((finding) => finding.rule === rule.id).map(({ file }) => formerFiles.get(file)),
      );
      return paths.size > 0 ? [{ rule, files: before.instructions.filter(({ path }) => paths.has(path)) }] : [];
    });
    const sizes = new Map(
      (await runRules(before, jobs)).map((finding) => [`${finding.file} ${keyOf(finding)}`, finding.size ?? 0]),
    );
    for (const finding of findings) {
      const size = sizes.get(`${formerFiles.get(finding.file)} ${keyOf(finding)}`);
      if (size !== undefined && (finding.size ?? 0) <= size) old.add(finding);
    }
  }
  return old;
}

/** Where the parent has the file that is now at `path`. */
export function formerPath(change: Change, parent: Snapshot, path: string): string {
  if (parent.kind(path)) return path;
  return [...change.moves()].find(([, to]) => to === path)?.[0] ?? path;
}
