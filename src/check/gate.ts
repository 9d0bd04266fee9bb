// The verdict on a change: which findings block it, which it only shows, and which it leaves unsaid.
import { PRESETS, type RuleEntry, RULES } from '../../rules/index.js';
import type { Config } from '../config/config.js';
import { loadConfig } from '../config/load.js';
import type { InstructionFile } from '../instructions/discover.js';
import { instructionTest, scopeOf } from '../instructions/names.js';
import { type Change, pathsWith } from '../repo/change.js';
import type { Snapshot } from '../repo/snapshot.js';
import { mayDefineTasks } from '../runners/manifests.js';
import { isWithin } from '../text/paths.js';
import { editsConfig } from './config-edit.js';
import type { FullFinding, Report } from './finding.js';
import { reportOf, subjectOf } from './inspect.js';
import { type Job, runRules, type Subject } from './run.js';

export async function judge(change: Change, given?: Config): Promise<Report> {
  const config = given ?? (await loadConfig(change.snapshot, PRESETS));
  const subject = subjectOf(change.snapshot, config, change);
  const showsAll = config.block === 'all' || (await editsConfig(change, config));
  const edited = editedFiles(change, subject);
  const reached = showsAll ? () => subject.instructions : reachOf(change, subject, edited);
  const all = await runRules(
    subject,
    RULES.map((rule) => ({ rule, files: reached(rule) })),
  );
  // Rules that see a change report only what it did to the map; the rest is standing.
  const standing = showsAll && subject.map ? await standingInMap(subject, all) : [];
  const findings = [...all.filter(({ unknown }) => !unknown), ...standing];

  const blocksAnyway = ({ file, size }: FullFinding): boolean =>
    config.block === 'all' || (config.block === 'touched' && edited.has(file) && size === undefined);
  const isShownAnyway = ({ file }: FullFinding): boolean => showsAll || edited.has(file);
  const inDoubt = findings.filter(
    (finding) =>
      finding.caused === undefined &&
      !blocksAnyway(finding) &&
      !(finding.severity === 'warn' && isShownAnyway(finding)),
  );
  const old = await inParents(change, subject, inDoubt);

  const verdict = findings.flatMap((finding): FullFinding[] => {
    const spared =
      change.kind === 'commit' && RULES.some(({ id, sparesCommits }) => id === finding.rule && sparesCommits);
    const stands = finding.caused === false || old.has(finding);
    if (!stands || config.block === 'all') return [spared ? { ...finding, severity: 'warn' } : finding];
    return isShownAnyway(finding) ? [{ ...finding, severity: 'warn' }] : [];
  });
  return reportOf(subject, [...verdict, ...all.filter(({ unknown }) => unknown)]);
}

async function standingInMap(subject: Subject, known: readonly FullFinding[]): Promise<FullFinding[]> {
  const jobs = RULES.filter(({ reach }) => reach === 'map').map((rule) => ({ rule, files: [] }));
  const keys = new Set(known.map(keyOf));
  const whole = await runRules({ ...subject, change: undefined }, jobs);
  return whole
    .filter((finding) => !finding.unknown && !keys.has(keyOf(finding)))
    .map((finding) => ({ ...finding, caused: false }));
}

/** The instruction files and the map whose text the change edits. Moving, copying or linking to one is no edit. */
function editedFiles(change: Change, { instructions, map }: Subject): Set<string> {
  const files = [...instructions, ...(map ? [{ path: map.path, text: map.text, copies: [] }] : [])];
  const edited = files.filter(({ path, text, copies }) => {
    const paths = [path, ...copies];
    if (!paths.every((each) => change.paths.has(each))) return false;
    if (change.paths.get(path) === 'modified' && change.parents[0].kind(path) === 'file') return true;
    return !change.parents.some((parent) =>
      paths.some((each) => text !== '' && parent.text(formerPath(change, parent, each)) === text),
    );
  });
  return new Set(edited.map(({ path }) => path));
}

function formerPath(change: Change, parent: Snapshot, path: string): string {
  if (parent.kind(path)) return path;
  return [...change.moves()].find(([, to]) => to === path)?.[0] ?? path;
}

/** Returns, for a rule, the files in which the change could have raised it. */
function reachOf(
  change: Change,
  { instructions, config }: Subject,
  edited: ReadonlySet<string>,
): (rule: RuleEntry) => readonly InstructionFile[] {
  const paths = [...change.paths.keys()];
  const touched = instructions.filter(
    ({ path, names }) => edited.has(path) || [path, ...names].some((name) => change.paths.has(name)),
  );
  const scopes = [...touched.map(({ folder }) => folder), ...paths.filter(instructionTest(config)).map(scopeOf)];
  const reach: Record<RuleEntry['reach'], readonly InstructionFile[]> = {
    text: touched,
    chain: instructions.filter(({ folder }) => scopes.some((scope) => isWithin(folder, scope))),
    tasks: paths.some(mayDefineTasks) ? instructions : touched,
    deletions: pathsWith(change, 'deleted').length > 0 ? instructions : [],
    map: [],
  };
  return (rule) => reach[rule.reach];
}

const keyOf = ({ rule, identity }: FullFinding): string => `${rule} ${identity}`;

/**
 * Those of `findings` that a parent has too, judged by today's config. A claim that was unknown there counts as one
 * that it had: the change did not break what was not known to work.
 */
async function inParents(
  change: Change,
  { config, instructions }: Subject,
  findings: readonly FullFinding[],
): Promise<Set<FullFinding>> {
  const old = new Set<FullFinding>();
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
