// Makes the repairs that are certain in the working tree, and those suggestions that the user accepts.
import fs from 'node:fs';
import { join } from 'node:path';
import { PRESETS, RULES } from '../../../rules/index.js';
import { byPlace, type FullFinding } from '../../check/finding.js';
import { inspect } from '../../check/inspect.js';
import { History } from '../../claims/history/breakage.js';
import { textsOf } from '../../texts/index.js';
import type { Config } from '../../config/config.js';
import { loadConfig } from '../../config/load.js';
import { findInstructions } from '../../instructions/discover.js';
import type { Repair } from '../../lint/rule.js';
import { loadMap } from '../../map/load.js';
import { type Change, workingChange } from '../../repo/change/change.js';
import { findCommit, type Repository } from '../../repo/repository.js';
import { versionsOf } from '../../repo/history/versions.js';
import { writeFiles } from '../../repo/disk/write.js';
import type { Edit } from '../../text/edits.js';
import { GuardError } from '../../text/errors.js';
import { groupedBy } from '../../text/groups.js';
import { Draft } from './drafts.js';
import { fixMap } from './map-classes.js';
import type { MapFix } from './map.js';

export interface FixEdit {
  file: string;
  /** In the file as it was. */
  line: number;
  /** Empty for an addition. */
  before: string;
  /** Empty for a removal. */
  after: string;
  reason: string;
  class: Repair['class'];
}

/** Whether to make these suggested edits, which stand or fall together. */
export type Accept = (edits: readonly FixEdit[]) => boolean | Promise<boolean>;

export interface FixResult {
  /** Each file that changes, with its whole text. Its copies are changed with it. */
  files: { path: string; copies: readonly string[]; before: string; after: string }[];
  edits: FixEdit[];
  /** The suggested edits that were not made. */
  suggestions: FixEdit[];
  /** What no rule reports, but the user should know: a note that lost its files, a file that cannot be edited. */
  notices: { file: string; message: string }[];
  /** The findings that remain after the edits. */
  left: FullFinding[];
}

interface Offer extends Edit {
  draft: Draft;
  edit: FixEdit;
}

type Changes = readonly [Change, ...Change[]];

/** One repair can bring up another: a path that is followed may turn its line into a repeat. */
const MOST_ROUNDS = 8;

/** Compares the working tree with HEAD, or with where HEAD left `base`. */
export async function fix(
  repository: Repository,
  { base, dryRun = false, accept = () => false }: { base?: string; dryRun?: boolean; accept?: Accept } = {},
): Promise<FixResult> {
  const change = workingChange(repository, base);
  const config = await loadConfig(change.snapshot, PRESETS);
  const repairs = new Repairs(config, base === undefined ? withChangeSinceMap(change, config) : [change], accept);
  await repairs.updatePatterns();
  let left = await repairs.findings();
  for (let round = 0; round < MOST_ROUNDS && (await repairs.apply(left)); round++) left = await repairs.findings();

  const changed = repairs.changed();
  if (!dryRun) writeFiles(changed.flatMap((draft) => draft.writes()));
  return {
    files: changed.map(({ path, copies, original, text }) => ({ path, copies, before: original, after: text })),
    edits: repairs.edits.toSorted(byLine),
    suggestions: repairs.suggestions(left).toSorted(byLine),
    notices: [...repairs.notices, ...unreadFiles(change, config, left)],
    left,
  };
}

/** A gap that is older than the map's last edit blocks no commit, so it must not stop `fix && git commit` either. */
function asAtCommit(finding: FullFinding): FullFinding {
  return RULES.find(({ id }) => id === finding.rule)?.sparesCommits ? { ...finding, severity: 'warn' } : finding;
}

const byLine = (a: FixEdit, b: FixEdit): number => Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line;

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
  readonly #accept: Accept;
  /** So that nothing is asked twice. */
  readonly #declined = new Set<string>();
  readonly #declinedInMap: FixEdit[] = [];

  constructor(config: Config, changes: Changes, accept: Accept) {
    this.#accept = accept;
    this.#config = config;
    this.#changes = changes;
  }

  changed(): Draft[] {
    return [...this.#drafts.values()].filter((draft): draft is Draft => !!draft && draft.text !== draft.original);
  }

  async updatePatterns(): Promise<void> {
    const map = loadMap(this.#changes[0].snapshot, this.#config);
    if (!map?.data) return;
    const { certain, guessed } = fixMap(map, this.#changes);
    const draft = certain.edits.length + guessed.edits.length > 0 ? this.#draftOf(map.path) : undefined;
    const shown = ({ edits }: MapFix): FixEdit[] =>
      draft
        ? edits.map(({ at, ...edit }) => ({ file: map.path, line: draft.originalLine(map.spanOf(at).start), ...edit }))
        : [];
    const suggested = shown(guessed).filter((edit) => edit.class === 'suggested');
    const chosen = suggested.length > 0 && (await this.#accept(suggested)) ? guessed : certain;
    if (chosen === certain) this.#declinedInMap.push(...suggested);
    this.notices.push(...chosen.notices.map((message) => ({ file: map.path, message })));
    this.edits.push(...shown(chosen));
    for (const round of chosen.rounds) draft?.edit(round);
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
      const added = more.findings.filter((finding) => !known.has(keyOf(finding)));
      findings = [...findings, ...(other ? added : added.map(asAtCommit))];
    }
    return findings.sort(byPlace);
  }

  /** Whether any repair could be made. Suggestions come up once nothing certain is left, which may delete their lines. */
  async apply(findings: readonly FullFinding[]): Promise<boolean> {
    const offers = this.#offersIn(findings);
    if (this.#make(offers.filter(({ edit }) => edit.class === 'certain'))) return true;
    const accepted: Offer[] = [];
    for (const offer of offers) {
      const key = JSON.stringify(offer.edit);
      if (!this.#declined.has(key) && (await this.#accept([offer.edit]))) accepted.push(offer);
      else this.#declined.add(key);
    }
    return this.#make(accepted);
  }

  suggestions(left: readonly FullFinding[]): FixEdit[] {
    const edits = this.#offersIn(left).map(({ edit }) => edit);
    return [...this.#declinedInMap, ...edits.filter((edit) => edit.class === 'suggested')];
  }

  #offersIn(findings: readonly FullFinding[]): Offer[] {
    return findings.flatMap((finding) => {
      const { file, repair } = finding.newFile ? this.#additionOf(finding.newFile) : finding;
      const draft = repair && this.#draftOf(file);
      if (!draft) return [];
      const { start, end, text, ...basis } = repair;
      const edit = {
        file,
        line: draft.originalLine(start),
        before: draft.text.slice(start, end),
        after: text,
        ...basis,
      };
      return [{ start, end, text, draft, edit }];
    });
  }

  /** A file that git ignores may stand there already. */
  #additionOf({ path, ...content }: NonNullable<FullFinding['newFile']>): { file: string; repair?: Repair } {
    const place = join(this.#changes[0].snapshot.repository.root, path);
    const isTaken = this.#drafts.get(path)?.text || fs.lstatSync(place, { throwIfNoEntry: false });
    return { file: path, repair: isTaken ? undefined : { start: 0, end: 0, ...content } };
  }

  #make(offers: readonly Offer[]): boolean {
    const made = [...groupedBy(offers, ({ draft }) => draft)].flatMap(([draft, own]) => draft.apply(own));
    for (const { edit } of made) this.edits.push(edit);
    return made.length > 0;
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
