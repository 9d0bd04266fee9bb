// Works out how one file is trimmed, and the texts that result. It writes nothing.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { RULES } from '../../../rules/index.js';
import type { FullFinding } from '../../check/finding.js';
import type { Config } from '../../config/config.js';
import { findInstructions, type InstructionFile } from '../../instructions/discover.js';
import { movedMarker } from '../../instructions/moved.js';
import { coverageOf } from '../../map/coverage.js';
import { loadMap } from '../../map/load.js';
import { readInside, realPathInside } from '../../repo/disk/disk.js';
import { ignoredFile } from '../../repo/disk/tracking.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { countNonBlankLines, lineEnd } from '../../text/lines.js';
import { folderOf, inFolder, joinPath } from '../../text/paths.js';
import { addToMap } from '../map-edits.js';
import { chooseMoves, overlaps } from './choose.js';
import { anchorsLinkedTo, documentFolder, nestedFileFor } from './destinations.js';
import { keptIn } from './kept.js';
import { anchorsOf, decodedAnchor } from './links.js';
import { type Move, possibleMoves } from './moves.js';
import { documentName, pointerTo } from './naming.js';
import { type PlacedMove, render } from './render.js';
import { type Source, sourceOf } from './source.js';

export interface Plan {
  placed: PlacedMove[];
  /** The new text of each file that changes. */
  texts: Map<string, string>;
  /** The move that answers for a line of one of those files. */
  moveAt(path: string, line: number): Move | undefined;
}

const ABOUT_TRUTH = new Set(RULES.filter(({ topic }) => topic === 'truth').map(({ id }) => id));

/** Holds which moves are still open, as the user and the rules accept or refuse them. */
export class Planner {
  readonly source: Source;
  readonly #snapshot: Snapshot;
  readonly #config: Config;
  readonly #file: InstructionFile;
  readonly #accepted: Move[] = [];
  readonly #taken = new Set<string>();
  /** Git ignores the file, so its text goes only to files that git ignores too. */
  readonly #isPrivate: boolean;
  #open: Move[];
  #folder: string | undefined;

  /** `findings` are those of the file as `snapshot` has it. */
  constructor(snapshot: Snapshot, config: Config, file: InstructionFile, findings: readonly FullFinding[]) {
    this.#snapshot = snapshot;
    this.#config = config;
    this.#file = file;
    this.#isPrivate = [file.path, ...file.copies].every((path) => ignoredFile(snapshot.repository, path));
    this.source = sourceOf(file.text);
    const anchors = anchorsOf(this.source);
    const fromRoot = (path: string): string => joinPath(file.folder, path) ?? file.folder;
    const textAt = (path: string): string | undefined =>
      [folderOf(file.path), file.folder, '']
        .map((base) => snapshot.text(joinPath(base, path) ?? ''))
        .find((text) => text !== undefined);
    this.#open = possibleMoves(this.source, {
      kept: keptIn(this.source, textAt),
      faulty: new Set(findings.filter(({ rule }) => ABOUT_TRUTH.has(rule)).map(({ line }) => line - 1)),
      linked: new Set(anchorsLinkedTo(snapshot, file).flatMap((anchor) => anchors.get(decodedAnchor(anchor)) ?? [])),
      isArea: (path) =>
        !path.includes('`') &&
        snapshot.kind(fromRoot(path)) === 'folder' &&
        snapshot.files(fromRoot(path)).length <= snapshot.files(file.folder).length / 2,
      nestedFileIn: (folder) => (this.#isPrivate ? undefined : nestedFileFor(snapshot, config, file, fromRoot(folder))),
    });
  }

  accept(move: Move): void {
    this.#accepted.push(move);
  }

  isAccepted(move: Move): boolean {
    return this.#accepted.includes(move);
  }

  /** Its text stays, so neither a part of it nor the section around it moves. */
  skip(move: Move): void {
    this.#open = this.#open.filter((each) => !overlaps(each, move));
  }

  /** Its text may still move in another way. */
  ruleOut(move: Move): void {
    this.#open = this.#open.filter((each) => each !== move);
  }

  plan(): Plan {
    const { path, text, copies } = this.#file;
    const cap = this.#config.settingsFor(path).maxLines;
    const moves = chooseMoves(this.#open, { lines: countNonBlankLines(text), cap, settled: this.#accepted });
    const placed = this.#placed(moves);
    const { remaining, moved } = render(this.source, path, placed);
    const texts = new Map<string, string>();
    if (placed.length > 0)
      for (const each of [path, ...copies]) texts.set(each, remaining.map((line) => line.text).join(lineEnd(text)));
    for (const { move, to } of placed) this.#append(texts, to, move, moved.get(move) ?? []);
    // A document that holds this very text is left from a run that was killed. Any other keeps its name.
    const { root } = this.#snapshot.repository;
    const clash = placed.find(
      ({ move, to }) =>
        move.nestedFile === undefined &&
        existsSync(join(root, to)) &&
        readInside(root, to)?.toString() !== texts.get(to),
    );
    if (clash) {
      this.#taken.add(clash.to);
      return this.plan();
    }
    if (!this.#isPrivate) this.#keepCovered(texts);
    return {
      placed,
      texts,
      moveAt: (file, line) =>
        file === path ? remaining[line - 1]?.move : placed.findLast(({ to }) => to === file)?.move,
    };
  }

  #placed(moves: readonly Move[]): PlacedMove[] {
    const { root } = this.#snapshot.repository;
    const taken = new Set(this.#taken);
    return moves.map((move) => {
      let to = move.nestedFile;
      if (to === undefined) {
        const folder = (this.#folder ??= documentFolder(this.#snapshot, this.#file, this.#isPrivate));
        const isTaken = (name: string): boolean => {
          const path = inFolder(folder, name);
          const isOutOfReach =
            realPathInside(root, path) !== path || (!!this.#snapshot.kind(path) && !existsSync(join(root, path)));
          // Where letter case does not count, a host would take "agents.md" for its own.
          return taken.has(path) || isOutOfReach || /^(?:agents|claude|gemini)\.md$/.test(name);
        };
        taken.add((to = inFolder(folder, documentName(move, isTaken))));
      }
      // From the root also in a nested file, since the root may have a document of the same name.
      return { move, to: this.#snapshot.realPath(to) ?? to, pointer: pointerTo(to, move, this.source) };
    });
  }

  #append(texts: Map<string, string>, to: string, move: Move, lines: readonly string[]): void {
    const start =
      move.nestedFile === undefined ? movedMarker(this.#file.path) : (texts.get(to) ?? this.#snapshot.text(to) ?? '');
    const end = lineEnd(start.includes('\n') ? start : this.#file.text);
    const isThere = move.nestedFile !== undefined && start.includes(lines.join(end));
    const text = isThere ? start : [...(start.trim() ? [start.trimEnd(), ''] : []), ...lines, ''].join(end);
    const copies = findInstructions(this.#snapshot, this.#config).find(({ path }) => path === to)?.copies ?? [];
    for (const path of [to, ...copies]) texts.set(path, text);
  }

  #keepCovered(texts: Map<string, string>): void {
    const map = loadMap(this.#snapshot, this.#config);
    if (!map?.data) return;
    const { uncovered } = coverageOf(
      map,
      [...texts.keys()].filter((path) => ![this.#file.path, ...this.#file.copies].includes(path)),
    );
    if (uncovered.length > 0) texts.set(map.path, addToMap(map, uncovered, this.#file.path));
  }
}
