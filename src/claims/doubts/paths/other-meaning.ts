// A change took away a path that the words fit, and they may have meant something else.
import { says } from '../../../language/cues.js';
import { saysOfPath } from '../../../language/stance/path-cues.js';
import { parseMarkdown } from '../../../markdown/document.js';
import { isCodeOrMedia, isCommonName } from '../../../text/file-kinds.js';
import { isForeign, isInSkill, mayBeOutput } from '../../../text/file-roles.js';
import { lineAround } from '../../../text/lines.js';
import { folderOf, inFolder, isWithin, nameOf } from '../../../text/paths.js';
import { bareOf } from '../../../texts/path-words.js';
import { listsOf } from '../../kinds/path/lists.js';
import { isSpelled, type PathMention, pathMentionsIn } from '../../kinds/path/mentions.js';
import { type Candidate, folderOfSiblings, hasPlace, placesOf } from '../../kinds/path/places.js';
import { rankOf } from '../../kinds/path/removals.js';
import { survey } from '../../kinds/path/survey.js';
import { type Doubt, wordingOf } from '../doubt.js';
import { isSecondary, isSkill } from '../texts.js';
import { type Lost, ofLoss, ofMeaning } from './lost.js';

const ROUTES = /(?:^|\/)(?:app|pages|routes)$/;

export const OTHER_MEANING: readonly Doubt<PathMention>[] = [
  {
    id: 'namesake-elsewhere',
    reason: 'The file that went lay in vendored code, test data, another skill or a package that the text never names.',
    effect: 'silence',
    example: 'The plugin reads `tax.ts`.',
    ...ofMeaning(({ claim, snapshot, path, form, place: { base, isExact } }) => {
      const { folder, text } = claim.file;
      // A reader starts `docs/setup.md` at the `docs/` beside the text, if there is one.
      const [, top] = /^([^/]+)\/./.exec(bareOf(path)) ?? [];
      const startsHere = top !== undefined && form !== 'tree' && snapshot.kind(inFolder(folder, top)) === 'folder';
      if (!isExact && (startsHere || !isWithin(base, folder)) && !text.includes(nameOf(base))) return true;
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
    ...ofMeaning(({ stillFits, hasFolders, isFolder, place, movedTo = '', snapshot, claim: { file }, mention }) => {
      // One of two copies may have gone long ago, before the other was made.
      const isAsNear = (each: Candidate): boolean => rankOf(each, file) <= rankOf(place, file);
      if (!place.isExact) return stillFits || placesOf(snapshot, file, mention).some(isAsNear);
      // People call a module by its bare name wherever it lies. A document or a script is opened by its path,
      // unless the line gives its folder.
      const { before, after } = lineAround(file.text, mention);
      const isFound = isFolder || isCodeOrMedia(place.path) || `${before} ${after}`.includes(nameOf(folderOf(movedTo)));
      return stillFits && !hasFolders && (isFound || isCommonName(mention.path));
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
      const isAfar = !place.isExact && !isWithin(place.base, lost.claim.file.folder);
      return !isSpelled(mention) && (form === 'text' || isAfar || isAboutOtherNames(lost));
    }),
  },
  {
    id: 'in-a-sample',
    reason: 'It stands in a code sample, where it may be relative to any file.',
    effect: 'silence',
    example: '```ts\nimport { rate } from "./tax.ts";\n```',
    ...ofMeaning(({ form, hasFolders, isOnly, isFolder, path, mention, place, claim, movedTo }) => {
      // A skill draws the layout of any project, and makes up what its reader would say.
      const isInSample = !mention.cds && wordingOf(claim).passage?.node.type === 'code';
      if (isInSample && isSkill(claim.file) && movedTo === undefined && !isInSkill(place.path)) return true;
      // A command may run a program that has no extension: `bin/rails test`.
      if (form !== 'word' || (mention.cds && place.isExact && hasFolders && !isFolder)) return false;
      if (!isSpelled(mention)) return true;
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

function isInNamedFolder({ claim: { file }, place }: Lost): boolean {
  const home = folderOf(file.path);
  return place.isExact || (home !== '' && isWithin(place.path, home)) || file.text.includes(place.base);
}

function isSettings({ path, place }: Lost): boolean {
  return /\.(?:jsonc?|ya?ml|toml|ini|conf)$/.test(path) && !place.path.startsWith('.github/');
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
