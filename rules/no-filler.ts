import { linesHolding } from '../src/instructions/statement-removal.js';
import { statementsOf } from '../src/instructions/statements.js';
import { fileRule, lintPlugin } from './file-rule.js';
import { isWholly, phraseFinder, unquoted } from './filler/phrases.js';
import { fillerStatements } from './filler/statements.js';

const ADVICE = 'Name the command, path or limit that you mean';

export const noFiller = lintPlugin('no-filler', function* (document, { filler: { phrases = [], allow = [] } }) {
  const generic = new Set(fillerStatements(document));
  const [findListed, findAllowed] = [phraseFinder(phrases), phraseFinder(allow)];
  for (const statement of statementsOf(document)) {
    const { text, span } = statement;
    const listed = phrases.length > 0 ? findListed(unquoted(text)) : undefined;
    const isEmpty = generic.has(statement) || (listed !== undefined && isWholly(text, listed));
    if ((!isEmpty && listed === undefined) || findAllowed(text) !== undefined) continue;
    const lines = isEmpty ? linesHolding(document.text, statement) : undefined;
    yield {
      span,
      message:
        listed === undefined
          ? 'This would fit any repository, and names nothing to act on.'
          : `"${listed}" is listed as filler in the config.`,
      hint: lines ? `${ADVICE}, or delete it with \`agents-guard fix\`.` : `${ADVICE}, or delete it.`,
      repair: lines && { ...lines, text: '', reason: 'it is filler' },
    };
  }
});

export default fileRule(noFiller);
