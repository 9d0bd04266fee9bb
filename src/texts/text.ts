import type { InstructionFile } from '../instructions/discover.js';
import type { Span } from '../text/edits.js';

/**
 * How far a text that is no instruction file is trusted to speak of this repository. judge.ts reads it.
 * `given`: a host gives it to its model or runs it: a skill, a subagent, an imported file, a hook.
 * `loose`: it may speak of other things too: a linked document, or a skill that was copied from elsewhere.
 * `note`: the words of a note in the map.
 */
export type Role = 'given' | 'loose' | 'note';

/** A Markdown file, or a string that stands in a JSON or TOML file. */
export interface Text extends InstructionFile {
  /** None for an instruction file, what `trim` moved out of one, and a check of the map. */
  role?: Role;
  embedded?: Embedded;
  /** Only its path's shape says that a host reads it. */
  isByShape?: boolean;
}

export interface Embedded {
  /** A shell line is run from the text's `folder`. */
  language: 'shell' | 'markdown';
  /** Where a part of the string stands in the file. Without `isExact`, escapes hide it, and this is the whole string. */
  placeOf(span: Span): { span: Span; isExact: boolean };
}
