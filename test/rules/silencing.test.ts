import { expect, test } from 'vitest';
import { silenced } from '../../src/lint/silencing.js';
import { parseMarkdown } from '../../src/markdown/document.js';

test.each(['Use rem.', '**Use rem**', '[rem](rem.md)', '| a |\n| - |\n| b |', '- Use rem\n-', '>'])(
  'a finding about a file that ends in %j is silenced only by a comment on its rule',
  (ending) => {
    const document = parseMarkdown(`<!-- agents-guard disable max-sections -->\n\n${ending}\n`);
    const messages = ['max-lines', 'require-prohibitions', 'max-sections'].map((rule) => ({ rule }));
    expect(silenced(document, messages)).toEqual([false, false, true]);
  },
);

test.each(['Write clean code.', '`npm run gone` seeds it.', '- Use rem.', '# Shop'])(
  'a finding at the very start of %j is silenced only by a comment that reaches it',
  (opening) => {
    const messages = [{ rule: 'no-filler', place: { line: 1, column: 1 } }, { rule: 'require-prohibitions' }];
    for (const rest of ['', '\n<!-- agents-guard ignore no-filler -->\n\nAvoid bugs.\n'])
      expect(silenced(parseMarkdown(`${opening}\n${rest}`), messages)).toEqual([false, false]);
  },
);
