// What the words around a path say of it: whether it is meant to be there.
import { says } from '../cues.js';

/** The earlier items of a list that the path ends. */
export const REST_OF_LIST = '(?:§(?:[ ,，、/+]|<conjunction>)*)*$';
/** Up to three words that describe the path. */
const UP_TO_IT = `[ :：]*(?:(?:(?!<preposition>)[^ ,，。§]){1,14} ?){0,3}${REST_OF_LIST}`;

/** ../lists/cues.ts says what each list means. */
const TEMPLATES = {
  /** "It is generated, so do not edit it". */
  handsOff: '(?:<negation>|<none>)[^§,;，；]{0,24}<handling>',
  making: `<making>${UP_TO_IT}`,
  target: `<target>(?: <article>)?[ :：]*${REST_OF_LIST}`,
  pointing: `<pointing>${UP_TO_IT}`,
  folderWord: '^ ?<folderAfter>|<folderBefore> $',
};

export function saysOfPath(text: string, question: keyof typeof TEMPLATES): boolean {
  return says(text, TEMPLATES[question]);
}
