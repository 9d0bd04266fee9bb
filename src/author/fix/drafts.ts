// The files that `fix` edits, held in memory until all repairs are known.
import { type Editable, openForEdit } from '../../repo/disk/editable.js';
import { changedMeanwhile, type FileWrite } from '../../repo/disk/write.js';
import { conflictInMarkdown } from '../../language/conflicts.js';
import { applyEdits, type Edit } from '../../text/edits.js';
import { GuardError } from '../../text/errors.js';
import { locator, partitionPoint } from '../../text/lines.js';

/** One file, and its copies, through the rounds of repairs. */
export class Draft {
  readonly path: string;
  readonly copies: readonly string[];
  readonly original: string;
  text: string;
  readonly #files: Editable[];
  /** Each round's edits in order, with where each starts in the text that the round left. */
  readonly #rounds: (Edit & { newStart: number })[][] = [];
  #locate: ReturnType<typeof locator> | undefined;

  /** Refuses (exit 1) a file that could not be written back, or that is no longer `text`. */
  constructor(root: string, path: string, copies: readonly string[], text: string) {
    this.#files = [path, ...copies].map((each) => openForEdit(root, each));
    for (const { refusal } of this.#files) if (refusal) throw refusal;
    if (this.#files.some((file) => file.text !== text)) throw changedMeanwhile(path);
    // A line on both sides of a conflict looks like a repeat, and the user may keep either side.
    if (conflictInMarkdown(text) !== undefined)
      throw new GuardError(`${path} holds a merge conflict marker, so it is left alone.`, { exitCode: 1 });
    this.path = path;
    this.copies = copies;
    this.original = this.text = text;
  }

  /** Applies the edits that no wider one overlaps, and returns them. */
  apply<T extends Edit>(edits: readonly T[]): T[] {
    const chosen: T[] = [];
    for (const edit of edits.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
      const last = chosen.at(-1);
      if (!last || (edit.start >= last.end && edit.start > last.start)) chosen.push(edit);
    }
    this.edit(chosen);
    return chosen;
  }

  /** Applies edits that do not overlap. */
  edit(edits: readonly Edit[]): void {
    this.text = applyEdits(this.text, edits);
    let growth = 0;
    const round = edits
      .toSorted((a, b) => a.start - b.start || a.end - b.end)
      .map(({ start, end, text }) => {
        const newStart = start + growth;
        growth += text.length - (end - start);
        return { start, end, text, newStart };
      });
    this.#rounds.push(round);
  }

  /** The line of the file, as it was, from which an offset in the present text comes. */
  originalLine(offset: number): number {
    let at = offset;
    for (const edits of this.#rounds.toReversed()) {
      const last = edits[partitionPoint(edits, ({ newStart }) => newStart <= at) - 1];
      if (!last) continue;
      const past = at - last.newStart - last.text.length;
      at = past < 0 ? last.start : last.end + past;
    }
    return (this.#locate ??= locator(this.original))(at).line;
  }

  writes(): FileWrite[] {
    return this.#files.map((file) => file.writeOf(this.text));
  }
}
