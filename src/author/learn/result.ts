// What `learn` is asked, and what it answers. The result is also its JSON output.
import type { Cut } from '../../check/cuts.js';
import type { Narrowing } from '../../map/schema.js';
import type { Hint } from '../../text/hint.js';

/** `on` and `matching` go with `files`, and become those keys of the note. */
export interface LearnRequest extends Narrowing {
  lesson: string;
  /** The folder that it was learned in, as a repository path. It goes to the nearest instruction file from there up. */
  folder?: string;
  section?: string;
  /** A line of the file that the lesson goes to: the instructions, or with `files` the map. */
  replace?: number;
  /** With `replace`, the rule that the caller saw there. If another stands there by now, nothing is replaced. */
  expected?: string;
  /** Add it even though it overlaps a rule. */
  add?: boolean;
  /** Patterns from the root. The lesson goes to the map, as a risk for these paths. */
  files?: readonly string[];
  /** With `files`, the patterns of what changes together with them. The lesson is the `why` of that `requires`. */
  also?: readonly string[];
  /** With `files`, a command. It goes to the map as a check, and the lesson is its `why`. */
  check?: string;
  /** With `check`: commits do not show it. */
  quiet?: boolean;
  dryRun?: boolean;
}

/** A rule that is already written down. */
export interface KnownRule {
  file: string;
  line: number;
  text: string;
}

/** How the lesson stands to a rule. `narrower` is a special case of it; `repeat` adds no word that matters. */
export type Relation = 'equivalent' | 'contradiction' | 'repeat' | 'narrower' | 'broader' | 'overlap';

export interface RelatedRule extends KnownRule {
  relation: Relation;
  /** The heading or lead-in, such as "Never", that makes it a prohibition. */
  under?: string;
  /** The patterns of a note of the map that is about only some of the lesson's files. */
  only?: readonly string[];
  /** It stands in a file that `learn` does not write to, as a CLAUDE.md beside an AGENTS.md. */
  beside?: boolean;
  /** It is a line of a code block or a table, which `replace` does not take. */
  listed?: boolean;
}

export interface Objection {
  /** The id of a rule, or `one-line`, `section` or `paths`. */
  rule: string;
  /** An error refuses the lesson. */
  severity: 'error' | 'warn';
  message: string;
  hint?: Hint;
}

export interface LearnResult {
  version: 1;
  /** Only `added` and `replaced` write. `unsettled` and `refused` are exit 1. */
  outcome: 'added' | 'replaced' | 'dropped' | 'unsettled' | 'refused';
  dryRun: boolean;
  lesson: string;
  /** The file that it went to, or would have. */
  file: string;
  line?: number;
  section?: string;
  /** The id of its group in the map. */
  group?: string;
  /** The command that went to the map as a check, with the lesson as its reason. */
  check?: string;
  /** The patterns that went to the map as what `files` require, with the lesson as the reason. */
  also?: readonly string[];
  /** What had to be started for it. */
  created?: 'file' | 'section';
  /** `lost` has the commands, paths and numbers that the new wording leaves out. */
  replaced?: KnownRule & { lost: string[] };
  /** The closest first. */
  related: RelatedRule[];
  /** For a lesson that is let in: the rules that share most words with it, for a reader to compare. */
  nearest: KnownRule[];
  objections: Objection[];
  /** At the cap: what to cut, in order. */
  cuts: (Cut & { text: string })[];
  /** Non-blank lines of the instruction file afterwards; absent for the map. */
  lines?: number;
  maxLines?: number;
  /** Copies of the file that now differ from it. */
  copies: string[];
  /** That git ignores the map. */
  notice?: string;
}

/** What was decided, and the file's new text if it is to be saved. */
export interface Decision extends Partial<LearnResult> {
  outcome: LearnResult['outcome'];
  text?: string;
}

export function isAdmitted({ outcome }: Pick<LearnResult, 'outcome'>): boolean {
  return outcome !== 'unsettled' && outcome !== 'refused';
}
