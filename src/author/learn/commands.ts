// A lesson about a command that a rule already gives, or forbids.
import { says } from '../../language/cues.js';
import { codeSpansIn, replaceCode } from '../../markdown/code-spans.js';
import { escapeRegExp } from '../../text/patterns.js';
import {
  bansAt,
  clausesIn,
  type Finding,
  isNegated,
  lacking,
  type RuleText,
  sentencesIn,
  subjectWords,
} from './subject.js';

const IGNORED = '<aboutAnyCommand>';
/** A ban with more words than this is for some cases only, and leaves the command right for any other. */
const MOST_WORDS_OF_A_LABEL = 1;

/** A text's stand on a command, and what else its sentence says. */
interface CommandStance {
  isBan: boolean;
  before: string;
  after: string;
}

export function compareCommands(lesson: string, rule: RuleText): Finding | undefined {
  const findings = sentencesIn(rule.text).flatMap((sentence, index) =>
    codeSpansIn(sentence)
      .filter((code) => /^[a-z.]\S* \S/i.test(code))
      .flatMap((command) => {
        const [ours, theirs] = [mentionIn(lesson, command), mentionIn(sentence, command)];
        if (!ours || !theirs) return [];
        return compareMentions(ours, { ...theirs, isBan: theirs.isBan || (!!rule.under && index === 0) }, rule) ?? [];
      }),
  );
  return findings[0];
}

function compareMentions(
  ours: CommandStance,
  theirs: CommandStance,
  { text, context = '' }: RuleText,
): Finding | undefined {
  const rest = `${ours.before} ${ours.after}`;
  const words = subjectWords(rest, IGNORED);
  const addsNothing = lacking(words, subjectWords(`${text.replace(/[`:]/g, ' ')} ${context}`)).length === 0;
  if (ours.isBan !== theirs.isBan) {
    const isSameCase = theirs.isBan && addsNothing && words.length > 1;
    return isSameCase || isOutright(ours.isBan ? ours : theirs) ? 'contradiction' : undefined;
  }
  const addsOccasion = says(rest, '<occasion>') && !says(`${text} ${context}`, '<occasion>');
  return addsNothing && !addsOccasion && (ours.isBan || !isNegated(ours.after)) ? 'repeat' : undefined;
}

/** What follows the ban's own clause is its reason, or what to do instead. */
function isOutright({ before, after }: CommandStance): boolean {
  const [ownClause = ''] = clausesIn(`x${after}`);
  const wordsIn = (part: string): number => subjectWords(replaceCode(part, ' '), IGNORED).length;
  return wordsIn(ownClause.slice(1)) === 0 && wordsIn(before) <= MOST_WORDS_OF_A_LABEL && !says(before, '<occasion>');
}

/** The command may be written with or without backticks, and with or without `run`. */
function mentionIn(text: string, command: string): CommandStance | undefined {
  const [program, ...args] = command
    .replace(/^(npm|pnpm|yarn|bun) run /, '$1 ')
    .split(/\s+/)
    .map(escapeRegExp);
  const source = `${program} (?:run )?${args.join(' ')}`;
  const prose = text.replace(/`[^`]*`/g, (code) => '`'.repeat(code.length));
  const match =
    new RegExp(`\`${source}\``).exec(text) ?? new RegExp(`(?<![\\w-])${source}(?![\\w-]|[:.]\\w| -)`).exec(prose);
  if (!match) return undefined;
  return {
    isBan: bansAt(text, match.index, match[0]),
    before: text.slice(0, match.index),
    after: text.slice(match.index + match[0].length),
  };
}
