// A result of `learn` as text, for the terminal and for agents.
import { LINE_CAP } from '../../../rules/index.js';
import { posix } from 'node:path';
import { CUT_LABELS, placeOf } from '../../check/cuts.js';
import { instructionTest, scopeOf } from '../../instructions/names.js';
import { hintText, type Invocation } from '../../text/hint.js';
import { count, grouped, listed, printable, shellWord, shortened } from '../../text/wording.js';
import { mapFlags } from './map-options.js';
import type { LearnRequest, LearnResult, RelatedRule, Relation } from './result.js';

const RELATIONS: Record<Relation, string> = {
  equivalent: 'says the same as',
  contradiction: 'may contradict',
  repeat: 'may only repeat',
  narrower: 'is a special case of',
  broader: 'is a wider form of',
  overlap: 'overlaps',
};
const TRIM = { text: 'To make room, run ', command: 'trim', rest: '.' };
const CUTS_OF_A_KIND = 5;
const CUT_WIDTH = 80;
const NEAREST_WIDTH = 160;

/** What was done and why. The lines are safe for a terminal. */
export function learnLines(result: LearnResult, invocation: Invocation): string[] {
  const { objections, copies, file, dryRun } = result;
  return [
    ...outcomeLines(result),
    ...objections.flatMap(({ rule, severity, message, hint }) => [
      `  ${severity}  ${rule}  ${message}`,
      ...(hint ? [`  ${hintText(hint, invocation)}`] : []),
    ]),
    ...cutLines(result),
    ...(copies.length > 0
      ? [
          `${listed(copies)} had the same text, and ${dryRun ? 'would' : 'now'} need${copies.length > 1 || dryRun ? '' : 's'} the same edit.`,
        ]
      : []),
    ...(result.lines === undefined ? [] : [`${file}: ${roomOf(result)}.`]),
    ...(result.outcome === 'refused' && (result.lines ?? 0) > (result.maxLines ?? Infinity)
      ? [hintText(TRIM, invocation)]
      : []),
    ...(result.notice ? [result.notice] : []),
  ].map(printable);
}

function outcomeLines(result: LearnResult): string[] {
  const { outcome, dryRun, lesson, file, line, check, also, replaced, related } = result;
  const quoted = (rule: RelatedRule, lead: string): string[] => [
    `${lead} ${RELATIONS[rule.relation]} ${rule.file}:${rule.line}${scopeNote(rule)}:`,
    `  ${rule.text}`,
  ];
  if (outcome === 'refused') return ['Refused, and nothing was changed:', `  ${shortened(lesson, 200)}`];
  if (outcome === 'dropped') return related.flatMap((rule) => quoted(rule, 'Dropped: the lesson'));
  if (outcome === 'unsettled')
    return ['Nothing was changed. The lesson:', `  ${lesson}`, ...related.flatMap((rule) => quoted(rule, 'It'))];
  const verb = replaced ? (dryRun ? 'Would replace' : 'Replaced') : dryRun ? 'Would add' : 'Added';
  const note = also ? `also   ${also.join(', ')}` : check && `check  ${check}`;
  const lost = replaced?.lost.map((fact) => `\`${fact}\``) ?? [];
  return [
    `${verb} ${file}:${line}${whereIn(result)}:`,
    ...(replaced ? [`  - ${replaced.text}`] : []),
    note ? `  + ${note}  (${lesson})` : `  + ${lesson}`,
    ...(lost.length > 0 ? [`The new wording loses ${listed(lost, 10)}.`] : []),
    ...related.flatMap((rule) => quoted(rule, 'It also')),
    ...nearestLines(result),
  ];
}

function nearestLines({ nearest }: LearnResult): string[] {
  if (nearest.length === 0) return [];
  return [
    'Check that it neither repeats nor contradicts the nearest rules:',
    ...nearest.map(({ file, line, text }) => `  ${file}:${line}  ${shortened(text, NEAREST_WIDTH)}`),
  ];
}

