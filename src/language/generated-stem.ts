/** Every cue of `generatedHeader` holds one of these. A commit looks for them before it loads any lexicon. */
export const MAY_SAY_GENERATED = /generated|生成/i;
