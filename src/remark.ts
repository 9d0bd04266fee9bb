// `agents-guard/remark`: the rules that need one file alone, for a remark set-up of the user's own.
import type { Root } from 'mdast';
import remarkLint from 'remark-lint';
import type { Plugin, Preset } from 'unified';
import { SOURCE } from './lint/file-rule.js';
import { measuresWholeFile } from '../rules/index.js';
import { maxLineLength as maxLineLengthRule } from '../rules/max-line-length.js';
import { maxLines as maxLinesRule } from '../rules/max-lines.js';
import { maxSectionItems as maxSectionItemsRule } from '../rules/max-section-items.js';
import { maxSections as maxSectionsRule } from '../rules/max-sections.js';
import { noFiller as noFillerRule } from '../rules/no-filler.js';
import { requireProhibitions as requireProhibitionsRule } from '../rules/require-prohibitions.js';
import { silenced } from './lint/silencing.js';

/** As in `.agentsrc`, which remark does not read. */
export interface Options {
  maxLines?: number;
  maxLineLength?: number;
  maxSections?: number;
  maxSectionItems?: number;
  minProhibitions?: number;
  filler?: { phrases?: string[]; allow?: string[] };
}

type Level = 'error' | 'warn' | 'on' | 'off' | 0 | 1 | 2 | boolean;

/** Configured like any remark-lint rule: a level, options, or both in a list. */
export type LintRule = Plugin<[(Options | Level | [Level, Options?])?]>;

export const maxLines = maxLinesRule as unknown as LintRule;
export const noFiller = noFillerRule as unknown as LintRule;
export const maxLineLength = maxLineLengthRule as unknown as LintRule;
export const maxSections = maxSectionsRule as unknown as LintRule;
export const maxSectionItems = maxSectionItemsRule as unknown as LintRule;
export const requireProhibitions = requireProhibitionsRule as unknown as LintRule;

/** Adds itself again at the end, as remark-lint does, so that it also follows rules that the user adds later. */
const comments: Plugin = function () {
  this.use(() => (tree, file) => {
    const ours = file.messages.filter(({ source }) => source === SOURCE);
    const places = ours.map(({ ruleId = '', line, column }) => ({
      rule: ruleId,
      place: line && column && !measuresWholeFile(ruleId) ? { line, column } : undefined,
    }));
    const verdicts = silenced({ text: String(file), tree: tree as Root }, places);
    const dropped = new Set(ours.filter((_, index) => verdicts[index]));
    file.messages = file.messages.filter((message) => !dropped.has(message));
  });
};

/** The levels are those of the recommended preset of `.agentsrc`. */
const preset: Preset = {
  plugins: [
    remarkLint,
    comments,
    [maxLines, ['error']],
    [noFiller, ['error']],
    [maxLineLength, ['warn']],
    [maxSections, ['off']],
    [maxSectionItems, ['off']],
    [requireProhibitions, ['off']],
  ],
};

export default preset;
