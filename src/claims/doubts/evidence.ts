// What the repository and its history show falls short of proof.
import { lineAround } from '../../text/lines.js';
import type { Doubt } from './doubt.js';
import { isWrittenBy } from './freshness.js';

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
    example: 'We said goodbye to X today.',
    applies: ({ claim, loss, change }) => loss && change && isWrittenBy(change, claim.file, claim.span),
  },
  {
    id: 'names-the-successor',
    reason: 'The line already names what took its place.',
    effect: 'silence',
    example: 'Use Y, or X as an alias.',
    applies({ claim: { file, span }, loss }) {
      const successor = loss?.successor ?? loss?.replacement?.text;
      if (successor === undefined) return false;
      const { before, after } = lineAround(file.text, span);
      const name = successor.replace(/\W/g, '\\$&');
      return new RegExp(`(?<![\\w@-]|[\\w.]/|\\w[.:](?!\\d{4}))${name}(?![\\w/-]|[.:]\\w)`).test(`${before} ${after}`);
    },
  },
];
