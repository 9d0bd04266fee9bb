import { sectionsOf } from '../src/language/statements/statements.js';
import { overCap } from '../src/lint/cap.js';
import { count, shortened } from '../src/text/wording.js';
import { fileRule, lintPlugin } from '../src/lint/file-rule.js';

export const maxSectionItems = lintPlugin('max-section-items', function* (document, { maxSectionItems: cap }) {
  const seen = new Map<string, number>();
  for (const { title, statements } of sectionsOf(document)) {
    seen.set(title, (seen.get(title) ?? 0) + 1);
    const items = statements.filter(({ item }) => item);
    const firstPast = items[cap];
    if (!firstPast) continue;
    const name = title === '' ? 'The text before the first heading' : `The section "${shortened(title, 60)}"`;
    yield {
      span: firstPast.span,
      ...overCap(name, items.length, 'items', cap),
      hint: `Merge or cut ${count(items.length - cap, 'item')}.`,
      identity: `${title} ${seen.get(title)}`,
    };
  }
});

export default fileRule(maxSectionItems);
