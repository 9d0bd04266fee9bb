import { expect, test } from 'vitest';
import { splitSentences } from '../../src/language/sentences.js';

test.each([
  ['Run it. then stop! 完成。好', {}, ['Run it.', 'then stop!', '完成。', '好']],
  ['Use a tool, e.g. Make. Run `a. B` first.', {}, ['Use a tool, e.g. Make.', 'Run `a. B` first.']],
  [
    'Logs etc. are ignored, as are caches etc. Keep it so.',
    {},
    ['Logs etc. are ignored, as are caches etc.', 'Keep it so.'],
  ],
  [
    'Say "Stop. Now" (or not. Maybe) twice. then go. **Done.** Next',
    { cautious: true },
    ['Say "Stop. Now" (or not. Maybe) twice. then go.', '**Done.**', 'Next'],
  ],
  ['Build; test', {}, ['Build; test']],
  ['Build; test', { semicolons: true }, ['Build;', 'test']],
])('splits %s', (text, options, sentences) => {
  expect(splitSentences(text, options).map(({ start, end }) => text.slice(start, end))).toEqual(sentences);
});
