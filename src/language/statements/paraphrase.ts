// Rewrites a rule so that two wordings of it come out alike.
import { mapProse } from '../../markdown/code-spans.js';
import { onceForEach } from '../../text/once.js';
import { lexiconsInText, respell } from '../alphabets.js';
import { expandCues } from '../cues.js';
import type { Lexicon } from '../lexicon.js';

/** Stands for a negation of any language. */
export const NOT = '¬';

type Rewrite = readonly [pattern: RegExp, replacement: string];
type Stage = 'ban' | 'words' | 'order';

/** In lower case, with `NOT` for each negation, without padding, and with one word for all its synonyms. Code stays. */
export function normalize(markdown: string): string {
  const reworded = mapProse(rewrite(markdown, 'ban'), (prose) =>
    rewrite(respell(prose.toLowerCase()).replaceAll('’', "'").replaceAll('*', ''), 'words'),
  );
  return rewrite(reworded.replace(/^[\s:!,：]+/, '').trim(), 'order');
}

function rewrite(text: string, stage: Stage): string {
  let result = text;
  for (const lexicon of lexiconsInText(text)) {
    for (const [pattern, replacement] of rewritesOf(lexicon)[stage]) result = result.replace(pattern, replacement);
  }
  return result;
}

const rewritesOf = onceForEach((lexicon: Lexicon): Record<Stage, Rewrite[]> => {
  const { letters, unspaced, paraphrase = {} } = lexicon;
  const rule = (list: string | undefined, before: string, after: string, replacement: string): Rewrite[] =>
    list ? [[new RegExp(`${before}(?:${expandCues(list, lexicon).join('|')})${after}`, 'g'), replacement]] : [];
  const [start, end] = unspaced ? ['', ''] : [`(?<![\\w${letters}./'-])`, `(?![\\w${letters}/'-]|\\.\\w)`];
  return {
    ban: rule(paraphrase.forbiddenAtEnd, '^([^,;:]+?) ', '[.!]?$', `${NOT} $1`),
    words: [
      ...rule(paraphrase.urging, start, end, ' '),
      ...rule(paraphrase.negation, start, end, ` ${NOT} `),
      ...rule(paraphrase.padding, start, end, ' '),
      ...Object.entries(paraphrase.synonyms ?? {}).flatMap(([word, others]) => rule(others, start, end, word)),
    ],
    order: rule(paraphrase.fronted, '^(', '),? (.+)$', '$2 $1'),
  };
});
