import { expect, test } from 'vitest';
import { LEXICONS } from '../../src/language/lexicons.js';

test('no two parts of the lexicons have a list of the same name, since one would hide the other', () => {
  const names = ['stance', 'cues', 'lesson'].flatMap((part) => [
    ...new Set(LEXICONS.flatMap((lexicon) => Object.keys(lexicon[part] ?? {}))),
  ]);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});
