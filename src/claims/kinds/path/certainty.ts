// How sure it is that a mention meant the path that a change removed, and that the path will stay away.
import type { InstructionFile } from '../../../instructions/discover.js';
import { type Document, parseMarkdown } from '../../../markdown/document.js';
import { passageAt } from '../../../markdown/passages.js';
import { type Change, pathsWith } from '../../../repo/change/change.js';
import { hasFileExtension, isCodeOrMedia, isCommonName, isHandWritten } from '../../../text/file-kinds.js';
import { isForeign } from '../../../text/file-roles.js';
import { isWithin, nameOf } from '../../../text/paths.js';
import { isChangelog } from '../../../text/records.js';
import type { Loss } from '../../claim.js';
import type { Text } from '../../../texts/index.js';
import { doubtAbout } from './doubts.js';
import { isFresh } from './freshness.js';
import { listsOf } from './lists.js';
import { isLink, isSpelled, type PathMention, pathMentionsIn } from './mentions.js';
import { folderOfSiblings, hasPlace, whyUnseen } from './places.js';
import type { Removal } from './removals.js';
import { firmnessOf, GENERATED, isAmongOtherNames, isCalledFolder } from './stance.js';
import { survey } from './verdict.js';
import { bareOf } from '../../../texts/path-words.js';

type Certainty = Pick<Loss<unknown>, 'certainty' | 'reason'>;

interface Facts extends Removal, Pick<PathMention, 'form' | 'path'> {
  change: Change;
  file: Text;
  document: Document;
  /** The mention names a folder on the way to the path, as `src/cart.ts` does and `cart.ts` does not. */
  hasFolders: boolean;
}

/** The first row that fits decides. */
type Table = readonly (readonly [(facts: Facts) => boolean, Certainty])[];

const PROVEN: Certainty = { certainty: 'proven' };
const likely = (reason: string): Certainty => ({ certainty: 'likely', reason });
const unrelated = (reason: string): Certainty => ({ certainty: 'unrelated', reason });

const STILL_FITS = 'It is still how the new path ends.';
const ROUTE = 'It may be the route of a URL.';
const IN_SAMPLE = 'It stands in a code sample, where it may be relative to any file.';
const SEVERAL = 'It fitted several paths.';
const OTHER_NAME = 'It may be a branch, a package or another name that only looks like a path.';
const BARE_NAME = 'A bare name may mean something other than the file or folder that had it.';

/** Did the words mean the path that is gone, or something that only has its name? */
const MEANINGS: Table = [
  [(f) => isLink(f.mention) || f.form === 'script', PROVEN],
  [isInForeignFolder, unrelated('The file that went lay in vendored code or test data.')],
  [(f) => f.stillFits && f.hasFolders && f.place.isExact && f.form !== 'tree', likely(STILL_FITS)],
  [(f) => f.stillFits, unrelated(STILL_FITS)],
  [(f) => f.isFolder && isAmongSiblings(f), likely(BARE_NAME)],
  [(f) => f.path.startsWith('/') && !(f.place.isExact && isSpelled(f.mention)), unrelated(ROUTE)],
  [(f) => f.path.startsWith('/') && f.isFolder && f.form !== 'tree' && !isNamedAsFolder(f), likely(ROUTE)],
  [(f) => f.form === 'word' && isTelling(f) && isSpelled(f.mention) && !f.path.startsWith('.'), likely(IN_SAMPLE)],
  [(f) => f.form === 'word', unrelated(IN_SAMPLE)],
  [(f) => f.form === 'tree' && f.isOnly, PROVEN],
  [(f) => f.form === 'tree', likely(SEVERAL)],

  // `src/cart.ts`, `src/cart`
  [(f) => f.hasFolders && !isSpelled(f.mention) && mayBeOtherName(f), unrelated(OTHER_NAME)],
  [(f) => f.hasFolders && !f.isOnly, likely(SEVERAL)],
  [(f) => f.hasFolders && (isSpelled(f.mention) || f.place.isExact), PROVEN],
  [(f) => f.hasFolders, likely(OTHER_NAME)],

  // `cart`, `cart/`, `cart.ts`
  [isAmongPrefixes, unrelated(OTHER_NAME)],
  [(f) => f.isFolder && !f.path.includes('/') && f.form === 'code' && f.isOnly && isNamedAsFolder(f), PROVEN],
  [(f) => (f.isFolder ? !f.path.includes('/') : !/[./]|^[A-Z]/.test(f.path)), unrelated(BARE_NAME)],
  [(f) => f.place.isExact && f.form === 'text' && f.isFolder, likely(BARE_NAME)],
  [(f) => f.file.role !== undefined && isCommonName(f.path), likely('Any project may have a file of this name.')],
  [(f) => f.place.isExact, PROVEN],
  [(f) => !f.isOnly, unrelated(SEVERAL)],
  [(f) => isCommonName(nameOf(f.place.path)), unrelated('Any folder may have a file of this name.')],
  [(f) => f.file.role !== undefined && isSettings(f), unrelated("It may be the settings of the reader's own tools.")],
  [isSettings, likely('It may be a file that the product reads, of which the repository had only a sample.')],
  [(f) => f.form === 'code' && !f.isFolder, PROVEN],
  [() => true, likely(BARE_NAME)],
];