function scopeNote({ under, only }: RelatedRule): string {
  return under ? `, under "${under}"` : only ? `, which is only about ${listed(only)}` : '';
}

function whereIn({ section, group, created }: LearnResult): string {
  if (created === 'file') return ', in a new file';
  if (group !== undefined) return `, in the group "${group}"`;
  return section === undefined ? '' : `, ${created ? 'in the new section' : 'under'} "${section}"`;
}

function roomOf({ lines = 0, maxLines = 0 }: LearnResult): string {
  const room = lines > maxLines ? `${grouped(lines - maxLines)} over` : `${grouped(maxLines - lines)} left`;
  return `${grouped(lines)} of ${count(maxLines, 'line')} used, ${room}`;
}

function cutLines({ cuts, objections }: LearnResult): string[] {
  if (!objections.some(({ rule }) => rule === LINE_CAP)) return [];
  if (cuts.length === 0)
    return [
      'No line is plainly spare. Merge the lesson into a rule with --replace, or give it to the map with --files.',
    ];
  const rows = Object.entries(CUT_LABELS).flatMap(([kind, label]) => {
    const all = cuts.filter((cut) => cut.kind === kind);
    const shown = all
      .slice(0, CUTS_OF_A_KIND)
      .map((cut) => `    ${placeOf(cut).padStart(7)}  ${shortened(cut.text, CUT_WIDTH)}`);
    const more = all.length > shown.length ? [`             and ${all.length - shown.length} more`] : [];
    return all.length > 0
      ? [
          `  ${label}${kind === 'local' ? ', which could move to the map with --files and --add' : ''}`,
          ...shown,
          ...more,
        ]
      : [];
  });
  return ['What to cut, in this order:', ...rows];
}

/** The commands that settle an overlap, to paste in `request.folder`. `program` starts agents-guard there. */
export function settlingLines(result: LearnResult, request: LearnRequest, program: string): string[] {
  const { lesson, file, related, outcome } = result;
  if (outcome !== 'unsettled') return [];
  const fromHere = (path: string): string => posix.relative(`/${request.folder ?? ''}`, `/${path}`) || '.';
  const command = (...flags: string[]): string => {
    const words = lesson.startsWith('-') ? [...flags, '--', lesson] : [lesson, ...flags];
    return `${program} learn ${words.map(shellWord).join(' ')}`;
  };
  const files = [...(request.files ?? []).flatMap((pattern) => ['--files', fromHere(pattern)]), ...mapFlags(request)];
  const section = request.section === undefined ? [] : ['--section', request.section];
  const isFull = (result.lines ?? 0) >= (result.maxLines ?? Infinity);
  const isInstructionName = instructionTest({ files: [], ignore: [] });
  const replacements = related.flatMap((rule) => {
    if (rule.only || rule.listed) return [];
    if (rule.file === file) return command(...files, '--replace', String(rule.line));
    const isAbove =
      files.length === 0 && !rule.beside && isInstructionName(rule.file) && scopeOf(rule.file) !== scopeOf(file);
    return isAbove
      ? `(cd ${shellWord(fromHere(scopeOf(rule.file)))} && ${command('--replace', String(rule.line))})`
      : [];
  });
  const replacing = [
    ...(replacements.length > 0
      ? ['To keep one rule, reword the lesson so that it covers both, and replace the old one:']
      : []),
    ...replacements.map((line) => `  ${line}`),
  ];
  const adding = [
    isFull
      ? 'To keep both, make room in the file first, and have the lesson say when it applies:'
      : 'To keep both, with the lesson saying when it applies:',
    `  ${command(...files, ...section, '--add')}`,
  ];
  return (onlySharesWords(related) ? [...adding, ...replacing] : [...replacing, ...adding]).map(printable);
}

/** Then the rule may be about something else, and to replace it is not the first thing to offer. */
export function onlySharesWords([closest]: readonly RelatedRule[]): boolean {
  return closest?.relation === 'overlap';
}
