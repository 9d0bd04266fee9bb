// A change took away a path that the words fit. They may have meant something else, or the path may come back.
import { says } from '../../language/cues.js';
import { saysOfPath } from '../../language/stance/path-cues.js';
import { replaceCode } from '../../markdown/code-spans.js';
import { parseMarkdown } from '../../markdown/document.js';
import { type Change, pathsWith } from '../../repo/change/change.js';
import {
  hasFileExtension,
  isCodeOrMedia,
  isCommonName,
  isHandWritten,
  isMarkdown,
  isSource,
} from '../../text/file-kinds.js';
import { isChangelog, isForeign, isInSkill, isOutput, isRecordOfWork, mayBeOutput } from '../../text/file-roles.js';
import { lineAround, splitLines } from '../../text/lines.js';
import { onceForEach } from '../../text/once.js';
import { folderOf, isWithin, nameOf } from '../../text/paths.js';
import { bareOf } from '../../texts/path-words.js';
import { listsOf } from '../kinds/path/lists.js';
import { isSpelled, type PathMention, pathMentionsIn } from '../kinds/path/mentions.js';
import { type Candidate, folderOfSiblings, hasPlace, placesOf, whyUnseen } from '../kinds/path/places.js';
import { rankOf, type Removal, removalOf } from '../kinds/path/removals.js';
import { survey } from '../kinds/path/survey.js';
import { type Case, type Doubt, wordingOf } from './doubt.js';
import { isSecondary } from './texts.js';

interface Lost extends Case<PathMention>, Removal, Pick<PathMention, 'form' | 'path'> {
  change: Change;
  /** The words name a folder on the way to the path, as `src/cart.ts` does and `cart.ts` does not. */
  hasFolders: boolean;
}

const lostIn = onceForEach((each: Case<PathMention>): Lost[] => {
  const { claim, loss, change } = each;
  const removal = loss && change && removalOf(change, claim.file, claim.target);
  const { form, path, under = [] } = claim.target;
  const hasFolders = /[^./]\/[^/]/.test(path) || under.length > 0;
  return removal ? [{ ...each, ...removal, change, form, path, hasFolders }] : [];
});

const ROUTES = /(?:^|\/)(?:app|pages|routes)$/;

type Test = (lost: Lost) => boolean;
const ofLoss = (test: Test): Pick<Doubt<PathMention>, 'only' | 'applies'> => ({
  only: ['path', 'script'],
  applies: (each) => lostIn(each).some(test),
});
/** A link, an import and a script that a line runs can mean nothing but a path. */
const ofMeaning = (test: Test): Pick<Doubt<PathMention>, 'only' | 'applies'> => ({
  ...ofLoss((lost) => !lost.claim.isLink && lost.form !== 'script' && test(lost)),
  only: ['path'],
});

