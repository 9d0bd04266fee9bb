// What the words around a version say of it.
import { says } from '../../../language/cues.js';
import { type Around, tidy } from '../../../language/stance/clauses.js';
import { parseMarkdown } from '../../../markdown/document.js';
import { passageAt } from '../../../markdown/passages.js';
import { lineAround } from '../../../text/lines.js';
import type { Claim } from '../../claim.js';
import type { Mention } from './mentions.js';

/** The words before the name and after the version, without marks. */
export function besideVersion({ file, target }: Claim<Mention>): Around {
  const { before, after } = lineAround(file.text, { start: target.nameStart, end: target.end });
  const plain = (side: string): string => tidy(side.replaceAll('`', ''));
  return { before: plain(before).replace(/^[^\p{L}]+/u, ''), after: plain(after) };
}

/** Whether the line gives the version as the project's own, and says nothing of that release: "Needs Go 1.21+." */
export function isPlainStatement(claim: Claim<Mention>): boolean {
  const { before, after } = besideVersion(claim);
  return (
    (/(?:^|[:：,，、|(（+.] ?)$/.test(before) || says(before, '<requiring> ?$')) &&
    (/^ ?(?:$|[.,;|()（）。，、+])/.test(after) || says(after, '^ ?(?:<required>|<orLater>)'))
  );
}

/** A sample there may be of another project. */
export function isInCodeBlock({ file, span }: Claim<unknown>): boolean {
  return passageAt(parseMarkdown(file.text), span.start)?.node.type === 'code';
}
