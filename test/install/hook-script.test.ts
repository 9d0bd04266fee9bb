import fc from 'fast-check';
import { expect, test } from 'vitest';
import { callsGuard, isShellScript, withCall, withoutLine } from '../../src/install/hook-script.js';
import { privateHookLine, sharedHookLine } from '../../src/install/launch-line.js';

const LINE = privateHookLine('pre-commit');
const add = (text, line = LINE) => withCall(text, 'pre-commit', line);

const scripts = fc
  .tuple(
    fc.constantFrom('', '#!/bin/sh', '#!/bin/sh\n', '#!/usr/bin/env bash\r\n'),
    fc.array(
      fc.oneof(
        fc.constantFrom(
          '\n',
          '\r\n',
          'exit 0\n',
          'exec lint "$@"',
          '. "$(dirname "$0")/_/husky.sh"\n',
          '# agents-guard\n',
        ),
        fc.uint8Array({ maxLength: 12 }).map((bytes) => Buffer.from(bytes).toString('latin1')),
      ),
    ),
  )
  .map(([shebang, parts]) => shebang + parts.join(''));

test('any script takes the line once, reaches it, and comes back byte for byte', () => {
  fc.assert(
    fc.property(scripts, (script) => {
      const added = add(script);
      expect(callsGuard(added, 'pre-commit')).toBe(true);
      expect(add(added)).toBe(added);
      expect(withoutLine(added)).toBe(script);
    }),
    { seed: 2, numRuns: 2000 },
  );
});

test('a file of ours goes with its line, unless someone has added to it', () => {
  expect(withoutLine(add(undefined))).toBeUndefined();
  expect(withoutLine(`${add(undefined)}npm test\n`)).toBe('#!/usr/bin/env sh\nnpm test\n');
});

test('the line goes below the helper of husky 8, which would run it twice', () => {
  const lines = add('#!/bin/sh\n. "$(dirname -- "$0")/_/husky.sh"\nnpm test\n').split('\n');
  expect(lines.findIndex((line) => line.startsWith(LINE))).toBe(2);
});

test('a line that was moved stays; one that is outdated, commented out or never reached is written anew', () => {
  const [shebang, ours] = add('#!/bin/sh\n').split('\n');
  const moved = `${shebang}\n. ~/.nvm/nvm.sh\n${ours}\n`;
  expect(add(moved)).toBe(moved);
  expect(add(`${shebang}\n# ${ours}\n`)).toBe(`${shebang}\n${ours}\n`);
  expect(add(`${shebang}\nexit 0\n${ours}\n`)).toBe(`${shebang}\n${ours}\nexit 0\n`);
  expect(add(add('#!/bin/sh\n', sharedHookLine('pre-commit')))).toBe(`${shebang}\n${ours}\n`);
});

test("a call in the user's own words is neither doubled nor removed", () => {
  const script = 'npx --no agents-guard hook pre-commit\n';
  expect([add(script), withoutLine(script)]).toEqual([script, script]);
});

test('a call from another language is seen', () => {
  const script = '#!/usr/bin/env python3\nrun(["git", "agents-guard", "hook", "pre-commit"], check=True)\n';
  expect([callsGuard(script, 'pre-commit'), callsGuard(script, 'post-merge')]).toEqual([true, false]);
});

test.each([
  ['#!/usr/bin/env -S LC_ALL=C bash -e\n', true],
  ['#! /bin/zsh\r\n', true],
  ['npm test\n', true],
  ['#!/usr/bin/env python3\n', false],
  ['#!/usr/bin/fish\n', false],
  ['\x7FELF\0', false],
])('%j is a shell script: %s', (text, expected) => {
  expect(isShellScript(text)).toBe(expected);
});
