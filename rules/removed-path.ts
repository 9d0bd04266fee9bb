import type { InstructionFile } from '../src/instructions/discover.js';
import { type Document, parseMarkdown } from '../src/markdown/document.js';
import { isForeign } from '../src/instructions/names.js';
import { hasFileExtension, isCommonName, isHandWritten } from '../src/text/file-kinds.js';
import { goneIn, naming } from '../src/claims/path/gone.js';
import { isLink, isSpelled } from '../src/claims/path/mentions.js';
import { type Place, whyUnseen } from '../src/claims/path/places.js';
import { type Removal, removalsIn } from '../src/claims/path/removals.js';
import { rewritten } from '../src/claims/path/rewrite.js';
import { commitmentTo, isAmongOtherNames, isCalledFolder } from '../src/claims/path/stance.js';
import { survey } from '../src/claims/path/verdict.js';
import { bareOf } from '../src/claims/path/words.js';
import type { Change } from '../src/repo/change.js';
import { locator, splitLines } from '../src/text/lines.js';
import { isWithin, nameOf } from '../src/text/paths.js';
import type { Problem, Rule } from '../src/lint/rule.js';

/** Instructions that were put aside describe the repository as it was. */
const ARCHIVED = /(?:^|\/)[._]?(?:archived?|archives|attic|backups?)\//i;
const OUTPUT = /(?:^|\/)(?:node_modules|dist|coverage|logs|te?mp|\.?venv|\.next)(?:\/|$)/;

export default (function* ({ change, files }) {
  if (!change || files.length === 0) return;
  for (const file of naming(files, goneIn(change).names)) {
    const document = parseMarkdown(file.text);
    const isFresh = freshnessTest(change, file);
    for (const removal of removalsIn(change, file)) {
      const { mention, place, stillFits } = removal;
      const strength = strengthOf(document, removal);
      if (strength === 'none' || whyUnseen(change.snapshot, place.path)) continue;
      const commitment = commitmentTo(document, mention);
      if (commitment === 'none' || isFresh(removal)) continue;
      const isClaimed =
        (commitment === 'firm' && !mayComeBack(change, removal)) ||
        (commitment === 'generated' && isRelocated(removal));
      const isProof =
        strength === 'proof' && isClaimed && !stillFits && isOwn(file, place) && !mayBeChance(change, file, removal);
      yield { ...problemOf(file, removal, change), mild: !isProof || ARCHIVED.test(file.path) };
    }
  }
} satisfies Rule);

/**
 * Data, state and output are often committed by mistake, and a program or each user goes on making them after git has
 * let go. Only what people write is surely gone.
 */
function mayComeBack({ parents: [parent] }: Change, { mention, place, movedTo, isFolder }: Removal): boolean {
  if (isLink(mention)) return false;
  if (movedTo !== undefined) return !isFolder && !hasFileExtension(place.path) && !isHandWritten(place.path);
  return OUTPUT.test(place.path) || !(isFolder ? parent.some(place.path, isHandWritten) : isHandWritten(place.path));
}

/** In a plan, or a copy from another project, a bare name or the end of a path fits a file by chance. */
function mayBeChance({ parents: [parent] }: Change, file: InstructionFile, { mention, place }: Removal): boolean {
  if (isLink(mention) || (place.isExact && bareOf(mention.path).includes('/'))) return false;
  return !survey(parent, file).isTrueToTree;
}

/**
 * A generated file that was committed and goes on being committed elsewhere is no longer written to its old place.
 * One that is deleted, or put aside as a copy, may well be written there again.
 */
function isRelocated({ place, movedTo }: Removal): boolean {
  const asides = (path: string): number =>
    path.match(/archiv|backup|\.bak|\bold\b|legacy|example|sample|template|baseline|\d{4}/gi)?.length ?? 0;
  return movedTo !== undefined && asides(movedTo) <= asides(place.path);
}

/** The end of a path may fit a file that the text never meant: a fixture, or one in another package. */
function isOwn({ folder }: InstructionFile, { path, base, isExact }: Place): boolean {
  return isExact || (isWithin(path, folder) && !isForeign(`${base.slice(folder.length)}/`));
}

