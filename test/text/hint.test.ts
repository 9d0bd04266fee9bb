import { expect, test } from 'vitest';
import { GuardError } from '../../src/text/errors.js';
import { hintText, joinHints } from '../../src/text/hint.js';

const npx = () => 'npx agents-guard';
const runFix = { text: 'Run ', command: 'fix', rest: '.' };

test('a command is printed in the form that works here, and the text around it as it is', () => {
  const hint = { text: 'The line says `agents-guard fix`. See ', command: 'check' };
  expect(hintText(hint, npx, 'main')).toBe('The line says `agents-guard fix`. See `npx agents-guard check`');
});

test('only fix is given the base, as one shell word', () => {
  expect(hintText(joinHints('First. ', runFix, ' Then ', { text: '', command: 'check' }), npx, 'a b')).toBe(
    "First. Run `npx agents-guard fix --base 'a b'`. Then `npx agents-guard check`",
  );
});

test("an error's hint is a string for users of the library", () => {
  expect(new GuardError('No.', { hint: runFix }).hint).toBe('Run `agents-guard fix`.');
});
