import type { Cause } from '../claims/cause.js';
import type { Affected, KindEntry } from '../claims/claim.js';
import type { History } from '../claims/history/breakage.js';
import type { Text } from '../texts/index.js';
import type { Config, Level } from '../config/config.js';
import type { InstructionFile } from '../instructions/discover.js';
import type { MapFile } from '../map/load.js';
import type { Change } from '../repo/change/change.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import type { Edit, Span } from '../text/edits.js';
import type { Hint } from '../text/hint.js';

export interface Repair extends Edit {
  /** A `certain` one cannot change what the line means, and `fix` applies it. A `suggested` one needs a person's yes. */
  class: 'certain' | 'suggested';
  /** Why, as a clause. */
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
  /** The same about a text that is not written yet, when the wording differs. */
  draftMessage?: string;
  /** The next step. */
  hint?: Hint;
  repair?: Repair;
  /** A file whose absence is the problem. */
  newFile?: Pick<Repair, 'text' | 'class' | 'reason'> & { path: string };
  /** What makes it the same problem in another commit. By default the subject, else the span's text, else the message. */
  identity?: string;
  /** For a cap, the measured size: a file that is already over may stay or shrink, but not grow. */
  size?: number;
  /** True when the change itself proves that it caused this, so the gate need not look at the parents. */
  caused?: boolean;
  /** The gate leaves it unsaid when a parent has it too, even in a file that the change edits. */
  onlyIfNew?: boolean;
  /** A claim that could be neither found nor ruled out. Only `--verbose` shows it; `message` is the reason. */
  unknown?: boolean;
  /** At most a warning, whatever the rule's level. */
  mild?: boolean;
  /** Why it is no more than a warning. Only `--verbose` shows it. */
  reason?: string;
  /** The ids of all doubts that silence a claim or make a warning of it. Only `--verbose` has the time to ask. */
  doubtIds?(): string[];
  /** The commit that made a claim false, where history shows it. */
  since?: { commit: string; date: string };
  /** What it may share with problems about other subjects. */
  cause?: Cause;
  /** It stands in what an installer or a generator writes, so the hint is to correct it there. */
  isToolOwned?: boolean;
}

/** What a rule is to report on. */
export interface Scope {
  /** Each can be parsed. Only rules about truth get texts other than instruction files. */
  files: readonly Text[];
  /** Which claims the change may have made false; by default, any. */
  affected?: Affected;
}

export interface RuleContext extends Scope {
  snapshot: Snapshot;
  /** Set when a change is judged; `snapshot` is then its result. */
  change?: Change;
  /** Set for `check` and `fix`. Hooks compare with parents only. */
  history?: History;
  config: Config;
  /** Every instruction file, those that cannot be parsed included. */
  instructions: readonly InstructionFile[];
  map?: MapFile;
}

export type Rule = (context: RuleContext) => Iterable<Problem>;

/** What a change can raise a rule in; undefined when nothing, so that the rule is not even loaded. */
export interface Reach {
  (change: Change, config: Config): Promise<Scope | undefined>;
  /** Set where the rule judges each text by itself, and only what this kind is affected by can alter that. */
  kind?: KindEntry;
}

/** A rule as the registry lists it. Commands pick rules by these fields, and keep no lists of ids. */
export interface RuleEntry {
  id: string;
  /** In the recommended preset. What is off there is an error in `strict`. */
  level: Level;
  summary: string;
  /**
   * `truth`: a claim is false. `wording`: one line, judged alone. `cap`: the file is too large. `repetition`: one
   * line against another. `file`: a file as a whole cannot be read, or lacks something. `map`: the map.
   * `loading`: a host would not read a text as a person does.
   */
  topic: 'truth' | 'wording' | 'cap' | 'repetition' | 'file' | 'loading' | 'map';
  reach: Reach;
  /** It points at where a cap is passed, which moves with every edit, so a comment anywhere in the file silences it. */
  measuresWholeFile?: boolean;
  /** At commit it only warns. */
  sparesCommits?: boolean;
  /** Why a line that it reports is among the first to cut from a file at its cap. */
  cut?: 'dead' | 'repeated' | 'filler';
  /** The question of `init`'s audit that it answers. */
  audit?: 'length' | 'real commands' | 'no filler' | 'prohibitions';
  /** A hook loads only the rules that it runs. */
  load(): Promise<{ default: Rule }>;
}
