// Brings instruction files under their cap by deleting filler and moving text, and loses no rule.
import { LINE_CAP, PRESETS } from '../../../rules/index.js';
import type { FullFinding } from '../../check/finding.js';
import { inspect } from '../../check/inspect.js';
import type { Config } from '../../config/config.js';
import { loadConfig } from '../../config/load.js';
import { findInstructions, type InstructionFile } from '../../instructions/discover.js';
import { countOwnLines, ownText } from '../../markdown/generated.js';
import { openForEdit } from '../../repo/disk/editable.js';
import type { Repository } from '../../repo/repository.js';
import { Snapshot } from '../../repo/snapshot/snapshot.js';
import { changedMeanwhile, type FileWrite, writeFiles } from '../../repo/disk/write.js';
import { GuardError } from '../../text/errors.js';
import { groupedBy } from '../../text/groups.js';
import { lineEnd } from '../../text/lines.js';
import { upFrom } from '../../text/paths.js';
import { whyNotOwn } from '../../texts/owners.js';
import { Draft } from '../fix/drafts.js';
import { deletedLines, describeDeletions } from './deletions.js';
import { type Plan, Planner } from './plan.js';
import { describeMove, largestSections, type Review, type TrimmedFile, type TrimResult } from './result.js';
import { sourceOf } from './source.js';

export interface TrimOptions {
  /** By default, each instruction file that is over its cap. */
  files?: readonly string[];
  dryRun?: boolean;
  /** Without one, every step is taken. */
  review?: Review;
}

/** The working tree with the edits so far, which are held in memory. */
interface State {
  snapshot: Snapshot;
  config: Config;
  texts: ReadonlyMap<string, string>;
  findings: FullFinding[];
  /** Those, and the missing paths that `check` holds back in a file full of them. Which it holds back shifts with each move. */
  faults: FullFinding[];
}

/** Each round checks the whole repository, and rules out the moves that raise a finding. */
const MOST_ROUNDS = 6;

export async function trim(
  repository: Repository,
  { files = [], dryRun, review }: TrimOptions = {},
): Promise<TrimResult> {
  const snapshot = Snapshot.ofWorkingTree(repository, files);
  const config = await loadConfig(snapshot, PRESETS);
  const start: State = await stateOf(snapshot, config, new Map());
  const named = findInstructions(snapshot, config).filter(
    ({ path, names }) => files.length === 0 || [path, ...names].some((name) => files.includes(name)),
  );

  let state = start;
  const trimmed: TrimmedFile[] = [];
  for (const file of named) {
    if (file.obstacle && (files.length > 0 || countOwnLines(file.text) > config.settingsFor(file.path).maxLines))
      throw new GuardError(`${file.path} ${file.obstacle.detail}, so it is left alone.`, { exitCode: 1 });
    if (!isOver(state, file.path)) continue;
    assertEditable(state.snapshot, file);
    const result = await trimFile(state, file.path, review);
    state = result.state;
    trimmed.push(result.trimmed);
  }

  const changes = [...state.texts].map(([path, after]) => ({ path, before: snapshot.text(path), after }));
  // So that a kill loses no line, a file is cut only after all that takes its text: documents, the files of the folders
  // below it, and its copies. A second run then makes the same plan, and finds part of it done.
  const cut = trimmed
    .toSorted((a, b) => upFrom(b.path).length - upFrom(a.path).length)
    .flatMap(({ path, copies }) => [...copies, path]);
  const writes = changes
    .toSorted((a, b) => cut.indexOf(a.path) - cut.indexOf(b.path))
    .flatMap((change) => writeOf(repository, change) ?? []);
  if (!dryRun) writeFiles(writes);
  return { files: trimmed, changes, findings: state.findings };
}

/** Not where the cap is turned off or silenced. */
function isOver({ findings }: State, path: string): boolean {
  return findings.some(({ rule, file }) => rule === LINE_CAP && file === path);
}

/** Before any question is asked. */
function assertEditable(snapshot: Snapshot, { path, copies, text }: InstructionFile): void {
  new Draft(snapshot.repository.root, path, copies, text);
  const reason = whyNotOwn(snapshot, path);
  if (reason === undefined) return;
  throw new GuardError(`${path} is left alone: ${reason}.`, {
    hint: 'Shorten what it is generated from.',
    exitCode: 1,
  });
}

function writeOf({ root }: Repository, { path, before, after }: TrimResult['changes'][number]): FileWrite | undefined {
  const file = openForEdit(root, path);
  if (file.exists && file.text === after) return undefined;
  if ((file.exists ? file.text : undefined) !== before) throw changedMeanwhile(path);
  return file.writeOf(after);
}

