import type { Config } from '../config/config.js';
import type { InstructionFile } from '../instructions/discover.js';
import type { MapFile } from '../map/load.js';
import type { Change } from '../repo/change.js';
import type { Snapshot } from '../repo/snapshot.js';
import type { Edit, Span } from '../text/edits.js';

/** An edit that is certain. `fix` applies it and reports the reason. */
export interface Repair extends Edit {
  reason: string;
}

/** What a rule reports. `check/` adds the rule's id, the severity and the line, and applies silencing and the gate. */
export interface Problem {
  file: string;
  /** In the file's decoded text. Without one, the problem is the whole file's. */
  span?: Span;
  /** The task's name, or the path as written. */
  subject?: string;
  /** The cause, as one or two sentences. */
  message: string;
  /** The next step. Write a command of ours as `agents-guard fix`; the CLI turns it into the form that works here. */
  hint?: string;
  repair?: Repair;
  /** What makes it the same problem in another commit. By default the subject, else the span's text, else the message. */
  identity?: string;
  /** For a cap, the measured size: a file that is already over may stay or shrink, but not grow. */
  size?: number;
  /** True when the change itself proves that it caused this, so the gate need not look at the parents. */
  caused?: boolean;
  /** A claim that could be neither found nor ruled out. Only `--verbose` shows it; `message` is the reason. */
  unknown?: boolean;
  /** At most a warning, whatever the rule's level. */
  mild?: boolean;
}

export interface RuleContext {
  snapshot: Snapshot;
  /** Set when a change is judged; `snapshot` is then its result. */
  change?: Change;
  config: Config;
  /** Every instruction file, those that cannot be parsed included. */
  instructions: readonly InstructionFile[];
  /** The files to report on; each can be parsed. In a change, only those that it could affect. */
  files: readonly InstructionFile[];
  map?: MapFile;
}

export type Rule = (context: RuleContext) => Iterable<Problem>;
