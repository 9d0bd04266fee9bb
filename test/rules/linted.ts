import { PRESETS } from '../../rules/index.js';
import { resolveConfig } from '../../src/config/config.js';
import { scopeOf } from '../../src/instructions/names.js';
import { applyEdits } from '../../src/text/edits.js';
import { locator } from '../../src/text/lines.js';

/** The problems of a rule that reads nothing but the instructions. `texts` is an AGENTS.md, or files by path. */
export function linted(rule, texts, written = {}) {
  const byPath = typeof texts === 'string' ? { 'AGENTS.md': texts } : texts;
  const files = Object.entries(byPath).map(([path, text]) => ({
    path,
    text,
    names: [path],
    copies: [],
    folder: scopeOf(path),
  }));
  const problems = [...rule({ files, instructions: files, config: resolveConfig(written, undefined, PRESETS) })];
  return problems.map((problem) => ({ ...problem, ...locator(byPath[problem.file])(problem.span?.start ?? 0) }));
}

export const linesOf = (problems) => problems.map(({ line }) => line);

export const repaired = (rule, text, written) =>
  applyEdits(
    text,
    linted(rule, text, written).flatMap(({ repair }) => repair ?? []),
  );
