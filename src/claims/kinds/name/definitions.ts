// Whether the code that had a name defined it, or only used it.
import { DEFINING_WORDS, MODIFIERS } from '../../../language/common-names.js';
import { isSource } from '../../../text/file-kinds.js';
import type { Loss } from '../../claim.js';
import { escapeRegExp } from '../../../text/patterns.js';
import type { NameLoss } from './loss.js';
import type { Mention } from './name.js';

/** How a line declares NAME for other code to use, in no particular language. */
const DECLARATION = [
  String.raw`^(?!\s*(?:import|use|from)\b|\s+(?:const|let|va[lr]) ).*\b(?:${DEFINING_WORDS})[ *]+(?:\([^)]*\) |[\w.]+\.)?NAME\b`,
  String.raw`^\s*(?:${MODIFIERS}) [^=({]*\bNAME\b`,
  String.raw`^NAME +=|^\s*NAME\((?!.*(?:=>|function)).*\{$`,
].join('|');
/** A key or a local variable. It may as well fill in what a library declares. */
const BINDING = String.raw`^\s*(?:(?:const|let|va[lr]) NAME\b|"?NAME(?:"?\??:(?: |$)| +=))`;
/** A variable of the environment is defined by the code that reads it, or by a sample of settings. */
const VARIABLE = String.raw`["']NAME["']|env\.NAME|\{NAME:?[-=?]|^(?:# ?)?NAME=[^$]*$`;
const OF_A_TOOL = /(?:^|\/)\.(?!github\/|env\b)/;

/** The settings of an editor, an agent or a linter. */
export const isOfATool = (path: string): boolean => OF_A_TOOL.test(path) && !isSource(path);

/** With `bindings`, a key or a local variable counts too. */
export function defines(lines: readonly string[], { name }: Mention, { bindings = false } = {}): boolean {
  const forms = [DECLARATION, bindings && BINDING, /^[A-Z\d]+_[A-Z\d_]+$/.test(name) && VARIABLE].filter(Boolean);
  const definition = new RegExp(forms.join('|').replaceAll('NAME', escapeRegExp(name)));
  return lines.some((line) => definition.test(line));
}

export function wasDefined(mention: Mention, loss?: Loss<Mention>, options?: { bindings?: boolean }): boolean {
  const homes = [...((loss as NameLoss | undefined)?.homes ?? [])];
  const own = homes.flatMap(([path, lines]) => (isOfATool(path) ? [] : lines));
  return defines(own, mention, options);
}
