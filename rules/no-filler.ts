import { linesHolding } from '../src/language/statements/removal.js';
import { statementsOf } from '../src/language/statements/statements.js';
import { generatorAt } from '../src/markdown/generated.js';
import { groupedBy } from '../src/text/groups.js';
import { fileRule, lintPlugin } from '../src/lint/file-rule.js';
import { isWholly, phraseFinder, unquoted } from '../src/language/filler/phrases.js';
import { fillerPassages } from '../src/language/filler/statements.js';

const ADVICE = 'Name the command, path or limit that you mean';

export const noFiller = lintPlugin('no-filler', function* (document, { filler: { phrases = [], allow = [] } }) {
  const generic = groupedBy(fillerPassages(document), ({ statement }) => String(statement.span.start));
  const [findListed, findAllowed] = [phraseFinder(phrases), phraseFinder(allow)];
  for (const statement of statementsOf(document)) {
    if (generatorAt(document.text, statement.span.start)) continue;
    const listed = phrases.length > 0 ? findListed(unquoted(statement.text)) : undefined;
    const passages = generic.get(String(statement.span.start)) ?? [];
    const isEmpty = passages[0]?.text === statement.text || (listed !== undefined && isWholly(statement.text, listed));
    const reported = listed === undefined ? passages[0] : statement;
    if (!reported || findAllowed(statement.text) !== undefined) continue;
    const lines = isEmpty ? linesHolding(document.text, statement) : undefined;
    yield {
      span: reported.span,
      message:
        listed === undefined
          ? 'This would fit any repository, and names nothing to act on.'
          : `"${listed}" is listed as filler in the config.`,
      hint: lines ? { text: `${ADVICE}, or delete it with `, command: 'fix', rest: '.' } : `${ADVICE}, or delete it.`,
      // Beside specific sentences it may be what they complete, or what completes them.
      mild: !isEmpty && listed === undefined,
      repair: lines && { ...lines, text: '', class: 'certain', reason: 'it is filler' },
    };
  }
});

export default fileRule(noFiller);
