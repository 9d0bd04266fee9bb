import type { Cues } from './lists/cues.js';
import type { Vocabulary } from './lists/filler.js';
import type { LessonCues } from './lists/lesson.js';
import type { Paraphrase } from './lists/paraphrase.js';
import type { ReminderCues } from './lists/reminders.js';
import type { Signposts } from './lists/signposts.js';
import type { StanceCues } from './lists/stance.js';

/**
 * All that is known of one human language. Each part is a file in the language's folder, and the file of the same name
 * in lists/ says what its lists mean. A part or a list that is left out matches nothing.
 */
export interface Lexicon {
  /** Its BCP 47 tag. */
  code: string;
  /** Its lower-case letters, as the inside of a character class. */
  letters: string;
  /** Whether it is written without spaces between words. */
  unspaced?: boolean;
  /** Gives one spelling to letters that people write in two ways. */
  respell?(text: string): string;
  /** A lower-case word without its ending. Languages that share an alphabet each apply theirs, in turn. */
  stem?(word: string): string;
  /** Whether two different stems are likely of one word, such as "indent" and "indentation". */
  areRelated?(shorter: string, longer: string): boolean;
  stance?: Partial<StanceCues>;
  cues?: Partial<Cues>;
  lesson?: Partial<LessonCues>;
  reminders?: Partial<ReminderCues>;
  paraphrase?: Paraphrase;
  filler?: Vocabulary;
  signposts?: Signposts;
  /** The heading that `learn` writes where no section fits. */
  rulesTitle?: string;
}
