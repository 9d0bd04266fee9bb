// Filler that a text shows, as in "Do not add vague rules like these:", is not filler that it says.

/** Announces wording, whatever else stands in the list. */
const OF_WORDING = new RegExp(
  [
    /\b(?:filler|fluff|platitudes?|truisms?|clich[eé]s?|phrases|phrasings?|wordings?|slogans)\b/,
    /\b(?:vague|generic|obvious|empty|useless|unhelpful|bad|poor|weak)(?:,? \w+)? (?:examples?|rules?|instructions?|prompts?|advice|guidance|statements?|lines?|sentences?|feedback)\b/,
    /\b(?:rules|instructions|prompts|advice|statements|lines|sentences) (?:like|such as)\b|\btoo (?:vague|generic)\b/,
    /反例|反面|废话|空话|套话|空泛|空洞|笼统|措辞|фраз|формулировк|расплывчат|банальн|антипример|плох\S* (?:пример|правил)/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'i',
);
/** Announces examples or things to avoid, which may be of anything. */
const OF_ANYTHING =
  /\b(?:examples?|samples?|such as|like (?:this|these)|vague|bad|wrong|before|instead of|avoid|reject\w*|(?:not|never|don['’]t) (?:write|say|add|include))\b|示例|例子|例如|比如|不要写|避免|пример|плохо|не пиши|избега/i;
/** Heads a list of what the project does or will do. */
const OF_FEATURES =
  /\b(?:features|benefits|highlights|roadmap|to-?do|changelog)\b|特性|特点|优势|待办|возможности|преимуществ/i;

export function announcesWording(text: string): boolean {
  return OF_WORDING.test(text);
}

export function announcesExamples(text: string): boolean {
  return OF_ANYTHING.test(text.replace(/\bbefore (?=\w)/gi, ''));
}

export function announcesFeatures(text: string): boolean {
  return OF_FEATURES.test(text);
}
