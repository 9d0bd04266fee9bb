import { AGENTS_FILE, CLAUDE_FILE } from '../src/instructions/hosts.js';
import { isRuleFile } from '../src/instructions/names.js';
import { forbids } from '../src/language/prohibition.js';
import { statementsOf } from '../src/language/statements/statements.js';
import { count } from '../src/text/wording.js';
import { fileRule, lintPlugin } from '../src/lint/file-rule.js';
import type { Rule } from '../src/lint/rule.js';

const IMPORT = /(?:^|\s)@\S+\.md\b/;
const LONGEST_POINTER = 3;

const handsOver = (text: string): boolean =>
  IMPORT.test(text) || [AGENTS_FILE, CLAUDE_FILE].some((name) => text.includes(name));

export const requireProhibitions = lintPlugin('require-prohibitions', function* (document, { minProhibitions }) {
  const statements = statementsOf(document);
  const isPointer = statements.length <= LONGEST_POINTER && statements.some(({ text }) => handsOver(text));
  const found = statements.filter(forbids).length;
  if (found >= minProhibitions || isPointer) return;
  yield {
    message: `The file has ${count(found, 'prohibition')}; it needs at least ${minProhibitions}.`,
    hint: 'Say what an agent must never do here, such as which files are generated and must not be edited.',
    identity: 'prohibitions',
  };
});

/** Nested files and a host's rule files add to the root's, so only the root's own files need any. */
export default ((context) =>
  fileRule(requireProhibitions)({
    ...context,
    files: context.files.filter(({ folder, names }) => folder === '' && !names.every(isRuleFile)),
  })) satisfies Rule;