/** Whatever the words meant, the line is not made false. */
const EXCUSES: Table = [
  [(f) => f.isFolder && isChangelog(`${f.place.path}/`), unrelated('Each release empties it.')],
  [isModuleNow, unrelated('It now names a file, as an import does.')],
  [(f) => !!whyUnseen(f.change.snapshot, f.place.path), unrelated('It may still be on disk, where git does not look.')],
  [
    (f) => isFresh(f.change, f.file, f.mention),
    { certainty: 'announced', reason: 'The change that removes it also wrote this line.' },
  ],
];

/** The words meant it, and still it must not block. */
const DOUBTS: Table = [
  [(f) => f.stillFits, likely(STILL_FITS)],
  [(f) => isGenerated(f) && !isRelocated(f), likely('A program may write it again.')],
  [(f) => !isGenerated(f) && mayComeBack(f), likely('It is data or output, which a program may write again.')],
  [
    (f) => !f.place.isExact && !isWithin(f.place.path, f.file.folder),
    likely('The file that went lay in another package.'),
  ],
  [mayBeChance, likely('Most paths of this file lead nowhere, so this one may have fitted by chance.')],
  [(f) => ARCHIVED.test(f.file.path), likely('Archived instructions describe the repository as it was.')],
];

const ARCHIVED = /(?:^|\/)[._]?(?:archived?|archives|attic|backups?)\//i;
const OUTPUT = /(?:^|\/)(?:node_modules|dist|coverage|logs|te?mp|\.?venv|\.next)(?:\/|$)/;

export function certaintyOf(change: Change, file: InstructionFile, removal: Removal): Certainty {
  const { form, path, under = [] } = removal.mention;
  const hasFolders = /[^./]\/[^/]/.test(path) || under.length > 0;
  const facts = { ...removal, form, path, change, file, document: parseMarkdown(file.text), hasFolders };
  const first = (table: Table): Certainty | undefined => table.find(([fits]) => fits(facts))?.[1];
  const meaning = first(MEANINGS) ?? PROVEN;
  if (meaning.certainty === 'unrelated') return meaning;
  return first(EXCUSES) ?? (meaning === PROVEN ? first(DOUBTS) : undefined) ?? meaning;
}

/** It has a folder, or a name that only one source file had. */
function isTelling({ hasFolders, isOnly, path }: Facts): boolean {
  return hasFolders || (isOnly && isCodeOrMedia(path) && !isCommonName(path));
}

