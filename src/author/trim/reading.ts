// What a section's own blocks are, and when an agent needs them.
import { toString } from 'mdast-util-to-string';
import { localStatements } from '../../instructions/listings.js';
import { isOrder, isVagueTitle, type Signposts } from '../../language/signposts.js';
import { type Statement, statementsOf } from '../../language/statements/statements.js';
import { callsIn } from '../../markdown/calls.js';
import type { Section } from '../../markdown/outline.js';
import type { Call } from '../../shell/calls.js';
import { nameOf } from '../../text/paths.js';
import { isCommandLine } from './everyday.js';
import type { Kept } from './kept.js';
import {
  examples,
  isJob,
  isUnderRulesTitle,
  type Occasion,
  occasionFor,
  occasionOf,
  plainTitle,
  sectionsOver,
} from './occasions.js';
import { bareTitle, type Source } from './source.js';
import type { Unit } from './units.js';

export interface Surroundings {
  language: Signposts;
  /** False for a file in a language whose rules we would miss. */
  isReadable: boolean;
  kept: readonly Kept[];
  /** Lines with a finding, which would be reported twice if they stood in two files. */
  faulty: ReadonlySet<number>;
  /** Patterns for the project's files of these kinds. */
  code: readonly string[];
  tests: readonly string[];
  /** Whether `path` is a folder that holds a part of the project, and not most of it. */
  isArea(path: string): boolean;
  /** The folder's instruction file, if the team's agents would receive it. */
  nestedFileIn(folder: string): string | undefined;
}

export interface Reading {
  section: Section;
  /** Each with what holds it back. */
  units: (Unit & { holding: Kept[] })[];
  lines: number[];
  calls: Call[];
  folder: string | undefined;
  occasion: Occasion;
  /** Whether a title tells when it is needed, which one such as "Reference" does not. */
  isTitled: boolean;
  /**
   * `lookup`: mostly listings, tables, code or the steps of one job. `description`: prose about named files and code.
   * `convention`: how the team wants things done. `unknown`: other prose, which may be a rule in words that we miss.
   * `unread`: text in a language whose rules we cannot tell from the rest.
   */
  genre: 'lookup' | 'description' | 'convention' | 'unknown' | 'unread';
}

/** Prose gives orders when this share of its statements does, and likewise a block lists commands. */
const SOME = 0.3;
const MOST = 0.6;

export function readingOf(source: Source, section: Section, all: readonly Unit[], around: Surroundings): Reading {
  const { language } = around;
  const told = occasionOf(section, language);
  const units = all.map((unit) => ({ ...unit, holding: holdingIn(unit, around.kept, isJob(told)) }));
  const lines = units.flatMap((unit) => unit.lines);
  const calls = callsIn(source.document).filter(({ program }) => lines.includes(source.lineAt(program.start)));
  const linesOf = (...shapes: Unit['shape'][]): number[] =>
    units.flatMap((unit) => (shapes.includes(unit.shape) ? unit.lines : []));
  const isMostly = (...shapes: Unit['shape'][]): boolean =>
    source.sizeOf(linesOf(...shapes)) >= source.sizeOf(lines) * MOST;
  const shareOf = (some: readonly number[], test: (statement: Statement) => boolean): number => {
    const statements = statementsOf(source.document).filter(({ span }) => some.includes(source.lineAt(span.start)));
    return statements.filter(test).length / (statements.length || 1);
  };
  const givesOrders = (some: readonly number[]): boolean => shareOf(some, ({ text }) => isOrder(text)) >= SOME;

  const title = plainTitle(bareTitle(section.title));
  const titleFolder = foldersInTitles(section).find(around.isArea);
  const folder = titleFolder ?? foldersNamed(source, lines).find(around.isArea);
  const chapter = bareTitle(sectionsOver(section).at(-1)?.title ?? '');
  // A "Quick reference" may hold no command.
  const isMisnamed = told?.name === 'commands' && calls.length === 0 && isMostly('example');
  const titled = isMisnamed ? undefined : told;
  const isUnderRules = isUnderRulesTitle(section, titled);
  const isProcedure = isMostly('steps') && (givesOrders(linesOf('steps')) || calls.some(isCommandLine));
  const isOfCommands =
    units.every(({ type }) => type !== 'table') && calls.filter(isCommandLine).length >= source.sizeOf(lines) * SOME;
  const byContent = (): Occasion => {
    if (isProcedure && !titled && !isUnderRules && !isVagueTitle(title))
      return { document: 'workflows', name: title, when: language.whenFollowing(title), from: section };
    if (folder !== undefined && folder === titleFolder)
      return { document: 'modules', name: nameOf(folder), files: [`${folder}/`] };
    if (isMostly('listing')) return occasionFor('structure', language);
    if (linesOf('example').length === lines.length && (titled || isVagueTitle(chapter))) return examples(language);
    return occasionFor(isMostly('lookup') && isOfCommands ? 'commands' : 'reference', language);
  };
  const isTitled = !!titled && titled.name !== 'reference';
  const occasion = isTitled ? titled : { from: titled?.from, ...byContent() };

  const genreOf = (): Reading['genre'] => {
    if (!around.isReadable && linesOf('listing').length < lines.length) return 'unread';
    if (isUnderRules || ['git', 'review'].includes(occasion.name)) return 'convention';
    // Setting up and debugging are told as orders, and are procedures all the same.
    if (['commands', 'setup', 'troubleshooting'].includes(occasion.name)) return 'lookup';
    if (givesOrders([...linesOf('prose', 'steps'), ...units.flatMap(({ leadIn }) => leadIn)])) return 'convention';
    if (units.some(({ shape, leadIn }) => shape === 'steps' && givesOrders(leadIn))) return 'convention';
    // The steps of a plain "Workflow" are those of every task.
    if (!titled && isVagueTitle(title) && (isMostly('steps') || (calls.length > 0 && isMostly('lookup'))))
      return 'convention';
    if (titled || isMostly('listing', 'lookup', 'example')) return 'lookup';
    return shareOf(lines, ({ text }) => text.includes('`')) >= MOST ? 'description' : 'unknown';
  };
  return { section, units, lines, calls, folder, occasion, isTitled, genre: genreOf() };
}

/** A mild rule within a procedure, steps or a table means nothing without them, and goes where they go. */
function holdingIn({ shape, type, lines, leadIn }: Unit, kept: readonly Kept[], isOfJob: boolean): Kept[] {
  return kept.filter(({ kind, lines: [first = 0], isEmphatic }) => {
    const isMild = (kind === 'rule' || kind === 'reminded') && !isEmphatic;
    const standsAlone =
      !isOfJob && (shape === 'prose' || (shape === 'listing' && type === 'list') || leadIn.includes(first));
    return kind !== 'fixed' && lines.includes(first) && (!isMild || standsAlone);
  });
}

/** What may be a folder in a title over it, as in "Frontend (`web/`)". */
function foldersInTitles(section: Section): string[] {
  return sectionsOver(section).flatMap(({ heading, title }) => {
    const codes = heading?.children.filter(({ type }) => type === 'inlineCode').map((code) => toString(code)) ?? [];
    return [...(codes.length === 1 ? codes : []), title].map((name) => name.replace(/^\.\/|\/$/g, ''));
  });
}

/** The folder that the lines name three times or more, if they name no other. */
function foldersNamed(source: Source, lines: readonly number[]): string[] {
  const named = localStatements(source.document)
    .filter(({ span }) => lines.includes(source.lineAt(span.start)))
    .map(({ folder }) => folder);
  return named.length >= 3 && new Set(named).size === 1 ? named : [];
}
