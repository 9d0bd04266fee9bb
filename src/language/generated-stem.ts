// A commit looks for these before it loads any lexicon.

/** Every cue of `generatedHeader` holds one of them. */
export const MAY_SAY_GENERATED = /generated|生成/i;
export const MAY_SAY_GENERATE = /generat|生成|генер/i;
