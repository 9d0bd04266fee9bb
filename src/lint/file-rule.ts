// A file rule needs one Markdown tree, so it is a remark-lint rule, which also runs in a user's own remark set-up.
import type { Root } from 'mdast';
import type { Plugin } from 'unified';
import { type Label, lintRule, type Severity } from 'unified-lint-rule';
import type { Settings } from '../config/config.js';
import { type Document, parseMarkdown } from '../markdown/document.js';
import { BY_NAME, hintText } from '../text/hint.js';
import { locator } from '../text/lines.js';
import { DEFAULTS } from '../config/defaults.js';
import type { Problem, Rule } from './rule.js';

export const SOURCE = 'agents-guard';

type Point = NonNullable<Root['position']>['start'];

export type FileProblem = Pick<
  Problem,
  'message' | 'draftMessage' | 'span' | 'hint' | 'repair' | 'identity' | 'size' | 'mild'
>;
export type FileSettings = Omit<Settings, 'rules'>;
export type FilePlugin = Plugin<
  [(Partial<FileSettings> | Label | Severity | [Label | Severity | boolean, Partial<FileSettings>?])?],
  Root
>;

interface Checking {
  check(document: Document, settings: FileSettings): Iterable<FileProblem>;
}

export function lintPlugin(id: string, check: Checking['check']): FilePlugin & Checking {
  const plugin = lintRule<Root, Partial<FileSettings> | undefined>(`${SOURCE}:${id}`, (tree, file, options) => {
    const text = String(file).replace(/^\uFEFF/, '');
    const locate = locator(text);
    const pointAt = (offset: number): Point => ({ ...locate(offset), offset });
    for (const { message, span, ...fields } of check({ text, tree }, { ...DEFAULTS, ...options })) {
      const place = span && { start: pointAt(span.start), end: pointAt(span.end) };
      Object.assign(file.message(message, { place }), fields, { note: fields.hint && hintText(fields.hint, BY_NAME) });
    }
  }) as FilePlugin;
  return Object.assign(plugin, { check });
}

/** Runs the check of `plugin` over each instruction file. It shares their documents with other rules, and may need no tree. */
export function fileRule({ check }: Checking): Rule {
  return function* ({ files, config }) {
    for (const { path, text } of files)
      for (const problem of check(parseMarkdown(text), config.settingsFor(path))) yield { ...problem, file: path };
  };
}
