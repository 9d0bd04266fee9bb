import { afterEach, expect, test } from 'vitest';
import { LIMITS } from '../../src/text/limits.js';
import { remembered, startRemembering, stopRemembering } from '../../src/cache/remembered.js';
import { parseYaml } from '../../src/text/yaml.js';

afterEach(() => void stopRemembering());

const reading = (saved) => () => saved;

/** Ends a run, and gives what the next one starts from. */
function savedAfter(saved) {
  const { text, followsSaved } = stopRemembering();
  return followsSaved ? saved + text : text;
}

function counted() {
  const asked = [];
  const wordsIn = remembered('words', (text) => (asked.push(text), text === '' ? undefined : text.split(' ')));
  return { asked, wordsIn };
}

test('a later run computes only what is new, and saves nothing when nothing is', () => {
  const { asked, wordsIn } = counted();
  startRemembering();
  wordsIn('a b').pop();
  wordsIn('');
  const saved = savedAfter('');
  startRemembering(reading(saved));
  expect([wordsIn('a b'), wordsIn('')]).toEqual([['a', 'b'], undefined]);
  expect(stopRemembering()).toBeUndefined();
  startRemembering(reading(saved));
  wordsIn('c\n"');
  startRemembering(reading(savedAfter(saved)));
  expect([wordsIn('a b'), wordsIn('c\n"')]).toEqual([['a', 'b'], ['c\n"']]);
  expect(asked).toEqual(['a b', '', 'c\n"']);
});

test('YAML that JSON cannot hold is the same in a later run', () => {
  const texts = ['a: [1, two]', 'a: .inf', 'a: &x [*x]', 'a: [', ''];
  const expected = texts.map((text) => parseYaml(text));
  startRemembering();
  texts.forEach((text) => parseYaml(text));
  startRemembering(reading(savedAfter('')));
  expect(texts.map((text) => parseYaml(text))).toStrictEqual(expected);
});

test('when room runs out, what the last run did not use goes first', () => {
  const { asked, wordsIn } = counted();
  const [old, recent] = ['a', 'b'].map((letter) => letter.repeat(LIMITS.rememberedCharacters / 3));
  startRemembering();
  wordsIn(old);
  const saved = savedAfter('');
  startRemembering(reading(saved));
  wordsIn(recent);
  startRemembering(reading(savedAfter(saved)));
  wordsIn(recent);
  wordsIn(old);
  expect(asked.map((text) => text[0])).toEqual(['a', 'b', 'a']);
});
