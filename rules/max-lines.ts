import { overCap } from '../src/lint/cap.js';
import type { InstructionFile } from '../src/instructions/discover.js';
import { HOST_FILES } from '../src/instructions/hosts.js';
import { walkImports } from '../src/instructions/imports.js';
import type { Problem, Rule, RuleContext } from '../src/lint/rule.js';
import { isMarkdown } from '../src/text/file-kinds.js';
import { matcher } from '../src/text/patterns.js';
import { countOwnLines, ownText } from '../src/markdown/generated.js';
import { lineStarts, splitLines } from '../src/text/lines.js';
import { count, listed } from '../src/text/wording.js';
import { fileRule, lintPlugin } from '../src/lint/file-rule.js';

export const maxLines = lintPlugin('max-lines', function* ({ text }, { maxLines: cap }) {
  const lines = splitLines(ownText(text));
  const used = lineStarts(text)
    .map((start, index) => ({ start, end: start + (lines[index] ?? '').length }))
    .filter((_, index) => lines[index]?.trim());
  if (used.length <= cap) return;
  yield {
    span: used[cap],
    ...overCap(
      'The file',
      used.length,
      text === ownText(text) ? 'non-blank lines' : 'non-blank lines that no tool generates',
      cap,
    ),
    hint: `Cut ${count(used.length - cap, 'line')}.`,
    identity: 'lines',
  };
});

export default (function* (context) {
  yield* fileRule(maxLines)(context);
  for (const file of context.files) yield* overWithImports(file, context);
} satisfies Rule);

/** A host pastes an import in whole. An imported instruction file has a cap of its own, and is not counted. */
function overWithImports(file: InstructionFile, { snapshot, config, instructions }: RuleContext): Problem[] {
  if (!file.text.includes('@')) return [];
  const cap = config.settingsFor(file.path).maxLines;
  const isIgnored = matcher(config.ignore);
  const isCounted = (path: string): boolean =>
    !isIgnored(path) && !instructions.some((each) => each.path === path || each.names.includes(path));
  const read = (path: string): string | undefined =>
    isMarkdown(path) && isCounted(path) ? snapshot.text(path) : undefined;
  const [own, ...imported] = walkImports(snapshot, file, { syntax: HOST_FILES.claude.imports, read });
  const size = imported.reduce((sum, { text }) => sum + countOwnLines(text), countOwnLines(file.text));
  if (size <= cap || countOwnLines(file.text) > cap) return [];
  const { start = 0, end = 0 } = own?.imports.find((each) => each.file === imported[0]?.path) ?? {};
  return [
    {
      file: file.path,
      span: { start, end },
      ...overCap(
        `With ${listed(imported.map(({ path }) => path))}, which it imports, the file`,
        size,
        'non-blank lines',
        cap,
      ),
      hint: 'An import is loaded in every session. Link to a document that is needed only sometimes.',
      identity: 'imported lines',
      mild: true,
    },
  ];
}