async function edited(state: State, texts: ReadonlyMap<string, string>): Promise<State> {
  if (texts.size === 0) return state;
  // An agent may load the file through a link, whose text the snapshot holds apart.
  const links = findInstructions(state.snapshot, state.config).flatMap(({ names }) => names);
  const contents = [...texts.keys(), ...links].flatMap((path): [string, Buffer][] => {
    const text = texts.get(path) ?? texts.get(state.snapshot.realPath(path) ?? path);
    return text === undefined ? [] : [[path, Buffer.from(text)]];
  });
  const snapshot = state.snapshot.edited(new Map(contents));
  return stateOf(snapshot, state.config, new Map([...state.texts, ...texts]));
}

async function stateOf(snapshot: Snapshot, config: Config, texts: State['texts']): Promise<State> {
  const { findings, unknowns } = await inspect(snapshot, { config });
  const heldBack = unknowns.filter(({ doubtIds }) => doubtIds?.().join() === 'another-tree');
  return { snapshot, config, texts, findings, faults: [...findings, ...heldBack] };
}

function fileIn({ snapshot, config }: State, path: string): InstructionFile {
  const file = findInstructions(snapshot, config).find((each) => each.path === path);
  if (!file) throw changedMeanwhile(path);
  return file;
}

async function trimFile(start: State, path: string, review?: Review): Promise<{ state: State; trimmed: TrimmedFile }> {
  const { text, copies } = fileIn(start, path);
  const findingsOf = ({ faults }: State): FullFinding[] => faults.filter(({ file }) => file === path);
  const source = sourceOf(text);
  const about = {
    path,
    copies,
    maxLines: start.config.settingsFor(path).maxLines,
    linesBefore: countOwnLines(text),
  };

  const reasons = deletedLines(source, findingsOf(start));
  if (reasons.size > 0 && review && !(await review.deletions(path, describeDeletions(source, reasons))))
    reasons.clear();
  const origins = [...source.lines.keys()].filter((line) => !reasons.has(line));
  const shorter = origins.map((line) => source.lines[line]).join(lineEnd(text));
  const cleaned = await edited(
    start,
    new Map(reasons.size > 0 ? [path, ...copies].map((each) => [each, shorter]) : []),
  );

  const planner = new Planner(cleaned.snapshot, cleaned.config, fileIn(cleaned, path), findingsOf(cleaned));
  const outcomeOf = ({ placed, texts }: Plan): TrimmedFile => {
    const after = texts.get(path) ?? shorter;
    const lines = countOwnLines(after);
    return {
      ...about,
      lines,
      deleted: describeDeletions(source, reasons),
      moved: placed.map((each) => describeMove(each, planner.source, origins)),
      deadLinks: planner.deadLinks.map(({ line, target }) => ({ line: (origins[line] ?? 0) + 1, target })),
      largest: lines > about.maxLines ? largestSections(sourceOf(ownText(after))) : [],
    };
  };
  for (;;) {
    const { plan, state } = await soundPlan(planner, cleaned);
    const trimmed = outcomeOf(plan);
    if (!review || (await isAccepted(planner, plan, trimmed, review))) return { state, trimmed };
  }
}

/** Asks about each move that is new. A skipped one ends the round, since others may have to take its place. */
async function isAccepted(planner: Planner, { placed }: Plan, trimmed: TrimmedFile, review: Review): Promise<boolean> {
  for (const [index, { move }] of placed.entries()) {
    const described = trimmed.moved[index];
    if (!described || planner.isAccepted(move)) continue;
    if (await review.move(trimmed, described)) planner.accept(move);
    else {
      planner.skip(move);
      return false;
    }
  }
  return true;
}

/** A plan after which `check` finds nothing new, such as a nested file over its own cap. */
async function soundPlan(planner: Planner, before: State): Promise<{ plan: Plan; state: State }> {
  const keyOf = ({ rule, file, subject, identity }: FullFinding): string =>
    `${rule} ${subject ?? `${file} ${identity}`}`;
  const known = groupedBy(before.faults, keyOf);
  for (let round = 1; ; round++) {
    const plan = planner.plan();
    const state = await edited(before, plan.texts);
    const culprits = [...groupedBy(state.faults, keyOf)]
      .flatMap(([key, alike]) => (alike.length > (known.get(key)?.length ?? 0) ? alike : []))
      // A cap on bytes that several files share may now be passed in another, though there are fewer.
      .filter(({ file, size }) => size === undefined || plan.placed.some(({ to }) => to === file))
      .flatMap(({ file, line }) => plan.moveAt(file, line) ?? [])
      .filter((move) => !planner.isAccepted(move));
    if (culprits.length === 0 || round === MOST_ROUNDS) return { plan, state };
    for (const move of culprits) planner.ruleOut(move);
  }
}
