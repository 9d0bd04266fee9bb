// Makes the repairs that are certain, in the working tree.
import fs from 'node:fs';
import { join } from 'node:path';
import { PRESETS } from '../../../rules/index.js';
import { byPlace, type FullFinding } from '../../check/finding.js';
import { inspect } from '../../check/inspect.js';
import { History } from '../../claims/history/breakage.js';
import { textsOf } from '../../texts/index.js';
import type { Config } from '../../config/config.js';
import { loadConfig } from '../../config/load.js';
import { findInstructions } from '../../instructions/discover.js';
import { loadMap } from '../../map/load.js';
import { type Change, workingChange } from '../../repo/change/change.js';
import { findCommit, type Repository } from '../../repo/repository.js';
import { versionsOf } from '../../repo/history/versions.js';
import { writeFiles } from '../../repo/disk/write.js';
import { GuardError } from '../../text/errors.js';
import { groupedBy } from '../../text/groups.js';
import { Draft } from './drafts.js';
import { fixMap } from './map.js';

export interface FixEdit {
  file: string;
  /** In the file as it was. */
  line: number;
  /** Empty for an addition. */
  before: string;
  /** Empty for a removal. */
  after: string;
  reason: string;
}

export interface FixResult {
  /** Each file that changes, with its whole text. Its copies are changed with it. */
  files: { path: string; copies: readonly string[]; before: string; after: string }[];
  edits: FixEdit[];
  /** What no rule reports, but the user should know: a note that lost its files, a file that cannot be edited. */
  notices: { file: string; message: string }[];
  /** The findings that remain after the edits. */
  left: FullFinding[];
}

type Changes = readonly [Change, ...Change[]];

/** One repair can bring up another: a path that is followed may turn its line into a repeat. */
const MOST_ROUNDS = 8;

/** Compares the working tree with HEAD, or with where HEAD left `base`. */
export async function fix(
  repository: Repository,
  { base, dryRun = false }: { base?: string; dryRun?: boolean } = {},
): Promise<FixResult> {
  const change = workingChange(repository, base);
  const config = await loadConfig(change.snapshot, PRESETS);
  const repairs = new Repairs(config, base === undefined ? withChangeSinceMap(change, config) : [change]);
  repairs.updatePatterns();
  let left = await repairs.findings();
  for (let round = 0; round < MOST_ROUNDS && repairs.apply(left); round++) left = await repairs.findings();

  left = left.filter(({ newFile }) => !newFile || !repairs.addFile(newFile));

  const changed = repairs.changed();
  if (!dryRun) writeFiles(changed.flatMap((draft) => draft.writes()));
  return {
    files: changed.map(({ path, copies, original, text }) => ({ path, copies, before: original, after: text })),
    edits: repairs.edits.toSorted((a, b) => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line),
    notices: [...repairs.notices, ...unreadFiles(change, config, left)],
    left,
  };
}

/** The rules report an unreadable file only when the change edits it. Without a notice, `fix` would seem to approve it. */
function unreadFiles({ snapshot }: Change, config: Config, left: readonly FullFinding[]): FixResult['notices'] {
  return findInstructions(snapshot, config).flatMap(({ path, obstacle }) =>
    obstacle && !left.some(({ file }) => file === path)
      ? [{ file: path, message: `Left alone: it ${obstacle.detail}.` }]
      : [],
  );
}

/** A commit that outdates the map is not blocked, so the move to follow may be several commits back. */
function withChangeSinceMap(change: Change, config: Config): Changes {
  const { repository } = change.snapshot;
  const map = loadMap(change.snapshot, config);
  const [latest] = map?.data ? versionsOf(repository, map.path, 1) : [];
  if (!latest || latest.commit === findCommit(repository, 'HEAD')) return [change];
  return [change, workingChange(repository, latest.commit)];
}

class Repairs {
  readonly edits: FixEdit[] = [];
  readonly notices: FixResult['notices'] = [];
  readonly #config: Config;
  readonly #changes: Changes;
  /** Undefined for a file that cannot be edited. */
  readonly #drafts = new Map<string, Draft | undefined>();

