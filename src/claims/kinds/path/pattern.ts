// The claim that a pattern in the text matches something: `cli/verb_*.go`, `docs/{server,client}.md`, `db/<driver>/sql/`.
import { isPlaceholder } from '../../../language/placeholders.js';
import { parseMarkdown } from '../../../markdown/document.js';
import { hasMatch } from '../../../repo/snapshot/matching.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { GuardError } from '../../../text/errors.js';
import { compilePattern, expandBraces, type Pattern } from '../../../text/patterns.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, ClaimKind } from '../../claim.js';
import { deletesUnder } from './gone.js';
import { type PathMention, pathMentionsIn } from './mentions.js';
import { placesOf, whyUnseen } from './places.js';

interface Target {
  /** The folder with which the pattern starts. That it is there is a claim of its own. */
  folder: PathMention;
  /** The rest, as one alternative with `*` for each placeholder. */
  glob: string;
}

const PLACEHOLDER = /<[^<>/]*>|\$?\{[^{},/]*\}|\$\w+/g;

export const patternClaims: ClaimKind<Target> = {
  id: 'pattern',
  find: (file) =>
    (file.embedded?.language === 'shell' ? [] : pathMentionsIn(parseMarkdown(file.text))).flatMap((folder) => {
      const span = { start: folder.start, end: folder.end + (folder.pattern?.length ?? 0) };
      const subject = file.text.slice(span.start, span.end);
      // A pattern that matches nothing may tell how to name the first such file, and `src/**/*.js` fits any project.
      // `cli/verb_*.go` is particular enough to speak of files that are there.
      const isParticular =
        folder.form === 'code' && /^\w+[-_]\*\.\w+$/.test(folder.pattern ?? '') && !isPlaceholder(folder.pattern ?? '');
      const clarity = isParticular && !file.role ? undefined : /[^./]\/[^/]/.test(folder.path) ? 'unclear' : 'faint';
      return globsOf(folder).map((glob) => ({ file, span, subject, target: { folder, glob }, clarity }));
    }),
  resolve: (claim, snapshot) => (matches(claim, snapshot) === false ? { status: 'missing' } : { status: 'found' }),
  mayBreak({ target: { folder, glob } }, paths) {
    let ends: Pattern[] | undefined;
    return deletesUnder(paths, folder.path, (path) => {
      ends ??= [`**/${folder.path.replace(/^[./]*\//, '')}${glob}`, `**/${glob}.*`, `**/${glob}/**`].flatMap((each) =>
        compilePattern(each),
      );
      return ends.some(({ test }) => test(path));
    });
  },
  loss(claim, change) {
    const { folder, glob } = claim.target;
    if (!deletesUnder(change.paths, folder.path) || matches(claim, change.snapshot) !== false) return undefined;
    if (!change.parents.every((parent) => matches(claim, parent))) return undefined;
    return {
      caveat: 'A pattern may tell how to name files that are yet to come.',
      explain: ({ did }) => ({
        message: `${capitalised(did('remove'))} the last match of ${folder.path}${glob}.`,
        hint: 'Correct the pattern, or remove the line.',
      }),
    };
  },
  explain: ({ subject }) => ({ message: `${subject} matches no file.`, hint: 'Correct the pattern.' }),
};

/** Braces around names claim each of them, but `*.{js,ts}` asks for any. */
function globsOf({ pattern }: PathMention): string[] {
  if (pattern === undefined || /\.\.\.|…|%|^[*/]*$/.test(pattern)) return [];
  const glob = pattern.replace(PLACEHOLDER, '*').replace(/\/$/, '');
  try {
    compilePattern(glob);
    return glob.includes('*') ? [glob] : expandBraces(glob);
  } catch (error) {
    if (error instanceof GuardError) return [];
    throw error;
  }
}

/** Undefined when the folder is not there, or git does not see what is in it. */
function matches({ file, target: { folder, glob } }: Claim<Target>, snapshot: Snapshot): boolean | undefined {
  const folders = placesOf(snapshot, file, folder).map(({ path }) => path);
  const patternsIn = (base: string): Pattern[] =>
    [glob, `${glob}.*`, `${glob}/**`].flatMap((each) => compilePattern(`${base}/${each}`));
  if (folders.some((base) => hasMatch(snapshot, patternsIn(base)))) return true;
  const isUnseen = (base: string): boolean => !!whyUnseen(snapshot, `${base}/${glob.replace(/\*+/g, 'x')}`);
  return folders.length === 0 || folders.some(isUnseen) ? undefined : false;
}
