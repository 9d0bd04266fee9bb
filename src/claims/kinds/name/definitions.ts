// Whether the code that had a name defined it, or only used it.
import { DEFINING_WORDS, MODIFIERS } from '../../../language/common-names.js';
import { isSource } from '../../../text/file-kinds.js';
import type { Loss } from '../../claim.js';
import type { NameLoss } from './loss.js';
import type { Mention } from './name.js';

/** How a line defines NAME, in no particular language. */
const DEFINITION = [
  String.raw`^(?!\s*(?:import|use|from)\b).*\b(?:${DEFINING_WORDS})[ *]+(?:\([^)]*\) |[\w.]+\.)?NAME\b`,
  String.raw`^\s*(?:${MODIFIERS}) [^=({]*\bNAME\b`,
  String.raw`^\s*"?NAME(?:"?\??: | +=|\(.*\{$)`,
].join('|');
/** A variable of the environment is defined by the code that reads it, or by a sample of settings. */
const VARIABLE = String.raw`["']NAME["']|env\.NAME|\{NAME:?[-=?]|^(?:# ?)?NAME=[^$]*$`;
const OF_A_TOOL = /(?:^|\/)\.(?!github\/|env\b)/;

/** The settings of an editor, an agent or a linter. */
export const isOfATool = (path: string): boolean => OF_A_TOOL.test(path) && !isSource(path);

export function wasDefined({ name }: Mention, loss?: Loss<Mention>): boolean {
  const forms = /^[A-Z\d]+_[A-Z\d_]+$/.test(name) ? `${DEFINITION}|${VARIABLE}` : DEFINITION;
  const definition = new RegExp(forms.replaceAll('NAME', name.replace(/\W/g, '\\$&')));
  const homes = [...((loss as NameLoss | undefined)?.homes ?? [])];
  return homes.some(([path, lines]) => !isOfATool(path) && lines.some((line) => definition.test(line)));
}