  constructor(config: Config, changes: Changes) {
    this.#config = config;
    this.#changes = changes;
  }

  changed(): Draft[] {
    return [...this.#drafts.values()].filter((draft): draft is Draft => !!draft && draft.text !== draft.original);
  }

  updatePatterns(): void {
    const map = loadMap(this.#changes[0].snapshot, this.#config);
    if (!map?.data) return;
    const { rounds, edits, notices } = fixMap(map, this.#changes);
    this.notices.push(...notices.map((message) => ({ file: map.path, message })));
    const draft = edits.length > 0 ? this.#draftOf(map.path) : undefined;
    if (!draft) return;
    for (const { at, ...edit } of edits)
      this.edits.push({ file: map.path, line: draft.originalLine(map.spanOf(at).start), ...edit });
    for (const round of rounds) draft.edit(round);
  }

  /** Of the files as edited so far. Given a change, the map's rules report only what it caused, so they also run with none. */
  async findings(): Promise<FullFinding[]> {
    const texts = new Map(
      this.changed().flatMap(({ path, copies, text }) => [path, ...copies].map((each) => [each, Buffer.from(text)])),
    );
    const snapshot = this.#changes[0].snapshot.edited(texts);
    const [change, ...longer] = this.#changes.map((each): Change => {
      const edited = [...texts.keys()].map((path) => [path, 'modified'] as const);
      return { ...each, snapshot, paths: new Map([...edited, ...each.paths]) };
    });
    const config = this.#config;
    const map = loadMap(snapshot, config);
    let { findings } = await inspect(snapshot, { config, change, history: History.of(snapshot) });
    if (!map) return findings;
    const keyOf = ({ rule, file, line, subject, identity }: FullFinding): string =>
      JSON.stringify([rule, file, line, subject ?? identity]);
    for (const other of [...longer, undefined]) {
      const known = new Set(findings.map(keyOf));
      const more = await inspect(snapshot, { config, change: other, only: [map.path] });
      findings = [...findings, ...more.findings.filter((finding) => !known.has(keyOf(finding)))];
    }
    return findings.sort(byPlace);
  }

  /** Whether any of the findings had a repair that could be made. */
  apply(findings: readonly FullFinding[]): boolean {
    const known = this.edits.length;
    const repairable = findings.filter(({ repair }) => repair?.class === 'certain');
    for (const [file, own] of groupedBy(repairable, (finding) => finding.file)) {
      const draft = this.#draftOf(file);
      if (!draft) continue;
      const wanted = own
        .flatMap(({ repair }) => repair ?? [])
        .map((repair) => ({
          ...repair,
          line: draft.originalLine(repair.start),
          before: draft.text.slice(repair.start, repair.end),
        }));
      for (const { line, before, text: after, reason } of draft.apply(wanted))
        this.edits.push({ file, line, before, after, reason });
    }
    return this.edits.length > known;
  }

  /** Whether it could be added. A file that git ignores may stand there already. */
  addFile({ path, text, reason }: NonNullable<FullFinding['newFile']>): boolean {
    const isTaken = fs.lstatSync(join(this.#changes[0].snapshot.repository.root, path), { throwIfNoEntry: false });
    const draft = isTaken ? undefined : this.#draftOf(path);
    if (!draft) return false;
    draft.edit([{ start: 0, end: draft.text.length, text }]);
    this.edits.push({ file: path, line: 1, before: '', after: text, reason });
    return true;
  }

  #draftOf(path: string): Draft | undefined {
    if (this.#drafts.has(path)) return this.#drafts.get(path);
    const { snapshot } = this.#changes[0];
    const copies = textsOf(snapshot, this.#config).find((file) => file.path === path)?.copies ?? [];
    const map = loadMap(snapshot, this.#config);
    const text = path === map?.path ? map.text : (snapshot.text(path) ?? '');
    try {
      this.#drafts.set(path, new Draft(snapshot.repository.root, path, copies, text));
    } catch (error) {
      if (!(error instanceof GuardError)) throw error;
      this.notices.push({ file: path, message: [error.message, error.hint].filter(Boolean).join(' ') });
      this.#drafts.set(path, undefined);
    }
    return this.#drafts.get(path);
  }
}