/** `src/utils` still leads to the code when that folder becomes src/utils.ts. */
function isModuleNow({ change, isFolder, path, place }: Facts): boolean {
  if (!isFolder || path.endsWith('/')) return false;
  const modules = change.snapshot.memo(isModuleNow, () => {
    const files = pathsWith(change, 'added').filter(isCodeOrMedia);
    return new Set(files.map((file) => file.replace(/\.\w+$/, '')));
  });
  return modules.has(place.path);
}

function isNamedAsFolder({ document, mention }: Facts): boolean {
  return isCalledFolder(document, mention);
}

/** A folder by its bare name, in a list of the folders that stood beside it: `api`, `cli` and `sync`. */
function isAmongSiblings({ change, mention }: Facts): boolean {
  return folderOfSiblings(change.parents[0], mention) !== undefined;
}

/** `docs/` beside `feat/` and `fix/`, which are no folders, is how a branch starts. */
function isAmongPrefixes({ change, file, document, mention }: Facts): boolean {
  const isPrefix = ({ form, path }: PathMention): boolean => form === 'code' && /^[\w-]+\/$/.test(path);
  if (!isPrefix(mention) || isCalledFolder(document, mention)) return false;
  const prefixes = pathMentionsIn(document).filter(isPrefix);
  const list = listsOf(document.text, prefixes).find((items) => items.some(({ start }) => start === mention.start));
  const passage = passageAt(document, mention.start);
  const others = prefixes.filter(
    (each) => each.path !== mention.path && (list?.includes(each) || passageAt(document, each.start) === passage),
  );
  const [parent] = change.parents;
  const absent = others.filter((each) => !hasPlace(parent, file, each) && !doubtAbout(parent, file, each));
  return absent.length >= Math.max(isAmongOtherNames(document, mention) ? 1 : 2, others.length / 2);
}

function mayBeOtherName({ form, document, mention }: Facts): boolean {
  return form === 'text' || isAmongOtherNames(document, mention);
}

function isSettings({ path, place }: Facts): boolean {
  return /\.(?:json|ya?ml|toml|ini|conf)$/.test(path) && !place.path.startsWith('.github/');
}

function isGenerated({ document, mention }: Facts): boolean {
  return firmnessOf(document, mention) === GENERATED;
}

/**
 * Data, state and output are often committed by mistake, and a program or each user goes on making them after they are
 * deleted from git. Only what people write is surely gone.
 */
function mayComeBack({ change, mention, place, movedTo, isFolder }: Facts): boolean {
  if (isLink(mention)) return false;
  if (movedTo !== undefined) return !isFolder && !hasFileExtension(place.path) && !isHandWritten(place.path);
  const [parent] = change.parents;
  return OUTPUT.test(place.path) || !(isFolder ? parent.some(place.path, isHandWritten) : isHandWritten(place.path));
}

/** In a plan, or a copy from another project, a bare name or the end of a path fits a file by chance. */
function mayBeChance({ change, file, mention, place }: Facts): boolean {
  if (isLink(mention) || (place.isExact && bareOf(mention.path).includes('/'))) return false;
  return !survey(change.parents[0], file).isTrueToTree;
}

/**
 * A generated file that was committed and goes on being committed elsewhere is no longer written to its old place.
 * One that is deleted, or put aside as a copy, may well be written there again.
 */
function isRelocated({ place, movedTo }: Facts): boolean {
  const asides = (path: string): number =>
    path.match(/archiv|backup|\.bak|\bold\b|legacy|example|sample|template|baseline|\d{4}/gi)?.length ?? 0;
  return movedTo !== undefined && asides(movedTo) <= asides(place.path);
}

/** The end of a path may fit a file that the text never meant, as `origin/main` does in a repository kept as a fixture. */
function isInForeignFolder({ file: { folder }, place: { base, isExact } }: Facts): boolean {
  return !isExact && isForeign(`${isWithin(base, folder) ? base.slice(folder.length) : base}/`);
}
