// A file rule needs one Markdown tree, so it is a remark-lint rule, which also runs in a user's own remark set-up.
import type { Root } from 'mdast';
import { type Plugin, unified } from 'unified';
import { type Label, lintRule, type Severity } from 'unified-lint-rule';
import { VFile } from 'vfile';
import type { Settings } from '../config/config.js';
import { type Document, parseMarkdown } from '../markdown/document.js';
import { BY_NAME, hintText } from '../text/hint.js';
import { locator } from '../text/lines.js';
import { DEFAULTS } from '../config/defaults.js';
import type { Problem, Rule } from './rule.js';

export const SOURCE = 'agents-guard';

export type FileProblem = Omit<Problem, 'file'>;
export type FileSettings = Omit<Settings, 'rules'>;
export type FilePlugin = Plugin<
  [(Partial<FileSettings> | Label | Severity | [Label | Severity | boolean, Partial<FileSettings>?])?],
  Root
>;

const problems = new WeakMap<object, FileProblem>();

export function lintPlugin(
  id: string,
  check: (document: Document, settings: FileSettings) => Iterable<FileProblem>,
): FilePlugin {
  return lintRule<Root, Partial<FileSettings> | undefined>(`${SOURCE}:${id}`, (tree, file, options) => {
    const text = String(file).replace(/^\uFEFF/, '');
    const locate = locator(text);
    for (const problem of check({ text, tree }, { ...DEFAULTS, ...options })) {
      const place = problem.span && { start: locate(problem.span.start), end: locate(problem.span.end) };
      const message = file.message(problem.message, { place });
      message.note = problem.hint && hintText(problem.hint, BY_NAME);
      problems.set(message, problem);
    }
  }) as FilePlugin;
}

/** Runs `plugin` over each instruction file. */
export function fileRule(plugin: FilePlugin): Rule {
  return function* ({ files, config }) {
    for (const { path, text } of files) {
      const file = new VFile(text);
      unified()
        .use(plugin, ['warn', config.settingsFor(path)])
        .runSync(parseMarkdown(text).tree, file);
      for (const message of file.messages) {
        const problem = problems.get(message);
        // unified-lint-rule turns a crash into one more message.
        if (!problem) throw message.cause ?? message;
        yield { ...problem, file: path };
      }
    }
  };
}
