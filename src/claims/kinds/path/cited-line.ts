// The claim that a file is long enough to have the line that a text cites: `src/money.ts:240`.
import { parseMarkdown } from '../../../markdown/document.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { splitLines } from '../../../text/lines.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, ClaimKind } from '../../claim.js';
import { type PathMention, pathMentionsIn } from './mentions.js';
import { placesOf } from './places.js';

interface Citation {
  mention: PathMention;
  line: number;
}

const HINT = 'Name the function or the constant in place of its line.';

export const citedLineClaims: ClaimKind<Citation> = {
  id: 'line',
  find: (file) =>
    (file.embedded ? [] : pathMentionsIn(parseMarkdown(file.text))).flatMap((mention) => {
      const [place, line] = /^(?::|#L)(\d+)/.exec(file.text.slice(mention.end, mention.end + 12)) ?? [];
      // In a code block it is mostly a sample of a program's output.
      if (place === undefined || mention.form === 'word' || mention.isLabel) return [];
      const span = { start: mention.start, end: mention.end + place.length };
      return [
        {
          file,
          span,
          subject: file.text.slice(span.start, span.end),
          context: mention.context,
          target: { mention, line: Number(line) },
        },
      ];
    }),
  prepare: (claims, snapshot) => snapshot.preload(claims.flatMap((claim) => fileOf(claim, snapshot) ?? [])),
  resolve: (claim, snapshot) =>
    isPastTheEnd(claim, snapshot) ? { status: 'missing' } : { status: 'found', file: fileOf(claim, snapshot) },
  loss(claim, { snapshot, parents, paths }) {
    const file = fileOf(claim, snapshot);
    if (
      !file ||
      paths.get(file) !== 'modified' ||
      !isPastTheEnd(claim, snapshot) ||
      parents.some((parent) => isPastTheEnd(claim, parent))
    )
      return undefined;
    return {
      caveat: 'The file is still there.',
      explain: ({ did }) => ({
        message: `${capitalised(did('reduce'))} ${file} to ${lengthOf(file, snapshot)} lines, and this line cites ${claim.subject}.`,
        hint: HINT,
      }),
    };
  },
  explain(claim, snapshot) {
    const file = fileOf(claim, snapshot) ?? '';
    return {
      message: `${file} has ${lengthOf(file, snapshot)} lines, and this line cites ${claim.subject}.`,
      hint: HINT,
    };
  },
};

/** Undefined unless the words fit one file. That the file is there is a claim of its own. */
function fileOf({ file, target }: Claim<Citation>, snapshot: Snapshot): string | undefined {
  const [first, another] = placesOf(snapshot, file, target.mention);
  return first && !another && snapshot.isFile(first.path) ? first.path : undefined;
}

/** Infinite for a file that cannot be read, or is empty: an empty file only holds the place of the real one. */
function lengthOf(file: string, snapshot: Snapshot): number {
  const text = snapshot.text(file);
  return text ? splitLines(text.trimEnd()).length : Infinity;
}

function isPastTheEnd(claim: Claim<Citation>, snapshot: Snapshot): boolean {
  const file = fileOf(claim, snapshot);
  return file !== undefined && claim.target.line > lengthOf(file, snapshot) + 1;
}
