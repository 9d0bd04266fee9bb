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

/** What `fix` and the gate need, and vfile has no field for, stands on the message beside its own fields. */
type Message = VFile['messages'][number] & Omit<FileProblem, 'message' | 'span'>;

export function lintPlugin(
  id: string,
  check: (document: Document, settings: FileSettings) => Iterable<FileProblem>,
): FilePlugin {
  return lintRule<Root, Partial<FileSettings> | undefined>(`${SOURCE}:${id}`, (tree, file, options) => {
    const text = String(file).replace(/^\uFEFF/, '');
    const locate = locator(text);
    const pointAt = (offset: number): Point => ({ ...locate(offset), offset });
    for (const { message, span, ...fields } of check({ text, tree }, { ...DEFAULTS, ...options })) {
      const place = span && { start: pointAt(span.start), end: pointAt(span.end) };
      Object.assign(file.message(message, { place }), fields, { note: fields.hint && hintText(fields.hint, BY_NAME) });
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
        // unified-lint-rule turns a crash into one more message.
        if (message.cause) throw message.cause;
        yield problemOf(message, path);
      }
    }
  };
}

function problemOf(
  { message, place, draftMessage, hint, repair, identity, size, mild }: Message,
  file: string,
): Problem {
  const span = place && 'start' in place ? { start: place.start.offset ?? 0, end: place.end.offset ?? 0 } : undefined;
  return { file, message, span, draftMessage, hint, repair, identity, size, mild };
}
