import { overCap } from '../src/lint/cap.js';
import { spanOf } from '../src/markdown/document.js';
import { sectionsOf } from '../src/language/statements/statements.js';
import { count } from '../src/text/wording.js';
import { fileRule, lintPlugin } from '../src/lint/file-rule.js';

export const maxSections = lintPlugin('max-sections', function* (document, { maxSections: cap }) {
  const headings = sectionsOf(document).flatMap(({ heading, isTitle }) => (heading && !isTitle ? heading : []));
  const firstPast = headings[cap];
  if (!firstPast) return;
  yield {
    span: spanOf(firstPast),
    ...overCap('The file', headings.length, 'sections', cap),
    hint: `Merge or cut ${count(headings.length - cap, 'section')}. One about a single folder can move to a file there.`,
    identity: 'sections',
  };
});

export default fileRule(maxSections);
