import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LEXICONS } from '../../src/language/lexicons.js';
import { compileCues } from '../../src/language/cues.js';
import { couldMatch } from '../../src/text/literals.js';

test.each([
  ['scripts?', 'script', 'scrip'],
  ['run(?:ning)? (?:it|this)', 'run this', 'run that'],
  ['e\\.?g\\.?', 'eg', 'ex'],
  ['(?<![a-z] )like(?! this)', 'like', 'lake'],
  ['no(?= ?(?:$|[).]))', 'no)', 'on'],
  ['a{0,2}b+', 'b', 'aa'],
])('%s could match "%s", and not "%s"', (source, matching, other) => {
  expect([matching, other].map(couldMatch(source))).toEqual([true, false]);
});

test('no two parts of the lexicons have a list of the same name, since one would hide the other', () => {
  const names = ['stance', 'cues', 'lesson'].flatMap((part) => [
    ...new Set(LEXICONS.flatMap((lexicon) => Object.keys(lexicon[part] ?? {}))),
  ]);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

const CUES = {};
for (const { stance } of LEXICONS)
  for (const [name, list] of Object.entries(stance)) CUES[name] = name in CUES ? `${CUES[name]}, ${list}` : list;

test.each(Object.keys(CUES))('a pattern of %s that is narrowed to a text finds what the whole one finds', (name) => {
  const template = `<${name}>`;
  const whole = compileCues(template);
  // Texts that come close to each cue: its groups are settled by chance, and what is left of the syntax is dropped.
  const settle = (cue, picks) => {
    let [text, turn] = [cue, 0];
    for (let before; text !== before;) {
      before = text;
      text = text.replace(/\(\?:([^()]*)\)(\??)/, (_, inner, optional) => {
        const branches = [...inner.split('|'), ...(optional ? [''] : [])];
        return branches[picks[turn++ % picks.length] % branches.length];
      });
    }
    return text
      .replace(/\(\?<?[=!][^)]*\)+|[?\\]/g, '')
      .replace(/\[(.)[^\]]*\][+*]?/g, '$1')
      .replace(/[~…]/g, 'а');
  };
  const cue = fc.tuple(
    fc.constantFrom(...CUES[name].split(/,\s+/)),
    fc.array(fc.nat(20), { minLength: 1 }),
    fc.boolean(),
  );
  let hits = 0;
  fc.assert(
    fc.property(fc.array(cue, { minLength: 1, maxLength: 3 }), (cues) => {
      const text = cues
        .map(([each, picks, loud]) => (loud ? settle(each, picks).toUpperCase() : settle(each, picks)))
        .join(' ');
      const found = text.match(whole);
      if (found) hits++;
      expect(text.match(compileCues(template, text))).toEqual(found);
    }),
    { seed: 7, numRuns: 200 },
  );
  expect(hits).toBeGreaterThan(100);
});
