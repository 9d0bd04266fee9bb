// A path left git, and may still be there for the reader: ignored, built, written again, or provided by something else.
import { says } from '../../../language/cues.js';
import { replaceCode } from '../../../markdown/code-spans.js';
import { pathsWith } from '../../../repo/change/change.js';
import { hasFileExtension, isCodeOrMedia, isHandWritten, isMarkdown, isSource } from '../../../text/file-kinds.js';
import {
  isChangelog,
  isNoteOfChange,
  isOutput,
  isPutAside,
  isRecordOfWork,
  isWorkingNote,
  mayBeOutput,
} from '../../../text/file-roles.js';
import { splitLines } from '../../../text/lines.js';
import { folderOf, nameOf } from '../../../text/paths.js';
import { bareOf } from '../../../texts/path-words.js';
import type { PathMention } from '../../kinds/path/mentions.js';
import { madeFromTemplates, whyUnseen } from '../../kinds/path/places.js';
import { type Doubt, wordingOf } from '../doubt.js';
import { type Lost, ofLoss, ofMeaning } from './lost.js';

export const OUTSIDE_GIT: readonly Doubt<PathMention>[] = [
  {
    id: 'provided-elsewhere',
    reason: 'The text says that a plugin or the user provides it.',
    effect: 'silence',
    only: ['callable'],
    example: 'Use X from the shared plugin.',
    applies({ claim, loss }) {
      const lines = splitLines(claim.file.text).filter((line) => line.includes(claim.subject));
      const words = `${replaceCode(lines.join(' '), '§')} ${wordingOf(claim).whole}`;
      return !loss?.replacement && says(words.toLowerCase(), '<provided>');
    },
  },
  {
    id: 'not-gone',
    reason: 'It may still be on disk, ignored or made from a template, or now names a file as an import does.',
    effect: 'silence',
    example: 'Use X.',
    ...ofLoss(
      (lost) =>
        isModuleNow(lost) ||
        holdsIgnored(lost) ||
        madeFromTemplates(lost.snapshot).includes(lost.place.path) ||
        [lost.change.snapshot, lost.snapshot].some((each) => whyUnseen(each, lost.place.path)),
    ),
  },
  {
    id: 'built-anew',
    reason: 'It is what a build puts out, which was committed for a time.',
    effect: 'silence',
    example: 'The server serves `static/out/`.',
    ...ofMeaning(({ change, place: { path }, movedTo, isFolder }) => {
      const isWritten = isFolder ? change.parents[0].some(path, isOwnWork) : isHandWritten(path);
      return mayBeOutput(path) && movedTo === undefined && !isWritten;
    }),
  },
  {
    id: 'fills-and-empties',
    reason: 'Files come and go in this folder, and git keeps no empty one.',
    effect: 'silence',
    only: ['path', 'pattern'],
    example: 'Entries go in `.changeset/*.md`.',
    applies({ claim: { file, subject }, loss }) {
      // `specs/<slug>.md` tells where such a file goes, here or anywhere in the text.
      const isFilled = /<\w|\{[^,]*\}/.test(nameOf(bareOf(subject))) || file.text.includes(`${bareOf(subject)}/<`);
      return loss && (isChangelog(`${subject}/`) || (isFilled && !loss.replacement));
    },
  },
  {
    id: 'written-for-each-task',
    reason: 'It is a note on one piece of work, and the next piece gets its own.',
    effect: 'silence',
    example: 'Start with `docs/plan.md`.',
    ...ofMeaning(({ place: { path }, isFolder, hasFolders, movedTo, change }) => {
      const spelled = isFolder ? `${path}/` : path;
      if (!isWorkingNote(spelled) && (hasFolders || !isNoteOfChange(spelled))) return false;
      if (isFolder && change.parents[0].some(path, isSource)) return false;
      return movedTo === undefined || isPutAside(path, movedTo);
    }),
  },
  {
    id: 'may-come-back',
    reason: 'It is data, output or a note on work, which a program or a user may write again.',
    effect: 'warn',
    example: 'Orders are in `state/orders.json`.',
    // These are often committed by mistake, and go on being made after they are deleted from git.
    ...ofLoss(({ change, claim, place: { path }, movedTo, isFolder }) => {
      if (claim.isLink) return false;
      if (movedTo !== undefined) return !isFolder && !hasFileExtension(path) && !isHandWritten(path);
      // `AUDIT_REPORT.md` at the root is a scratch file, where `docs/audit-logging.md` is a guide.
      if (!path.includes('/') && isMarkdown(path) && isRecordOfWork(path)) return true;
      return isOutput(path) || !(isFolder ? change.parents[0].some(path, isHandWritten) : isHandWritten(path));
    }),
  },
];

/** Source that no build puts out. */
const isNeverBuilt = (path: string): boolean => isSource(path) && !/\.[cm]?js$/.test(path);

/** A README may only keep a folder of output in git. */
const isOwnWork = (path: string): boolean => isHandWritten(path) && nameOf(path) !== 'README.md';

/** `src/utils` still leads to the code when that folder becomes src/utils.ts. */
function isModuleNow({ change, isFolder, path, place }: Lost): boolean {
  if (!isFolder || path.endsWith('/')) return false;
  const modules = change.snapshot.memo(isModuleNow, () => {
    const files = pathsWith(change, 'added').filter(isCodeOrMedia);
    return new Set(files.map((file) => file.replace(/\.\w+$/, '')));
  });
  return modules.has(place.path);
}

/** `static/editor/bundle.js` in .gitignore shows that a build still fills the folder. */
function holdsIgnored({ snapshot, change, isFolder, movedTo, place }: Lost): boolean {
  const mayBeBuilt = isFolder && movedTo === undefined && !change.parents[0].some(place.path, isNeverBuilt);
  const rules = mayBeBuilt ? splitLines(snapshot.text('.gitignore') ?? '') : [];
  return place.path.includes('/') && rules.some((rule) => folderOf(rule.replace(/^\/|\*\*\//g, '')) === place.path);
}
