// How a lesson stands to the rules that are there. Only what is surely the same is called equivalent, since that drops it.
import { DUPLICATE_RULE } from '../../../rules/index.js';
import { type Gist, gistOf } from '../../language/statements/gist.js';
import { NOT } from '../../language/statements/paraphrase.js';
import {
  areAlternatives,
  areRelated,
  contentWords,
  isOfClass,
  saySame,
  wordsOf,
} from '../../language/statements/words.js';
import { GuardError } from '../../text/errors.js';
import { compareCommands } from './commands.js';
import { compareNumbers } from './numbers.js';
import { compareClauses } from './restating.js';
import type { Decision, KnownRule, LearnRequest, RelatedRule, Relation } from './result.js';
import { type Finding, type RuleText, sentencesIn } from './subject.js';
import { compareTools } from './tools.js';

export interface Candidate extends Omit<RelatedRule, 'relation'>, RuleText {
  /** It holds only under a lead-in or for some paths, so the same words may still say more. */
  conditional?: boolean;
}

interface Match {
  relation: Relation;
  closeness: number;
}

/** Of the words of the shorter of two rules, the share that makes them overlap. Two of three are not enough. */
const [SHARE_OF_FEW, SHARE_OF_MANY, MANY] = [0.7, 0.6, 3];
/** A long sentence holds any few words by chance, and more easily some of them than all. */
const LEAST_SHARE_OF_LONGER = { all: 0.2, some: 0.3 };
/** One rule is a case of another, and so is offered in its place, only if they have this much of the longer in common. */
const LEAST_SHARE_OF_CASE = 0.4;
const MOST_SHOWN = 5;
const RANKS: Relation[] = ['equivalent', 'contradiction'];

/** The closest first. */
export function relatedRules(lesson: string, candidates: readonly Candidate[]): RelatedRule[] {
  const parts = sentencesOf(lesson).map((part) => gistOf(part));
  const rank = ({ relation }: Match): number => (RANKS.includes(relation) ? RANKS.indexOf(relation) : RANKS.length);
  const byTools = compareTools(lesson, candidates);
  return candidates
    .flatMap((candidate) => {
      const byWords = candidate.declares || candidate.listed ? undefined : compare(lesson, parts, candidate);
      const match = combined(byWords, [byTools.get(candidate), ...findingsOn(lesson, candidate)]);
      return match ? [{ rule: publicPart(candidate), ...match }] : [];
    })
    .sort((a, b) => rank(a) - rank(b) || b.closeness - a.closeness)
    .slice(0, MOST_SHOWN)
    .map(({ rule, relation }) => ({ ...rule, relation }));
}

function findingsOn(lesson: string, rule: Candidate): (Finding | undefined)[] {
  if (rule.declares) return [];
  const comparisons = rule.listed ? [compareCommands] : [compareNumbers, compareCommands, compareClauses];
  return comparisons.map((each) => each(lesson, rule));
}

/** What is known of tools, numbers and commands overrules the count of shared words, short of equivalence. */
function combined(byWords: Match | undefined, findings: readonly (Finding | undefined)[]): Match | undefined {
  if (byWords?.relation === 'equivalent') return byWords;
  if (findings.includes('contradiction')) return { relation: 'contradiction', closeness: 1 };
  if (findings.includes('distinct')) return undefined;
  const relation = findings.find((finding) => finding === 'repeat' || finding === 'narrower');
  return byWords ?? (relation && { relation, closeness: 0 });
}

function publicPart({ file, line, text, under, only, beside, listed }: Candidate): Omit<RelatedRule, 'relation'> {
  return {
    file,
    line,
    text,
    ...(under && { under }),
    ...(only && { only }),
    ...(beside && { beside }),
    ...(listed && { listed }),
  };
}

/** Undefined when nothing among the `related` rules, or in the `old` one that it is to replace, stops the lesson. */
export function verdictOn(request: LearnRequest, related: RelatedRule[], old?: KnownRule): Decision | undefined {
  const { lesson, add, expected } = request;
  if (old && expected !== undefined && old.text !== expected)
    throw new GuardError(`Line ${old.line} of ${old.file} has changed, so it is left alone.`, {
      hint: 'Run this again.',
      exitCode: 1,
    });
  if (old?.text === lesson) return { outcome: 'dropped', related: [{ ...old, relation: 'equivalent' }] };
  const [closest] = related;
  if (closest?.relation !== 'equivalent')
    return closest && !add && !old ? { outcome: 'unsettled', related } : undefined;
  if (!old) return { outcome: 'dropped', related: [closest] };
  const message = `The lesson would repeat ${closest.file}:${closest.line}.`;
  const hint = `If line ${old.line} is no longer needed, delete it.`;
  return {
    outcome: 'refused',
    related: [closest],
    objections: [{ rule: DUPLICATE_RULE, severity: 'error', message, hint }],
  };
}

/** The whole text, then each of its sentences. */
function sentencesOf(text: string): string[] {
  const sentences = sentencesIn(text);
  return sentences.length > 1 ? [text, ...sentences] : [text];
}

