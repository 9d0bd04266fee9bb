import { expect, test } from 'vitest';
import { HOST_FILES } from '../../src/instructions/hosts.js';
import { readRule } from '../../src/instructions/rule-files.js';

const read = (front) => readRule(`---\n${front}\n---\n- Sizes are in rem.\n`, HOST_FILES.cursor.rules[0], '');

test.each(['*.tsx,*.css', '["*.tsx", "*.css"]', '"*.tsx", "*.css"', '[*.tsx, *.css]'])(
  'globs: %s gives both patterns, and does not hide the other keys',
  (globs) => {
    expect(read(`globs: ${globs}`).patterns).toEqual(['*.tsx', '*.css']);
    expect(read(`globs: ${globs}\r\nalwaysApply: true`).appliesTo('go.mod')).toBe(true);
  },
);
