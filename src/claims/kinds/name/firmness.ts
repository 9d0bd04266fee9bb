// Whether the sentence around a name says that the repository has it.
import { saysOfPath } from '../../../language/stance/path-cues.js';
import { stanceAt } from '../../../language/stance/stance.js';
import { parseMarkdown } from '../../../markdown/document.js';
import { passageAt } from '../../../markdown/passages.js';
import type { Claim, Firmness } from '../../claim.js';
import type { Mention } from './name.js';

/** "`old` → `new`" */
const GIVES_WAY = /^[*_ ]*(?:→|->|=>) ?[*_]*§/;

export function firmnessOf({ text, target: { context } }: Claim<Mention>): Firmness {
  if (text.embedded?.language === 'shell') return { level: 'firm' };
  const document = parseMarkdown(text.text);
  const { moods, sentence } = stanceAt(document, context);
  const headings = passageAt(document, context.start)?.headings ?? [];
  const isPast =
    saysOfPath(sentence.before, 'past') || headings.some(({ prose }) => saysOfPath(prose.slice(0, 200), 'history'));
  if (isPast || GIVES_WAY.test(sentence.after) || [...moods].some((mood) => mood !== 'example'))
    return { level: 'none' };
  if (!moods.has('example')) return { level: 'firm' };
  // A sample of code still shows its point when a name in it is gone.
  const isSample = /\s/.test(text.text.slice(context.start, context.end));
  return isSample ? { level: 'none' } : { level: 'weak', reason: 'The text gives it as an example.' };
}
