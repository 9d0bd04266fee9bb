// A text is filler when it has no anchor, all of its words are generic, and it demands nothing but a virtue.
// One that is marked with a cross is a bad example, and demands nothing.
import { hasCross } from '../marks.js';
import { clausesOf, has, NOUNS, type Term, termsOf, weightOf } from './clauses.js';
import { choosesTechnology, withTechnologiesMarked } from './technologies.js';
import { genericWords } from './words.js';
import { cuePattern, says } from '../cues.js';
import { remembered } from '../../cache/remembered.js';

/**
 * The kind of filler, which decides whether the text around it can excuse it:
 * - `persona`, "you are an expert": no.
 * - `whole`, about code in general, "write clean code": only as an explicit lead-in.
 * - `topical`, "use clear names": when specifics on its topic follow.
 * - `elliptic`, with no object, "be careful": also when it may be about what stands above it.
 */
export type Filler = 'persona' | 'whole' | 'topical' | 'elliptic';

/** Nothing that long is made of generic words alone, and the bound keeps the work linear. */
const LONGEST = 400;
/** Code, a path, a number, a link, a quotation or a question. */
const ANCHOR = /[`/\\\d[\]<>{}"“”«»「」?？=@#$|~]|\w[._]\w|(?:^|\s)['‘]/u;
/** Any punctuation but a comma. The words between two of these are weighed together. */
const PAUSE = /[.!;:()。！；：（）—–]|\s-+\s/;
/** "fix: handle errors properly" shows how to word a commit. */
const COMMIT_SUBJECT = /^(?:[a-z][a-z-]*|Fix|Refactor|Test|Review)\s?[:–—-]\s/;

export const fillerIn = remembered('filler', (markdown: string): Filler | undefined => {
  if (markdown.length > LONGEST || hasCross(markdown)) return undefined;
  const text = withTechnologiesMarked(plain(markdown));
  if (COMMIT_SUBJECT.test(text) || says(text, '<decision>')) return undefined;
  // Each is replaced by English words of the same class.
  const spelledOut = text.replace(cuePattern('^<barePersona>'), 'you are ').replace(cuePattern('<boast>'), ' expert ');
  const sentences = termsByPhrase(spelledOut);
  if (!sentences) return undefined;
  const weights = sentences.map((terms) => clausesOf(terms).map(weightOf));
  if (weights.flat().includes('real')) return undefined;
  if (!sentences.some((terms, index) => weights[index]?.includes('empty') && isDemand(terms))) return undefined;
  const terms = sentences.flat();
  if (has(terms, 'persona')) return 'persona';
  if (choosesTechnology(text)) return undefined;
  // "Test the code thoroughly" may be a step of a procedure, so it does not count as `whole`.
  const onlyActs = terms.some(({ orders }) => orders) && terms.every(({ orders, kind }) => !orders || kind === 'act');
  if (says(text, '<codeAtLarge>|§') && !onlyActs) return 'whole';
  return has(terms, 'work', 'thing', 'slogan', 'vice') ? 'topical' : 'elliptic';
});

/** Whether a heading or lead-in, such as "General coding guidelines", names nothing of the project. */
export function isGeneric(markdown: string): boolean {
  if (markdown.length > LONGEST || hasCross(markdown)) return false;
  const words = plain(markdown)
    .toLowerCase()
    .replace(/^[\d. ]+/, '');
  return termsByPhrase(words) !== undefined;
}

function plain(markdown: string): string {
  return markdown
    .replace(/\*+|(?<!\w)_+|_+(?!\w)|\p{Extended_Pictographic}|\uFE0F/gu, '')
    .replaceAll('’', "'")
    .trim();
}

/** Undefined when the text has an anchor, or a word that is not generic. */
function termsByPhrase(text: string): Term[][] | undefined {
  if (ANCHOR.test(text)) return undefined;
  const sentences: Term[][] = [];
  for (const sentence of text.split(PAUSE)) {
    const words = genericWords(sentence);
    if (!words) return undefined;
    sentences.push(termsOf(words));
  }
  return sentences;
}

/** "Clean architecture" and "handles errors well" describe a project; they ask for nothing. */
function isDemand(terms: readonly Term[]): boolean {
  if (has(terms, 'modal', 'slogan', 'persona')) return true;
  const first = terms.findIndex(({ kind }) => kind !== 'glue' && kind !== 'article');
  if (terms[first]?.kind === 'negation') return true;
  // "Clarity over cleverness".
  if (terms[first]?.kind === 'virtue' && terms[first + 1]?.kind === 'negation') return true;
  const verb = terms.findIndex(({ orders }) => orders);
  if (verb < 0) return false;
  // "Easy to read" describes; a Russian adverb is a virtue too, and stands right before its verb.
  if (has(terms.slice(0, Math.max(0, verb - 1)), 'copula', 'virtue') && terms[verb - 1]?.kind !== 'virtue')
    return false;
  // "Design patterns for clean code" is a title; "document code clearly" is an order.
  const couldBeNoun = terms[verb]?.couldBeNoun && NOUNS.includes(terms[verb + 1]?.kind ?? 'glue');
  return !couldBeNoun || (has(terms, 'manner') && !has(terms, 'copula'));
}
