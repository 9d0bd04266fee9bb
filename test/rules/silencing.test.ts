import { expect, test } from 'vitest';
import { silenced } from '../../rules/silencing.js';
import { parseMarkdown } from '../../src/instructions/markdown.js';

test.each(['Use rem.', '**Use rem**', '[rem](rem.md)', '| a |\n| - |\n| b |', '- Use rem\n-', '>'])(
  'a finding about a file that ends in %j is silenced only by a comment on its rule',
  (ending) => {
    const document = parseMarkdown(`<!-- agents-guard disable max-sections -->\n\n${ending}\n`);
    const messages = ['max-lines', 'require-prohibitions', 'max-sections'].map((rule) => ({ rule }));
    expect(silenced(document, messages)).toEqual([false, false, true]);
  },
);
