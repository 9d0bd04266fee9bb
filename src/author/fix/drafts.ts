// The files that `fix` edits, held in memory until all repairs are known.
import { diffLines } from 'diff';
import { type Editable, openForEdit } from '../../repo/editable.js';
import { changedMeanwhile, type FileWrite } from '../../repo/write.js';
import { conflictInMarkdown } from '../../language/conflicts.js';
import { applyEdits, type Edit } from '../../text/edits.js';
import { GuardError } from '../../text/errors.js';
import { locator } from '../../text/lines.js';

/** One file, and its copies, through the rounds of repairs. */
export class Draft {
  readonly path: string;
  readonly copies: readonly string[];
  readonly original: string;
  text: string;
  readonly #files: Editable[];
  readonly #rounds: (readonly Edit[])[] = [];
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
    this.text = applyEdits(this.text, chosen);
    this.#rounds.push(chosen);
    return chosen;
  }

  /** Takes a text that was edited elsewhere. */
  rewrite(text: string): void {
    const edits: Edit[] = [];
    let at = 0;
    for (const { added, removed, value } of diffLines(this.text, text)) {
      const last = edits.at(-1);
      if (added && last?.end === at) edits.splice(-1, 1, ...lineByLine(this.text, { ...last, text: value }));
      else if (added) edits.push({ start: at, end: at, text: value });
      else if (removed) edits.push({ start: at, end: (at += value.length), text: '' });
      else at += value.length;
    }
    this.text = text;
    this.#rounds.push(edits);
  }

  /** The line of the file, as it was, from which an offset in the present text comes. */
  originalLine(offset: number): number {
    let at = offset;
    for (const edits of this.#rounds.toReversed()) {
      for (const { start, end, text } of edits) {
        if (at >= start) at = at < start + text.length ? start : at + end - start - text.length;
      }
    }
    return (this.#locate ??= locator(this.original))(at).line;
  }

  writes(): FileWrite[] {
    return this.#files.map((file) => file.writeOf(this.text));
  }
}

/** Neighbouring lines that were each rewritten keep their own numbers. */
function lineByLine(source: string, edit: Edit): Edit[] {
  const [before = [], after = []] = [source.slice(edit.start, edit.end), edit.text].map((text) =>
    text.split(/(?<=\n)/),
  );
  if (before.length !== after.length) return [edit];
  let at = edit.start;
  return before.map((line, index) => ({ start: at, end: (at += line.length), text: after[index] ?? '' }));
}
