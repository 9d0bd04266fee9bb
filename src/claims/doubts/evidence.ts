// What the repository and its history show falls short of proof.
import { hasUnreadScript } from '../../language/alphabets.js';
import { says } from '../../language/cues.js';
import { lineAround } from '../../text/lines.js';
import { escapeRegExp } from '../../text/patterns.js';
import type { PathMention } from '../kinds/path/mentions.js';
import { isAmongFound } from '../kinds/path/survey.js';
import { type Case, type Doubt, wordingOf } from './doubt.js';
import { isWordedSince, isWrittenBy } from './freshness.js';

export const OF_EVIDENCE: readonly Doubt[] = [
  {
    id: 'unsettled',
    reason: 'The repository does not settle it.',
    effect: 'silence',
    givenLoss: 'nothing',
    example: 'X',
    applies: ({ verdict }) => verdict.status === 'unknown' && (verdict.reason ?? true),
  },
  {
    id: 'may-still-hold',
    reason: 'The line may be right without it.',
    effect: 'warn',
    example: 'X',
    applies: ({ verdict, loss }) => (loss ? loss.caveat : verdict.status === 'suspect' && verdict.reason),
  },
  {
    id: 'written-with-the-loss',
    reason: 'The change that removes it also wrote this line, which therefore tells of the removal.',
    effect: 'silence',
    except: { list: 'A list that gains one member may still lack another.' },
    example: 'We said goodbye to X today.',
    applies: (each) => isWrittenWithLoss(each) && !isEntryOfAList(each),
  },
  {
    id: 'listed-with-the-loss',
    reason: 'The change that removes it also put it into this list.',
    effect: 'warn',
    only: ['path'],
    example: '- X\n- `src/cart/money.ts`\n- `src/long.ts`\n- `src/server.ts`',
    applies: (each) => isWrittenWithLoss(each) && isEntryOfAList(each),
  },
  {
    id: 'worded-afterwards',
    reason: 'The line was worded when the thing was already gone, and may be telling of its end.',
    effect: 'silence',
    example: 'The steps that used X, and some others, are all gone.',
    applies({ kind, claim, loss, change }) {
      const { file, span, isLink, clarity } = claim;
      const isWorded = loss && change ? isWordedSince(change, file, span) : kind === 'path';
      if (isLink || isWorded === false) return false;
      const { whole } = wordingOf(claim);
      const isAside = isWorded && (file.role === 'loose' || (kind === 'path' && clarity !== undefined));
      const isUnread = hasUnreadScript(whole) && !loss?.replacement;
      return (loss && (isAside || isUnread)) || says(whole, '<absenceBefore>|<absenceAfter>');
    },
  },
  {
    id: 'names-the-successor',
    reason: 'The line already names what took its place.',
    effect: 'silence',
    example: 'Use Y, or X as an alias.',
    applies({ kind, claim: { file, span, words }, loss }) {
      const successor = loss?.successor ?? loss?.replacement?.text;
      if (successor === undefined) return false;
      const { before, after } = lineAround(file.text, span);
      // In "Nuxt 4, Vuetify 3", the 4 is another thing's.
      const line = `${before} ${after}`.replace(/\b([A-Z][\w.]*) \d[\d.]*/g, (all, owner: string) =>
        kind === 'version' && !words?.includes(owner) ? '' : all,
      );
      const name = escapeRegExp(successor);
      return new RegExp(`(?<![\\w@-]|[\\w.]/|\\w[.:](?!\\d{4}))${name}(?![\\w/-]|[.:]\\w)`).test(line);
    },
  },
];

const isWrittenWithLoss = ({ claim, loss, change }: Case): boolean | undefined =>
  loss && change && isWrittenBy(change, claim.file, claim.span);

/** Among others that are there, as in a tree, it says that the file is there too. A long branch may do both in one commit. */
const isEntryOfAList = ({ kind, claim, snapshot }: Case): boolean =>
  kind === 'path' &&
  !/\p{L}/u.test(lineAround(claim.file.text, claim.span).before) &&
  isAmongFound(snapshot, claim.file, claim.target as PathMention);