function compare(written: string, lesson: readonly Gist[], { text, under, conditional }: Candidate): Match | undefined {
  const forbidden = under !== undefined;
  const sentences = sentencesOf(text);
  const rule = sentences.map((part, index) => gistOf(part, forbidden && index < 2));
  const unmarked = (part: string, isBanned?: boolean): string => gistOf(part.replaceAll('`', ''), isBanned).key;
  // Code is compared letter for letter, unless only one of the two marks it.
  const bare = written.includes('`') === text.includes('`') ? undefined : unmarked(written);
  // A later sentence may depend on the first, so only the first can stand for the rule.
  const isSame =
    rule.slice(0, 2).some((part) => lesson[0] && saySame(part, lesson[0])) ||
    (bare !== undefined && sentences.slice(0, 2).some((part) => unmarked(part, forbidden) === bare));
  if (isSame) return { relation: conditional ? 'broader' : 'equivalent', closeness: 1 };
  // A word or two, such as "no tests", say nothing apart from the sentences around them.
  const parts = (gists: readonly Gist[]): Gist[] => gists.filter((gist, at) => at < 2 || contentWords(gist).size > 2);
  const matches = parts(lesson).flatMap((ours) => parts(rule).flatMap((theirs) => overlapOf(ours, theirs) ?? []));
  const best = matches.sort((a, b) => b.closeness - a.closeness)[0];
  const isWhole = lesson.length === 1 && rule.length === 1;
  return best && (isWhole || best.relation === 'contradiction' ? best : { ...best, relation: 'overlap' });
}

function overlapOf(lesson: Gist, rule: Gist): Match | undefined {
  const [ours, theirs] = [contentWords(lesson), contentWords(rule)];
  const [ourCode, theirCode] = [codeIn(lesson), codeIn(rule)];
  const sharedCode = ourCode.filter((a) => theirCode.some((b) => isPartOf(a, b) || isPartOf(b, a)));
  const [fewer, more] = [Math.min(ours.size, theirs.size), Math.max(ours.size, theirs.size)];
  const onlyOurs = [...ours].filter((a) => !sharedCode.includes(a) && ![...theirs].some((b) => areRelated(a, b)));
  // Five paths in one folder have one thing in common with a rule that names the folder.
  const twice = Math.max(0, sharedCode.length - theirCode.length);
  const shared = Math.min(fewer, ours.size - onlyOurs.length - twice);
  const isOpposite = lesson.negations > 0 !== rule.negations > 0;
  const closeness = shared / more;
  if (shared === 0) return undefined;
  if (lesson.topic === rule.topic) return { relation: isOpposite ? 'contradiction' : 'overlap', closeness };
  const picksAnother =
    shared >= fewer - 1 && onlyOurs.some((a) => [...theirs].some((b) => !ours.has(b) && areAlternatives(a, b)));
  if (choosesOtherwise(lesson, rule) || (picksAnother && !isOpposite && (shared + 1) * 2 > more))
    return { relation: 'contradiction', closeness };
  // "Never edit `a`" and "never edit `b`" are two rules, however alike they read.
  if (ourCode.length > 0 && theirCode.length > 0 && sharedCode.length === 0) return undefined;
  const needed = shared >= MANY || sharedCode.length > 0 ? SHARE_OF_MANY : SHARE_OF_FEW;
  // One word in common is chance, unless it is all that one of them bans.
  const isChance = shared < 2 && more > 1 && !(isOpposite && bans(ours.size === 1 ? lesson : rule));
  if (isChance || shared / fewer < needed) return undefined;
  // Only what holds every word of a ban goes against it.
  const isBanned = (bans(lesson) && shared === ours.size) || (bans(rule) && shared === theirs.size);
  if (isOpposite && (isBanned || shared === more)) return { relation: 'contradiction', closeness };
  if (closeness < LEAST_SHARE_OF_LONGER[shared === fewer ? 'all' : 'some']) return undefined;
  // "Never push to main or to tags" has more words than "never push to main", and is no special case of it.
  if (shared < fewer || fewer === more || closeness < LEAST_SHARE_OF_CASE || isJoined(lesson) !== isJoined(rule))
    return { relation: 'overlap', closeness };
  return { relation: ours.size > theirs.size ? 'narrower' : 'broader', closeness };
}

/** "Never X without Y" asks for Y; it does not ban X. */
function bans({ terms }: Gist): boolean {
  return terms[0] === NOT && !terms.some((term) => isOfClass(term, 'exception'));
}

function isJoined(gist: Gist): boolean {
  return wordsOf(gist).some((word) => isOfClass(word, 'conjunction'));
}

/** One sentence with another number in it, or another choice: "indent with tabs", "indent with spaces". */
function choosesOtherwise(lesson: Gist, rule: Gist): boolean {
  const [ours, theirs] = [wordsOf(lesson), wordsOf(rule)];
  if (ours.length !== theirs.length || ours.length < 2 || lesson.negations + rule.negations > 0) return false;
  const [at = -1, ...others] = ours.flatMap((word, index) => (word === theirs[index] ? [] : index));
  if (at < 0 || others.length > 0) return false;
  if ([ours[at], theirs[at]].every((word = '') => /^[\d.]+[a-z]{0,3}$/.test(word))) return true;
  return ours.length > 2 && isOfClass(ours[at - 1] ?? '', 'beforeChoice');
}

function codeIn(gist: Gist): string[] {
  return wordsOf(gist)
    .filter((term) => /^`|\/|[a-z][._][a-z]{2}/.test(term))
    .map((term) => term.replaceAll('`', ''));
}

/** A command with more arguments, or a path in a folder. A bare program, such as `pnpm`, starts too many commands. */
function isPartOf(code: string, other: string): boolean {
  return (
    code === other ||
    (other.includes(' ') && code.startsWith(`${other} `)) ||
    code.startsWith(`${other.replace(/\/\*{0,2}$/, '')}/`)
  );
}
