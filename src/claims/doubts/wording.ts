// The sentence does not say that the thing is there. The words themselves are in src/language/.
import { hasUnreadScript } from '../../language/alphabets.js';
import { cuePattern, says, without } from '../../language/cues.js';
import { tidy } from '../../language/stance/clauses.js';
import type { Mood } from '../../language/stance/stance.js';
import { saysOfPath } from '../../language/stance/path-cues.js';
import { isCodeOrMedia } from '../../text/file-kinds.js';
import { type Case, type Doubt, isDeepInSentence, wordingOf } from './doubt.js';
import { OF_SAMPLES } from './samples.js';

const TOOL_OF_THE_VERB = 'A command is what does the making: "Generate the client: X".';
const NOT_FOR_COMMANDS = { task: TOOL_OF_THE_VERB, folder: TOOL_OF_THE_VERB };
const STEPS = 'Commands with an arrow between them are steps to run.';
const LINKED = 'Nobody makes up a link to show a pattern.';
const DATED = /\b20\d\d[^\w\s]\d\d?[^\w\s]\d/;
/** An entry of a log, in any language: "6 Mar 2026: …", "2026-03-06 — …". */
const DATE_AS_LABEL = /^[\s#*_[(]*(?:\d\d?\.? \p{L}+\.? 20\d\d|\p{L}+\.? \d\d?, 20\d\d|20\d\d\D\d\d?\D\d\d?)\b/u;

const hasMood =
  (mood: Mood) =>
  ({ claim }: Case): boolean =>
    wordingOf(claim).moods.has(mood);

export const OF_WORDING: readonly Doubt[] = [
  {
    id: 'said-gone',
    reason: 'The text says that it is gone.',
    effect: 'silence',
    example: 'X was removed.',
    applies: hasMood('absent'),
  },
  {
    id: 'left-open',
    reason: 'The text leaves open whether it exists.',
    effect: 'silence',
    example: 'Use X if it exists.',
    applies: hasMood('hedged'),
  },
  {
    id: 'shown-as-wrong',
    reason: 'The text shows it as a mistake.',
    effect: 'silence',
    example: '❌ X',
    applies: hasMood('wrong'),
  },
  {
    id: 'other-project',
    reason: 'The text places it in another project or a container.',
    effect: 'silence',
    example: 'The docs site has its own repo, which uses X.',
    applies: (each) => hasMood('foreign')(each) || says(wordingOf(each.claim).whole, '<elsewhere>'),
  },
  {
    id: 'after-another-project',
    reason: 'Its section or its row speaks of another project, and it may belong there.',
    effect: 'silence',
    givenLoss: 'nothing',
    only: ['task', 'path'],
    example: 'The parser has its own repo. Use X there.',
    applies({ claim }) {
      const { prose = '', start = 0, opening, row = [] } = wordingOf(claim).passage ?? {};
      const before = [opening?.prose.slice(-400) ?? '', prose.slice(0, claim.span.start - start).slice(-400)];
      const cells = row.map((cell) => tidy(cell.prose.slice(0, 200)));
      return before.some((each) => says(tidy(each), '<elsewhere>')) || cells.some((each) => says(each, '<foreign>'));
    },
  },
  {
    id: 'forbidden',
    reason: 'The text forbids it.',
    effect: 'silence',
    except: { setting: '"Never exceed 100 columns" states the limit.' },
    example: 'Never use X.',
    applies({ kind, claim, loss }) {
      const { moods, clause } = wordingOf(claim);
      // "Never edit P" says that the file is there, if it ever was.
      const isHandled =
        (loss !== undefined || claim.isLink) &&
        (kind === 'path' || kind === 'pattern' || kind === 'heading' || kind === 'line') &&
        says(`${clause.before} ${clause.after}`, '<handling>');
      return moods.has('negated') && !isHandled;
    },
  },
  {
    id: 'past-work',
    reason: 'The text records past work.',
    effect: 'silence',
    example: 'Added X for the checkout.',
    applies({ claim }) {
      const { sentence, passage } = wordingOf(claim);
      // A code block under "Changelog" shows how to write an entry.
      const isHowTo = (title: string): boolean => passage?.node.type === 'code' && says(title, '<changelogTitle>');
      const isOfRecord = (title: string): boolean =>
        (says(title, '<history>') && !isHowTo(title)) || DATED.test(title.slice(0, 20)) || DATE_AS_LABEL.test(title);
      return says(sentence.before, '<past>') || passage?.headings.some(({ prose }) => isOfRecord(prose.slice(0, 200)));
    },
  },
  {
    id: 'dated-entry',
    reason: 'It starts with a date, so it may record past work as well as a lesson that still holds.',
    effect: 'silence',
    givenLoss: 'warn',
    example: '- 6 Mar 2026: X',
    applies: ({ claim }) => DATE_AS_LABEL.test(wordingOf(claim).passage?.prose ?? ''),
  },
  {
    id: 'set-against',
    reason: 'The text sets it against another name, as in a renaming or a rule for naming.',
    effect: 'silence',
    except: { task: STEPS, folder: STEPS, heading: LINKED },
    example: 'X → `other`',
    applies({ claim }) {
      const { after } = wordingOf(claim).sentence;
      return !claim.isLink && (/^ ?(?:[→➜➝]|->|=>) ?§/.test(after) || says(after, '^,? ?\\(?<ratherThan> ?§'));
    },
  },
  {
    id: 'example',
    reason: 'The text gives it as an example.',
    effect: 'silence',
    givenLoss: 'warn',
    except: { heading: LINKED },
    example: 'Pick one, for example X.',
    applies: isExample,
  },
  ...OF_SAMPLES,
  {
    id: 'to-be-made',
    reason: 'The text names it as something to make or write to.',
    effect: 'silence',
    givenLoss: 'warn',
    except: { ...NOT_FOR_COMMANDS, heading: LINKED },
    example: 'Create X.',
    applies: isToBeMade,
  },
  {
    id: 'optional',
    reason: 'The text says that it is optional, or made on each machine.',
    effect: 'silence',
    givenLoss: 'warn',
    except: { ...NOT_FOR_COMMANDS, heading: LINKED },
    example: 'X is created at runtime.',
    applies: isOptional,
  },
  {
    id: 'generated',
    reason: 'The text says that a program writes it.',
    effect: 'silence',
    givenLoss: 'warn',
    except: { ...NOT_FOR_COMMANDS, heading: LINKED },
    example: 'X is generated by the build.',
    applies: (each) =>
      !each.claim.isLink &&
      says(wordingOf(each.claim).whole, '<generated>') &&
      !isHandsOff(each) &&
      !each.loss?.replacement?.isCertain,
  },
  {
    id: 'maybe-denied',
    reason: 'The sentence holds a denial, in a language whose grammar is not read.',
    effect: 'silence',
    givenLoss: 'warn',
    example: 'Nicht X verwenden.',
    applies({ claim }) {
      const { whole, passage } = wordingOf(claim);
      const label = (passage?.leads[0] ?? passage?.headings[0])?.prose.slice(-200) ?? '';
      return says(whole, '<denial>') || (/[:：]\W*$/.test(label) && says(label, '<denial>'));
    },
  },
  {
    id: 'unread-script',
    reason: 'The sentence is in a script that is not read, so it may say that the thing is gone.',
    effect: 'warn',
    example: 'X 를 사용하세요.',
    applies: ({ claim }) => hasUnreadScript(wordingOf(claim).whole),
  },
  {
    id: 'unsure-wording',
    reason: 'It stands deep in a sentence, or in a language that is not read, whose words may well excuse it.',
    effect: 'warn',
    sparesRepair: true,
    only: ['task', 'path'],
    example: 'The first release of the shop, before the rewrite, leaned on X a lot.',
    applies({ kind, claim, loss }) {
      // A renaming makes the line wrong, whatever it says of the thing. So does the loss of a task, which is only ever run.
      if (claim.isLink || loss?.replacement || (kind === 'task' && loss)) return false;
      const { whole, clause, passage } = wordingOf(claim);
      const isLedTo = saysOfPath(clause.before, 'pointing') || says(clause.before, '<running>|<via> $');
      const isOrder = says(whole, '^\\W*<conditionalLeadIn>') || says(clause.before, '<obligation>');
      // One such word may be English too: "the DI container".
      const unread = `${passage?.headings[0]?.prose.slice(0, 200).toLowerCase()} ${whole}`.matchAll(
        cuePattern('<unreadWord>'),
      );
      const isUnread = new Set(Array.from(unread, ([word]) => word)).size > 1;
      return passage?.node.type !== 'code' && (isUnread || (isDeepInSentence(claim) && !isLedTo && !isOrder));
    },
  },
];

function isExample({ claim }: Case): boolean {
  const { moods, sentence } = wordingOf(claim);
  if (claim.isLink) return says(sentence.before, '^\\W*<example>[:：] ?$');
  // In "Name it well: X, etc.", the only thing named stands for its like.
  return moods.has('example') || (!sentence.before.includes('§') && says(sentence.after, '^,? ?<andMore>\\W*$'));
}

function isOptional({ claim }: Case): boolean {
  return !claim.isLink && says(wordingOf(claim).whole, '<local>');
}

/** Only what is committed needs a warning against editing it. */
function isHandsOff({ claim }: Case): boolean {
  const { moods, whole } = wordingOf(claim);
  return moods.has('negated') || (says(whole, '<generated>') && saysOfPath(whole, 'handsOff'));
}

function isToBeMade(each: Case): boolean {
  const { subject, isLink } = each.claim;
  const { clause, sentence, passage } = wordingOf(each.claim);
  if (isLink || isHandsOff(each)) return false;
  if (saysOfPath(clause.before, 'making') || says(clause.after, '^ ?<madeAfter>')) return true;
  // People write scripts, so a sentence about building or installing does not make one an output.
  if (
    /\.(?:sh|bash|zsh|ps1|bat|cmd)$/.test(subject) ||
    (/(?:^|\/)(?:scripts|tools|hack)\//.test(subject) && isCodeOrMedia(subject))
  )
    return false;
  // "The build logic is in P" points to P, unless P is of a kind that builds put out.
  const isSource = isCodeOrMedia(subject) && !/\.(?:[cm]?js|css|d\.ts|lock|png|svg)$/.test(subject);
  if (saysOfPath(clause.before, 'target')) return !(isSource && saysOfPath(clause.before, 'pointing'));
  // It starts an item under a line such as "The build produces:".
  const lead = passage?.node.type === 'code' ? undefined : passage?.leads[0];
  if (!lead || /\p{L}/u.test(without(sentence.before, '§ <conjunction> '))) return false;
  return says(/[^.。;；]*[:：][*_]*$/.exec(lead.prose.slice(-200))?.[0] ?? '', '<outputs>');
}
