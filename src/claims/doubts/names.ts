// The last use of a name left the code, and the line may be right all the same.
import {
  BUILT_IN_TASKS,
  DEFINING_WORDS,
  MODIFIERS,
  PLATFORM_VARIABLE,
  PLATFORMS,
} from '../../language/common-names.js';
import { isSource } from '../../text/file-kinds.js';
import { isAmongTests } from '../../text/file-roles.js';
import type { NameLoss } from '../kinds/name/loss.js';
import { isCompound, type Mention } from '../kinds/name/name.js';
import type { Case, Doubt } from './doubt.js';
import { isSkill } from './texts.js';

/** How a line defines NAME, in no particular language. */
const DEFINITION = [
  String.raw`^(?!\s*(?:import|use|from)\b).*\b(?:${DEFINING_WORDS})[ *]+(?:\([^)]*\) |[\w.]+\.)?NAME\b`,
  String.raw`^\s*(?:${MODIFIERS}) [^=({]*\bNAME\b`,
  String.raw`^\s*"?NAME(?:"?\??: | +=|\(.*\{$)`,
].join('|');
/** A variable of the environment is defined by the code that reads it, or by a sample of settings. */
const VARIABLE = String.raw`["']NAME["']|env\.NAME|\{NAME:?[-=?]|^(?:# ?)?NAME=[^$]*$`;
const OF_A_TOOL = /(?:^|\/)\.(?!github\/|env\b)/;

export const OF_NAMES: readonly Doubt<Mention>[] = [
  {
    id: 'name-of-a-platform',
    reason: 'A platform or a common tool gives the name its meaning, whether or not the code has it.',
    effect: 'silence',
    only: ['name'],
    example: 'Set `GITHUB_TOKEN`.',
    applies({ claim }) {
      const { sort, name } = claim.target;
      if (sort === 'task') return BUILT_IN_TASKS.has(name);
      return sort === 'dependency' ? PLATFORMS.has(name) : PLATFORM_VARIABLE.test(name);
    },
  },
  {
    id: 'only-used',
    reason: 'The code used the word without defining it, so the text may mean another thing, or teach a library.',
    effect: 'silence',
    only: ['name'],
    example: 'Write fields in camelCase.',
    applies(each) {
      const { file, target } = each.claim;
      const isInCodeSpan = file.text[target.context.start] === '`';
      const isClear = isInCodeSpan && (target.sort === 'module' || isCompound(target.name));
      const isTrusted = file.role !== 'loose' && !isSkill(file) && !filesOf(each).every(isOfATool);
      return (target.sort === 'symbol' || target.sort === 'module') && !(isClear && isTrusted) && !wasDefined(each);
    },
  },
  {
    id: 'only-in-tests',
    reason: 'Only tests or evals had it, and they may have spoken to another program.',
    effect: 'silence',
    only: ['name'],
    example: 'Pass `--chatty` to see each request.',
    applies: (each) =>
      filesOf(each).every(isAmongTests) &&
      each.claim.target.sort !== 'dependency' &&
      !isAmongTests(each.claim.file.path) &&
      !wasDefined(each),
  },
];

const homesOf = ({ loss }: Case<Mention>): [string, string[]][] => [...((loss as NameLoss | undefined)?.homes ?? [])];
const filesOf = (each: Case<Mention>): string[] => homesOf(each).map(([path]) => path);
const isOfATool = (path: string): boolean => OF_A_TOOL.test(path) && !isSource(path);

function wasDefined(each: Case<Mention>): boolean {
  const { name } = each.claim.target;
  const forms = /^[A-Z\d]+_[A-Z\d_]+$/.test(name) ? `${DEFINITION}|${VARIABLE}` : DEFINITION;
  const definition = new RegExp(forms.replaceAll('NAME', name.replace(/\W/g, '\\$&')));
  return homesOf(each).some(([path, lines]) => !isOfATool(path) && lines.some((line) => definition.test(line)));
}
