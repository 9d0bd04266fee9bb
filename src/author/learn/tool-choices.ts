// Which tools a text picks or bans, and for what job.
import { says, without } from '../../language/cues.js';
import { bansAt, clausesIn, isNegated, type RuleText, subjectWords } from './subject.js';
import { EVERYDAY_TOOLS, TOOL_ALIASES, TOOL_FAMILIES, type ToolFamily } from './tool-families.js';

/** A text's stand on one tool, for the job of one family. */
export interface Choice {
  tool: string;
  family: ToolFamily;
  isBan: boolean;
  /** The word after the tool, where that is one of the family's subcommands. */
  subcommand?: string;
  namesJob: boolean;
  /** It is not part of a command or a longer name. */
  standsAlone: boolean;
}

const NAMES = [...TOOL_FAMILIES.flatMap(({ tools }) => tools.split(' ')), ...Object.keys(TOOL_ALIASES)];
/** Not within a path or a package's name, and not the `pip` of `uv pip`. */
const TOOL = new RegExp(`(?<![\\w@.-]|\\w/|uv )(?:${NAMES.join('|')})(?![\\w@-]|[./]\\w)`, 'gi');
const ANY_JOB = [...new Set(TOOL_FAMILIES.map(({ job }) => `<${job}>`))].join('|');

/** A tool's name in a clause. */
interface NamedTool {
  tool: string;
  clause: string;
  inCode: boolean;
  /** The word after it. */
  next?: string;
  standsAlone: boolean;
  /** It follows "use", "run" or the like, or a negation. */
  isOrdered: boolean;
  isBan: boolean;
}

export function familiesOf(tool: string): ToolFamily[] {
  return TOOL_FAMILIES.filter(({ tools }) => tools.split(' ').includes(tool));
}

/** Whether the text holds nothing but tools, their jobs, and words such as "always use". */
export function onlyPicks(text: string): boolean {
  const rest = without(text.replaceAll('`', '').replace(TOOL, ' '), `${ANY_JOB}|<aboutAnyCommand>|<picking>`);
  return subjectWords(rest).length === 0;
}

/** A rule that names a tool shows that the project uses it. A lesson must order it, since it may only tell of it. */
export function choicesIn({ text, context = '', under }: RuleText, source: 'lesson' | 'rule'): Choice[] {
  if (text.search(TOOL) < 0) return [];
  return clausesIn(text.replaceAll('*', '')).flatMap((clause, position) =>
    mentionsIn(clause).flatMap((mention) => {
      const { tool, next, standsAlone } = mention;
      const isBan = mention.isBan || (under !== undefined && position === 0);
      // Ruff both lints and formats: a rule that names one of the jobs says nothing of the other.
      const named = [clause, text, context]
        .map((words) => familiesOf(tool).filter(({ job }) => says(words, `<${job}>`)))
        .find((families) => families.length > 0);
      return (named ?? familiesOf(tool))
        .map((family) => {
          const isOfJob = next !== undefined && family.subcommands?.split(' ').includes(next);
          return { tool, family, isBan, standsAlone, namesJob: !!named, subcommand: isOfJob ? next : undefined };
        })
        .filter((choice) => isChoice(choice, mention, source === 'rule'));
    }),
  );
}

function isChoice(choice: Choice, { inCode, isOrdered, clause }: NamedTool, isRule: boolean): boolean {
  const { tool, family, isBan, standsAlone, namesJob, subcommand } = choice;
  const isPlain = standsAlone && (isOrdered || namesJob);
  if (EVERYDAY_TOOLS.includes(tool) && !inCode && !isPlain) return false;
  // "Never run `pnpm test`" bans one command, and not the tool.
  if (isBan) return standsAlone && (isRule || isPlain);
  if (!family.subcommands) return isRule || inCode || isPlain;
  return subcommand !== undefined || (isRule && inCode) || (standsAlone && (namesJob || onlyPicks(clause)));
}

function mentionsIn(clause: string): NamedTool[] {
  if (says(clause, '<globally>| -g\\b')) return [];
  return [...clause.matchAll(TOOL)].flatMap(({ 0: name, index }) => {
    const inCode = clause.slice(0, index).split('`').length % 2 === 0;
    const [before, after] = [clause.slice(0, index).replace(/`$/, ''), clause.slice(index + name.length)];
    if (says(before, '<comparing> ?$')) return [];
    const next = /^ ([a-z-][\w:-]*)/i.exec(after)?.[1];
    // "The npm registry" and "jest globals" are not the tool.
    const standsAlone = !next || (!inCode && says(after, '^ (?:<functionWord>|<occasion>|<noTask>|<required>)'));
    const isBan = bansAt(clause, index, name);
    // "If uv is not installed, use pip" gives a fallback.
    if (!isBan && isNegated(before)) return [];
    const isOrdered = says(before, '(?:<running>|<picking>) ?$') || (isBan && subjectWords(before).length === 0);
    const tool = TOOL_ALIASES[name.toLowerCase()] ?? name.toLowerCase();
    return { tool, clause, inCode, next, standsAlone, isOrdered, isBan };
  });
}
