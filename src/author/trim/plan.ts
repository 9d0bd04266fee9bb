// Works out how one file is trimmed, and the texts that result. It writes nothing.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { visit } from 'unist-util-visit';
import { RULES } from '../../../rules/index.js';
import type { FullFinding } from '../../check/finding.js';
import { pathMentionsIn } from '../../claims/kinds/path/mentions.js';
import type { Config } from '../../config/config.js';
import { findInstructions, type InstructionFile } from '../../instructions/discover.js';
import { movedMarker } from '../../instructions/moved.js';
import { coverageOf } from '../../map/coverage.js';
import { loadMap } from '../../map/load.js';
import { spanOf } from '../../markdown/document.js';
import { readInside, realPathInside } from '../../repo/disk/disk.js';
import { ignoredFile } from '../../repo/disk/tracking.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { lineEnd, splitLines } from '../../text/lines.js';
import { folderOf, inFolder, joinPath, relativeTo } from '../../text/paths.js';
import { addToMap } from '../map-edits.js';
import { chaptersOf } from './chapters.js';
import { chooseMoves, overlaps } from './choose.js';
import { anchorsLinkedTo, documentFolder, nestedFileFor } from './destinations.js';
import { governedBy } from './governed.js';
import { hasAnchor, holdsIn } from './holds.js';
import { hasList, sizeAfter } from './layout.js';
import { anchorsOf, decodedAnchor } from './links.js';
import { type Move, possibleMoves } from './moves.js';
import { byDestination, documentName, pointerTo } from './naming.js';
import { type Destination, render } from './render.js';
import type { PlacedMove } from './result.js';
import { firstOf, type Source, sourceOf } from './source.js';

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
  /** They stay in the file, where the team will see them. */
  readonly deadLinks: readonly { line: number; target: string }[];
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
    const anchors = anchorsOf(chaptersOf(this.source));
    const fromRoot = (path: string): string => joinPath(file.folder, path) ?? file.folder;
    const placesOf = (path: string): string[] =>
      [folderOf(file.path), file.folder, ''].flatMap((base) => joinPath(base, path) ?? []);
    const textAt = (path: string): string | undefined =>
      placesOf(path)
        .map((place) => snapshot.text(place))
        .find((text) => text !== undefined);
    const { document, lineAt } = this.source;
    const faulty = new Set(findings.filter(({ rule }) => ABOUT_TRUTH.has(rule)).map(({ line }) => line - 1));
    const dead: { start: number; path: string }[] = pathMentionsIn(document).filter(
      ({ form, path }) => form === 'link' && !placesOf(path).some((place) => snapshot.kind(place)),
    );
    visit(document.tree, 'link', (link) => {
      if (link.url.startsWith('#') && !anchors.has(decodedAnchor(link.url.slice(1))))
        dead.push({ start: spanOf(link).start, path: link.url });
    });
    this.deadLinks = dead
      .map(({ start, path }) => ({ line: lineAt(start), target: path }))
      .filter(({ line }) => faulty.has(line));
    const linked = anchorsLinkedTo(snapshot, file).flatMap((anchor) => anchors.get(decodedAnchor(anchor)) ?? []);
    this.#open = possibleMoves(this.source, {
      ...holdsIn(this.source, textAt),
      dead: new Set(this.deadLinks.map(({ line }) => line)),
      linked: new Set([...linked, ...[...anchors.values()].filter((chapter) => hasAnchor(this.source, chapter))]),
      isArea: (path) =>
        /^[\w./-]+$/.test(path) &&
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

  /** Its text stays, and goes nowhere else either. */
  skip(move: Move): void {
    this.#open = this.#open.filter((each) => !overlaps(each, move));
  }

  /** Its text may still move in another way. */
  ruleOut(move: Move): void {
    this.#open = this.#open.filter((each) => each !== move);
  }

  plan(): Plan {
    const { path, text, copies } = this.#file;
    const [{ source }, cap] = [this, this.#config.settingsFor(path).maxLines];
    const size = (some: readonly Move[]): number => sizeAfter(source, some);
    const moves = chooseMoves(this.#open, { cap, sizeAfter: size, settled: this.#accepted });
    const destinations = this.#destinations(moves.sort((a, b) => firstOf(a.lines) - firstOf(b.lines)));
    const { remaining, moved } = render(source, path, destinations);
    const texts = new Map<string, string>();
    if (moves.length > 0) for (const each of [path, ...copies]) texts.set(each, remaining.join(lineEnd(text)));
    for (const [destination, lines] of moved) this.#append(texts, destination, lines);

    // A document that holds this very text is left from a run that was killed. Any other keeps its name.
    const { root } = this.#snapshot.repository;
    const clash = destinations.find(
      ({ moves: [{ nestedFile }], to }) =>
        nestedFile === undefined && existsSync(join(root, to)) && readInside(root, to)?.toString() !== texts.get(to),
    );
    if (clash) {
      this.#taken.add(clash.to);
      return this.plan();
    }
    if (!this.#isPrivate) this.#keepCovered(texts);
    const placed = destinations
      .flatMap(({ moves: own, to, pointer }) => own.map((move) => ({ move, to, pointer })))
      .sort((a, b) => firstOf(a.move.lines) - firstOf(b.move.lines));
    const sizeAt = (index: number): number => size(moves.slice(0, index));
    return {
      placed: placed.map((each, index) => ({ ...each, saved: sizeAt(index) - sizeAt(index + 1) })),
      texts,
      moveAt(file, line) {
        const own = placed.filter(({ to }) => to === file || file === path).map(({ move }) => move);
        const withoutTargets = (written = ''): string => written.replace(/\]\([^)]*\)/g, '');
        const wanted = withoutTargets(splitLines(texts.get(file) ?? '')[line - 1]);
        const holder = own.find(({ lines }) => lines.some((each) => withoutTargets(source.lines[each]) === wanted));
        // A finding on a whole file, such as a sibling that this one no longer covers, is laid to the largest move.
        const isOnWhole = line === 1 && file.endsWith('.md');
        const largest = isOnWhole ? moves.toSorted((a, b) => b.saved - a.saved)[0] : undefined;
        return holder ?? (file === path ? undefined : own.at(-1)) ?? largest;
      },
    };
  }

  #destinations(all: readonly Move[]): Destination[] {
    const { root } = this.#snapshot.repository;
    const { folder: base } = this.#file;
    const files = this.#snapshot.files(base).map((path) => relativeTo(base, path));
    const taken = new Set(this.#taken);
    return byDestination(all).map((moves) => {
      let to = moves[0].nestedFile;
      if (to === undefined) {
        const folder = (this.#folder ??= documentFolder(this.#snapshot, this.#file, this.#isPrivate));
        const isTaken = (name: string): boolean => {
          const path = inFolder(folder, name);
          const isOutOfReach =
            realPathInside(root, path) !== path || (!!this.#snapshot.kind(path) && !existsSync(join(root, path)));
          // Where letter case does not count, a host would take "agents.md" for its own.
          return taken.has(path) || isOutOfReach || /^(?:agents|claude|gemini)\.md$/.test(name);
        };
        taken.add((to = inFolder(folder, documentName(moves, isTaken))));
      }
      // From the root also in a nested file, since the root may have a document of the same name.
      const named = `\`${to}\``;
      const pointer = pointerTo(this.source, named, moves, governedBy(this.#file.text, moves, files), hasList(all));
      return { moves, to: this.#snapshot.realPath(to) ?? to, named, pointer };
    });
  }

  #append(texts: Map<string, string>, { to, moves: [{ nestedFile }] }: Destination, lines: readonly string[]): void {
    const start = nestedFile === undefined ? movedMarker(this.#file.path) : (this.#snapshot.text(to) ?? '');
    const end = lineEnd(start.includes('\n') ? start : this.#file.text);
    const isThere = start.includes(lines.join(end));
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
