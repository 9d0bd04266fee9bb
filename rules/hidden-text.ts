// A model reads every character. These are drawn as nothing, or reorder what is drawn, so a review cannot catch them.
import type { Rule } from '../src/lint/rule.js';
import { count, shortened } from '../src/text/wording.js';

const TAG_BLOCK = 0xe0000;
const HIDDEN = new RegExp(
  [
    // The flags of England, Scotland and other regions are spelled with tags.
    String.raw`(?<flag>\u{1F3F4}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{3,6}\u{E007F})`,
    String.raw`(?<tags>[\u{E0000}-\u{E007F}]+)`,
    String.raw`(?<override>[\u202D\u202E]+)`,
    String.raw`(?<rightToLeft>[\u202B\u2067]+)`,
    // Emoji, Persian and Indic scripts need one or two joiners or selectors in a row. A long run encodes something.
    String.raw`[\u200B-\u200D\u2060-\u2064\uFEFF\p{Variation_Selector}]{8,}`,
  ].join('|'),
  'gu',
);
const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC]/;

export default (function* ({ files, snapshot }) {
  for (const file of new Set(files.map(({ path }) => path))) {
    const text = snapshot.text(file) ?? '';
    let hasRightToLeft: boolean | undefined;
    for (const { 0: hidden, index: start, groups = {} } of text.matchAll(HIDDEN)) {
      if (groups.flag || (groups.rightToLeft && (hasRightToLeft ??= RIGHT_TO_LEFT.test(text)))) continue;
      const span = { start, end: start + hidden.length };
      const codes = Array.from(hidden, (character) => character.codePointAt(0) ?? 0);
      const first = `U+${codes[0]?.toString(16).toUpperCase()}`;
      const spelled = (): string =>
        codes
          .slice(0, 100)
          .map((code) => String.fromCharCode(code - TAG_BLOCK))
          .join('');
      yield {
        file,
        span,
        message: groups.tags
          ? `Invisible tag characters here spell ${JSON.stringify(shortened(spelled(), 60))}. A model reads them, and a reviewer cannot.`
          : groups.override || groups.rightToLeft
            ? `${first} reverses the text after it, so a reviewer sees other words than a model reads.`
            : `A model reads ${count(codes.length, 'invisible character')} here, from ${first} on, and a reviewer sees none.`,
        hint: { text: 'Find out where it came from, then delete it with ', command: 'fix --suggested', rest: '.' },
        repair: { ...span, text: '', class: 'suggested', reason: 'it is invisible' },
        identity: codes.join(),
      };
    }
  }
} satisfies Rule);
