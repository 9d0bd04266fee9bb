import type { Cues, StanceCues } from './cue-lists.js';

/** All that is known of one human language. A part or a list that is left out matches nothing. */
export interface Lexicon {
  /** Its BCP 47 tag. */
  code: string;
  /** Its lower-case letters, as the inside of a character class. */
  letters: string;
  /** Whether it is written without spaces between words. */
  unspaced?: boolean;
  stance?: Partial<StanceCues>;
  cues?: Partial<Cues>;
}
