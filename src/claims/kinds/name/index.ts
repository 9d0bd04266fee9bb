// The claim that the repository has a function, a variable, a dependency or the like. That a name is nowhere in the code
// proves little, since texts also name what belongs to others. So each claim needs proof: a last use that went.
import { lineAround } from '../../../text/lines.js';
import type { ClaimKind } from '../../claim.js';
import { lossOf, prepareLosses } from './loss.js';
import { mentionsIn } from './mentions.js';
import { isCompound, type Mention } from './name.js';
import { traceNames } from './past.js';
import { survives } from './survival.js';

/** In characters. */
const NEAR = 200;

export const nameClaims: ClaimKind<Mention> = {
  id: 'name',
  find: (file) =>
    mentionsIn(file).map((mention) => {
      const { start, end, context, sort, isPlainWord } = mention;
      // An everyday word may have stood elsewhere in the text for long, so it is dated by what is around it.
      const command = sort === 'subcommand' || sort === 'service' ? file.text.slice(context.start, end) : undefined;
      const words = isPlainWord ? wordsAround(file.text, mention) : command;
      return {
        file,
        span: { start, end },
        subject: file.text.slice(start, end),
        words,
        target: mention,
        context,
        clarity:
          (sort === 'module' || (sort === 'symbol' && isCompound(mention.name))) && file.text[context.start] === '`'
            ? 'unclear'
            : 'faint',
      };
    }),
  resolve: ({ target }, snapshot) =>
    survives(snapshot, target) ? { status: 'found' } : { status: 'unknown', reason: 'It is nowhere in the code.' },
  prepareLosses,
  loss: lossOf,
  trace: traceNames,
  explain: ({ subject }) => ({ message: `${subject} is nowhere in the code.`, hint: 'Correct the line or remove it.' }),
};

/** The whole words of its line that are near. */
function wordsAround(text: string, { start, end }: Mention): string {
  const { before, after } = lineAround(text, { start, end }, NEAR);
  const line = before.replace(before.length < NEAR ? /^\W*/ : /^\S*\W*/, '') + text.slice(start, end);
  return line + (after.length < NEAR ? after : after.slice(0, after.lastIndexOf(' ') + 1)).trimEnd();
}
