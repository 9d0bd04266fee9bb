// Tells what a change edits and causes from what it inherits.
import { LINE_CAP, OVERSIZED_FILE, RULES } from '../../rules/index.js';
import { instructionTextsOf, isTouched, textsOf, touchedTexts } from '../texts/index.js';
import type { Config } from '../config/config.js';
import { findInstructions, type InstructionFile } from '../instructions/discover.js';
import { movedFrom } from '../instructions/moved.js';
import { loadMap, touchesMap } from '../map/load.js';
import type { Change } from '../repo/change/change.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { groupedBy } from '../text/groups.js';
import { countOwnLines } from '../markdown/generated.js';
import type { FormerLines } from './cuts.js';
import type { FullFinding } from './finding.js';
import { subjectOf } from './inspect.js';
import { type Job, textsFor } from './plan.js';
import { runRules, type Subject } from './run.js';

export const findingKey = ({ rule, identity }: FullFinding): string => `${rule} ${identity}`;

const pathsOf = ({ path, names }: InstructionFile): string[] => [path, ...names];
const isSameText = (a: string, b?: string): boolean => a.replaceAll('\r\n', '\n') === b?.replaceAll('\r\n', '\n');

/** The instruction files and the map whose text the change edits. Moving, copying or linking to one is no edit. */
export function editedFiles(change: Change, { map, config }: Subject): Set<string> {
  const edited = touchedTexts(change, config)
    .filter(({ role, path }) => role === undefined && path !== map?.path)
    .filter(
      (file) =>
        !change.parents.some((parent) =>
          isSameText(file.text, formerOf(file, peersOf(file, parent, config), change)?.text),
        ),
    )
    .map(({ path }) => path);
  if (
    map &&
    touchesMap(change, config) &&
    !change.parents.some((parent) => isSameText(map.text, loadMap(parent, config)?.text))
  )
    edited.push(map.path);
  return new Set(edited);
}

/** The parent's files that `file` may continue. Only what `trim` moved out is worth the search for linked documents. */
function peersOf({ text }: InstructionFile, parent: Snapshot, config: Config): InstructionFile[] {
  return movedFrom(text) === undefined ? findInstructions(parent, config) : instructionTextsOf(parent, config);
}

/** The longest that any parent had the file. */
export function formerLinesIn(change: Change, config: Config): FormerLines {
  const textIn = (parent: Snapshot, file: InstructionFile): string =>
    formerOf(file, peersOf(file, parent, config), change)?.text ?? '';
  return (file) => Math.max(0, ...change.parents.map((parent) => countOwnLines(textIn(parent, file))));
}

/** The parent's file that `file` continues: with its text, under its name, moved, or rewritten beside it. */
function formerOf(
  file: InstructionFile,
  before: readonly InstructionFile[],
  change: Change,
): InstructionFile | undefined {
  const beside = before.filter(({ folder }) => folder === file.folder);
  const isNamed = (path?: string): boolean => path !== undefined && pathsOf(file).includes(path);
  return (
    beside.find(({ text }) => text !== '' && isSameText(text, file.text)) ??
    before.find((each) => pathsOf(each).some(isNamed)) ??
    before.find(({ path }) => isNamed(change.moves().get(path))) ??
    beside.find((each) => isTouched(change, each)) ??
    (change.parents.length > 1 ? movedByAParent(file, before, change) : undefined)
  );
}

/** In a merge, one side may have moved the file that the other edited, and the change's own moves do not show that. */
function movedByAParent(
  file: InstructionFile,
  before: readonly InstructionFile[],
  { snapshot }: Change,
): InstructionFile | undefined {
  const gone = before.filter(({ path }) => !snapshot.kind(path));
  return gone.find(({ text }) => isSameText(text, file.text)) ?? (gone.length === 1 ? gone[0] : undefined);
}

/** The same for a text that is no instruction file. A new document that `trim` wrote continues its source. */
function formerPathOfText(path: string, before: readonly InstructionFile[], change: Change): string {
  const text = change.snapshot.text(path) ?? '';
  const former =
    before.find((each) => pathsOf(each).includes(path)) ??
    before.find((each) => isSameText(each.text, text)) ??
    before.find((each) => change.moves().get(each.path) === path);
  return former?.path ?? movedFrom(text) ?? path;
}

/** No rule ran on a file that was too large or in a legacy encoding, so whoever mends that is blamed only for growth. */
function wasHidden({ rule, size = 0 }: FullFinding, former?: InstructionFile): boolean {
  if (!former?.obstacle || former.text === '' || rule === OVERSIZED_FILE) return false;
  return rule !== LINE_CAP || size <= countOwnLines(former.text);
}

/**
 * The findings that a parent has too, judged by today's config. A claim that was unknown there counts as one
 * that it had: the change did not break what was not known to work.
 */
export async function olderThan(
  change: Change,
  { config, instructions, map }: Subject,
  all: readonly FullFinding[],
): Promise<Set<FullFinding>> {
  const old = new Set(all.filter(({ caused }) => caused === false));
  const findings = all.filter(({ caused }) => caused === undefined);
  for (const parent of findings.length > 0 ? change.parents : []) {
    const before = subjectOf(parent, config);
    const formerPath = (path: string): string => {
      const file = instructions.find((each) => each.path === path);
      if (file) return formerOf(file, before.instructions, change)?.path ?? path;
      return path === map?.path ? (before.map?.path ?? path) : formerPathOfText(path, textsOf(parent, config), change);
    };
    const formers = new Map([...new Set(findings.map(({ file }) => file))].map((file) => [file, formerPath(file)]));
    const instructionPaths = new Set<string | undefined>(before.instructions.map(({ path }) => path));
    const rules = RULES.filter(({ id }) => findings.some(({ rule }) => rule === id));
    const jobs = rules.map((rule): Job => {
      const paths = new Set(
        findings.filter((finding) => finding.rule === rule.id).map(({ file }) => formers.get(file)),
      );
      const needsMore = [...paths].some((path) => !instructionPaths.has(path));
      const files = needsMore ? textsFor(rule, parent, config) : before.instructions;
      return { rule, files: files.filter(({ path }) => paths.has(path)) };
    });
    const had = groupedBy(await runRules(before, jobs), (finding) => `${finding.file} ${findingKey(finding)}`);
    for (const alike of groupedBy(findings, (finding) => `${finding.file} ${findingKey(finding)}`).values()) {
      const [first] = alike;
      const former = before.instructions.find(({ path }) => path === formers.get(first.file));
      if (wasHidden(first, former)) alike.forEach((finding) => old.add(finding));
      for (const finding of inherited(alike, had.get(`${formers.get(first.file)} ${findingKey(first)}`) ?? []))
        old.add(finding);
    }
  }
  return old;
}

/** Of findings with one identity, as many as the parent had and none larger: first those whose line is as it was. */
function inherited(now: readonly FullFinding[], before: readonly FullFinding[]): FullFinding[] {
  const lines = new Set(before.map(({ excerpt }) => excerpt));
  const largest = before.reduce((most, { size = 0 }) => Math.max(most, size), 0);
  return now
    .filter(({ size = 0 }) => size <= largest)
    .sort((a, b) => Number(lines.has(b.excerpt)) - Number(lines.has(a.excerpt)))
    .slice(0, before.length);
}