/** How surely the words meant the path that is gone, rather than something that only has its name. */
function strengthOf(
  document: Document,
  { mention, place, isOnly, isFolder, stillFits }: Removal,
): 'proof' | 'likely' | 'none' {
  const { form, path, under = [] } = mention;
  if (isLink(mention) || form === 'script') return 'proof';
  const hasFolders = /[^./]\/[^/]/.test(path) || under.length > 0;
  if (stillFits) return hasFolders && place.isExact && form !== 'tree' ? 'likely' : 'none';
  // `/docs/api` is as likely a route, and `./format` in a sample is an import from a file that we do not know.
  if (path.startsWith('/') && !(place.isExact && isSpelled(mention))) return 'none';
  if (path.startsWith('/') && isFolder && form !== 'tree' && !isCalledFolder(document, mention)) return 'likely';
  if (form === 'word') return hasFolders && isSpelled(mention) && !path.startsWith('.') ? 'likely' : 'none';
  if (form === 'tree') return isOnly ? 'proof' : 'likely';

  if (hasFolders) {
    if (!isSpelled(mention) && (form === 'text' || isAmongOtherNames(document, mention))) return 'none';
    return isOnly && (isSpelled(mention) || place.isExact) ? 'proof' : 'likely';
  }
  if (isFolder && !path.includes('/'))
    return form === 'code' && isOnly && isCalledFolder(document, mention) ? 'proof' : 'none';
  if (!isFolder && !/[./]|^[A-Z]/.test(path)) return 'none';
  if (place.isExact) return form === 'text' && isFolder ? 'likely' : 'proof';
  if (!isOnly || isCommonName(nameOf(place.path))) return 'none';
  // A settings file of that name may be the one that the product reads, of which the repository had only a specimen.
  const isSettings = /\.(?:json|ya?ml|toml|ini|conf)$/.test(path) && !place.path.startsWith('.github/');
  return form === 'code' && !isFolder && !isSettings ? 'proof' : 'likely';
}

/**
 * Returns a test for "the change itself wrote this line". Whoever writes of a path while removing it is telling of
 * the removal, in whatever words. A line in which only paths were edited is not new.
 */
function freshnessTest(
  { paths, parents, moves }: Change,
  { path, text }: InstructionFile,
): (removal: Removal) => boolean {
  if (!paths.has(path)) return () => false;
  const wording = (line = ''): string =>
    line.replace(/`[^`]*`|\S+/g, (word) => (/[`/]|\.\w/.test(word) ? '' : word)).replace(/\s+/g, '');
  const former = paths.get(path) === 'added' ? [...moves()].find(([, to]) => to === path)?.[0] : path;
  const oldLines = parents.flatMap((parent) => splitLines(parent.text(former ?? path) ?? ''));
  const [lines, locate] = [splitLines(text), locator(text)];
  const old = new Map<string, string>();
  for (const line of oldLines) old.set(wording(line), `${old.get(wording(line)) ?? ''}\n${line}`);
  return ({ mention: { start, end } }) =>
    !old.get(wording(lines[locate(start).line - 1]))?.includes(text.slice(start, end));
}

function problemOf({ path: file, text }: InstructionFile, removal: Removal, { kind }: Change): Problem {
  const { mention, place, movedTo, isFolder } = removal;
  const span = { start: mention.start, end: mention.end };
  const subject = text.slice(span.start, span.end);
  const shown = (path: string): string => (isFolder ? `${path}/` : path);
  const problem = { file, span, subject, caused: true };
  const actor = kind === 'commit' ? 'This commit' : 'This change';
  if (movedTo === undefined) {
    const message = `${actor} ${isFolder ? 'removes' : 'deletes'} ${shown(place.path)}, which this line still names.`;
    return { ...problem, message, hint: 'Correct the line or remove it.' };
  }
  const message = `${actor} moves ${shown(place.path)} to ${shown(movedTo)}.`;
  const replacement = removal.isOnly ? rewritten(subject, mention, place, movedTo) : undefined;
  if (replacement === undefined) return { ...problem, message, hint: 'Write the new place here.' };
  const hint = `Run \`agents-guard fix\`${kind === 'commit' ? `, then stage ${file}` : ''}.`;
  const reason = `${shown(place.path)} moved to ${shown(movedTo)}`;
  return { ...problem, message, hint, repair: { ...span, text: replacement, reason } };
}