export const OF_LOST_PATHS: readonly Doubt<PathMention>[] = [
  {
    id: 'namesake-elsewhere',
    reason: 'The file that went lay in vendored code, test data or another skill.',
    effect: 'silence',
    example: 'The plugin reads `tax.ts`.',
    ...ofMeaning(({ claim, place: { base, isExact } }) => {
      const { folder } = claim.file;
      const isOfAnother =
        isInSkill(claim.file.path) &&
        !isWithin(base, folderOf(claim.file.path)) &&
        (claim.file.role === 'loose' || isInSkill(`${base}/`));
      return !isExact && (isOfAnother || isForeign(`${isWithin(base, folder) ? base.slice(folder.length) : base}/`));
    }),
  },
  {
    id: 'still-fits',
    reason: 'It is still how a path ends.',
    effect: 'silence',
    example: 'Taxes are in `tax.ts`.',
    ...ofMeaning(({ stillFits, hasFolders, place, snapshot, claim: { file }, mention }) => {
      // One of two copies may have gone long ago, before the other was made.
      const isAsNear = (each: Candidate): boolean => rankOf(each, file) <= rankOf(place, file);
      return place.isExact ? stillFits && !hasFolders : stillFits || placesOf(snapshot, file, mention).some(isAsNear);
    }),
  },
  {
    id: 'other-name',
    reason: 'It may be a route, a branch, a package or another name that only looks like a path.',
    effect: 'silence',
    example: 'A branch is named `bug/` or `docs/`, then the ticket.',
    ...ofMeaning((lost) => {
      const { path, place, mention, hasFolders, form } = lost;
      if (form === 'tree' || isAmongSiblings(lost)) return false;
      // A folder of pages is its route.
      if (path.startsWith('/'))
        return !((place.isExact && isSpelled(mention)) || (hasFolders && ROUTES.test(place.base)));
      if (!hasFolders) return isAmongPrefixes(lost);
      return !isSpelled(mention) && (form === 'text' || isAboutOtherNames(lost));
    }),
  },
  {
    id: 'in-a-sample',
    reason: 'It stands in a code sample, where it may be relative to any file.',
    effect: 'silence',
    example: '```ts\nimport { rate } from "./tax.ts";\n```',
    ...ofMeaning(({ form, hasFolders, isOnly, path, mention, place, claim }) => {
      if (form !== 'word' || !isSpelled(mention)) return form === 'word';
      const isTelling = hasFolders || (isOnly && isCodeOrMedia(path) && !isCommonName(path));
      // A word of a command is read from where the command runs.
      if (mention.cds) return !place.isExact && !isTelling;
      // Otherwise it must label the sample, as `// src/cart.ts` does, or stand in a code span.
      const isLabel =
        wordingOf(claim).passage?.node.type !== 'code' ||
        /^[^\w'"]*(?:[\w ]+: )?$/.test(lineAround(claim.file.text, mention).before);
      return !(isTelling && isLabel && !path.startsWith('.'));
    }),
  },
  {
    id: 'bare-name',
    reason: 'A bare name may mean something other than the file or folder that had it.',
    effect: 'silence',
    example: 'Run `docs` first.',
    ...ofMeaning((lost) => {
      const { hasFolders, form, isFolder, isOnly, path, place, claim } = lost;
      if (hasFolders || form === 'tree' || isAmongSiblings(lost)) return false;
      if (isFolder ? !path.includes('/') : !/[./]|^[A-Z]/.test(path))
        return !(form === 'code' && isOnly && isFolder && isCalledFolder(lost));
      if (wordingOf(claim).moods.has('example') && !place.isExact) return true;
      // Any project may have a file of such a name, and a skill or a manual speaks of many.
      const isAnyones = isCommonName(nameOf(place.path));
      if (isSecondary(claim.file) && (isAnyones || isSettings(lost) || !isInNamedFolder(lost))) return true;
      return !place.isExact && (!isOnly || isAnyones);
    }),
  },
  {
    id: 'loose-fit',
    reason: 'The words fit the path that went, and may fit something else as well.',
    effect: 'warn',
    example: 'The server mounts it at `/docs/`.',
    ...ofLoss((lost) => lost.stillFits || (!lost.claim.isLink && lost.form !== 'script' && !isSureFit(lost))),
  },
  {
    id: 'fit-by-chance',
    reason: 'The file that went lay in another package, or most paths of this text lead nowhere.',
    effect: 'warn',
    example: 'The layers are `app/view.ts`, `app/model.ts` and `tax.ts`.',
    ...ofLoss(({ change, claim: { file, isLink }, path, place }) => {
      if (isLink || (place.isExact && bareOf(path).includes('/'))) return false;
      return (!place.isExact && !isWithin(place.path, file.folder)) || !survey(change.parents[0], file).isTrueToTree;
    }),
  },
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
    reason: 'It may still be on disk where git does not look, or now names a file as an import does.',
    effect: 'silence',
    example: 'Use X.',
    ...ofLoss(
      (lost) =>
        isModuleNow(lost) ||
        holdsIgnored(lost) ||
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
    id: 'may-come-back',
    reason: 'It is data, output or a note on work, which a program or a user may write again.',
    effect: 'warn',
    example: 'Orders are in `state/orders.json`.',
    // These are often committed by mistake, and go on being made after they are deleted from git.
    ...ofLoss(({ change, claim, place: { path }, movedTo, isFolder }) => {
      if (claim.isLink) return false;
      if (movedTo !== undefined) return !isFolder && !hasFileExtension(path) && !isHandWritten(path);
      // `FEATURE_TODO.md` at the root is a scratch file, where `docs/audit-logging.md` is a guide.
      if (!path.includes('/') && isMarkdown(path) && isRecordOfWork(path)) return true;
      return isOutput(path) || !(isFolder ? change.parents[0].some(path, isHandWritten) : isHandWritten(path));
    }),
  },
];

function isSureFit(lost: Lost): boolean {
  const { form, path, place, mention, hasFolders, isOnly, isFolder } = lost;
  if (form === 'word' || (isFolder && isAmongSiblings(lost))) return false;
  if (form === 'tree') return isOnly;
  if (path.startsWith('/') && isFolder) return isCalledFolder(lost);
  if (hasFolders) return place.isExact || (isOnly && isSpelled(mention) && (!isFolder || lost.movedTo !== undefined));
  if (isFolder) return form !== 'text' && (place.isExact || !path.includes('/'));
  // A settings file may be one that the product reads, of which the repository had only a sample.
  return place.isExact || (form === 'code' && !isSettings(lost));
}

/** Source that no build puts out. */
const isNeverBuilt = (path: string): boolean => isSource(path) && !/\.[cm]?js$/.test(path);

/** A README may only keep a folder of output in git. */
const isOwnWork = (path: string): boolean => isHandWritten(path) && nameOf(path) !== 'README.md';

function isInNamedFolder({ claim: { file }, place }: Lost): boolean {
  const home = folderOf(file.path);
  return place.isExact || (home !== '' && isWithin(place.path, home)) || file.text.includes(place.base);
}

function isSettings({ path, place }: Lost): boolean {
  return /\.(?:jsonc?|ya?ml|toml|ini|conf)$/.test(path) && !place.path.startsWith('.github/');
}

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

function isCalledFolder({ claim }: Lost): boolean {
  const { before, after } = wordingOf(claim).clause;
  return [before, after].some((words) => saysOfPath(words, 'folderWord'));
}

function isAboutOtherNames({ form, claim }: Lost): boolean {
  return form === 'code' && says(wordingOf(claim).whole, '<otherName>');
}

/** A folder by its bare name, in a list of the folders that stood beside it: `api`, `cli` and `sync`. */
function isAmongSiblings({ change, mention, isFolder }: Lost): boolean {
  return isFolder && folderOfSiblings(change.parents[0], mention) !== undefined;
}

/** `docs/` beside `feat/` and `fix/`, which are no folders, is how a branch starts. */
function isAmongPrefixes(lost: Lost): boolean {
  const { change, claim, mention } = lost;
  const isPrefix = ({ form, path }: PathMention): boolean => form === 'code' && /^[\w-]+\/$/.test(path);
  if (!isPrefix(mention) || isCalledFolder(lost)) return false;
  const prefixes = pathMentionsIn(parseMarkdown(claim.file.text)).filter(isPrefix);
  const list = listsOf(claim.file.text, prefixes).find((items) => items.includes(mention));
  const { start = 0, end = 0 } = wordingOf(claim).passage ?? {};
  const others = prefixes.filter(
    (each) => each.path !== mention.path && (list?.includes(each) || (each.start >= start && each.end <= end)),
  );
  const absent = others.filter((each) => !hasPlace(change.parents[0], claim.file, each) && !mayBeOutput(each.path));
  return absent.length >= Math.max(isAboutOtherNames(lost) ? 1 : 2, others.length / 2);
}
