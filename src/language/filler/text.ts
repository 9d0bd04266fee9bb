// A text is filler when it has no anchor, all of its words are generic, and it demands nothing but a virtue.
import { clausesOf, has, NOUNS, type Term, termsOf, weightOf } from './clauses.js';
import { choosesTechnology, withTechnologiesMarked } from './technologies.js';
import { genericWords } from './words.js';

/**
 * How much a filler text can lean on its surroundings. A `persona` cannot, nor can a `whole` one, which is about code
 * at large: "write clean code". A `topical` one, "use clear names", can open a passage on its topic. An `elliptic` one,
 * "be careful", has no object, and may be about whatever stands above it.
 */
export type Filler = 'persona' | 'whole' | 'topical' | 'elliptic';

/** Nothing that long is made of generic words alone, and the bound keeps the work linear. */
const LONGEST = 400;
/** Code, a path, a number, a link, a quotation, a question, or a mark of a bad example. */
const ANCHOR = /[`/\\\d[\]<>{}"“”«»「」?？=@#$|~❌✗✘🚫]|\w[._]\w|(?:^|\s)['‘]/u;
const SENTENCE_END = /[.!;:()。！；：（）—–]|\s-+\s/;
/** Sentences that say something by their shape, whatever their words. */
const MEANINGFUL_SHAPES = [
  // "fix: handle errors properly" shows how to word a commit.
  /^(?:[a-z][a-z-]*|Fix|Refactor|Test|Review)\s?[:–—-]\s/,
  // A choice between two goods.
  /\bprefer (?!to )[^.]{1,80} to (?!(?:read|understand|maintain|clever\w*)\b)|\bsacrifice \w+ for (?!clever)/i,
  /предпочита\S* \S+(?:ость|оту|ство) \S+(?:сти|оте|ву)/i,
  // What this project or its user is like.
  /^(?:this|these) \w+ (?:is|are)\b|\buser (?:as|is)\b/i,
  // The project's own conventions, which an agent can look up.
  /\b(?:the|our|project|team)(?:'s)? (?:\w+ )?(?:cod(?:e|ing) |development )(?:standard|guideline)|standards (?:of|for|in) (?:the|this|our)\b/i,
  /(?:项目|团队|代码库)[^，。]{0,4}(?:规范|标准)|(?<![а-я])(?:наш|принят)\S* стандарт|стандарт\S* (?:\S+ )?(?:в )?проект[ае]/i,
  // Two things that are to be kept in step.
  / and \w+ consistent|[和与跟][^，。]{1,6}一致/,
];
const OF_CODE_AT_LARGE = /\b(?:code|codebase|software|practices?|standards)\b|§|代码|实践|(?<![а-я])код|практик/i;
/** In Russian a persona needs no verb: "Ты — опытный разработчик". */
const BARE_PERSONA = /^(ты|вы)(?:\s+[—–-])?\s/i;
/** The one number that anchors nothing. */
const BOAST =
  /\b(?:over )?\d+\+? years\b|\b10x\b|[\d一二三五十]+ ?[多余]?年(?:以上)?(?=的?\S{0,6}经验)|\d+\+?(?:-летним| лет| годами)(?= опыт| стаж)/gi;

export function fillerIn(markdown: string): Filler | undefined {
  if (markdown.length > LONGEST) return undefined;
  const text = withTechnologiesMarked(plain(markdown));
  if (MEANINGFUL_SHAPES.some((shape) => shape.test(text))) return undefined;
  const sentences = sentencesOf(text.replace(BARE_PERSONA, 'you are ').replace(BOAST, ' expert '));
  if (!sentences) return undefined;
  const weights = sentences.map((terms) => clausesOf(terms).map(weightOf));
  if (weights.flat().includes('real')) return undefined;
  if (!sentences.some((terms, index) => weights[index]?.includes('empty') && isDemand(terms))) return undefined;
  const terms = sentences.flat();
  if (has(terms, 'persona')) return 'persona';
  if (choosesTechnology(text)) return undefined;
  // "Test the code thoroughly" names an act, which a procedure can give a place.
  const onlyActs = terms.some(({ orders }) => orders) && terms.every(({ orders, kind }) => !orders || kind === 'act');
  if (OF_CODE_AT_LARGE.test(text) && !onlyActs) return 'whole';
  return has(terms, 'work', 'thing', 'slogan', 'vice') ? 'topical' : 'elliptic';
}

/** Whether a heading or lead-in, such as "General coding guidelines", names nothing of the project. */
export function isGeneric(markdown: string): boolean {
  if (markdown.length > LONGEST) return false;
  return (
    sentencesOf(
      plain(markdown)
        .toLowerCase()
        .replace(/^[\d. ]+/, ''),
    ) !== undefined
  );
}

function plain(markdown: string): string {
  return markdown
    .replace(/\*+|(?<!\w)_+|_+(?!\w)|(?![❌🚫])\p{Extended_Pictographic}|\uFE0F/gu, '')
    .replaceAll('’', "'")
    .trim();
}

function sentencesOf(text: string): Term[][] | undefined {
  if (ANCHOR.test(text)) return undefined;
  const sentences: Term[][] = [];
  for (const sentence of text.split(SENTENCE_END)) {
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
