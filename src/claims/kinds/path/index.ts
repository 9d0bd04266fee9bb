// The claim that a file or folder is in the repository.
import { parseMarkdown } from '../../../markdown/document.js';
import type { Change } from '../../../repo/change/change.js';
import { basisOfMove, doubtAboutFolderMove, doubtAboutMove } from '../../../repo/change/move-doubts.js';
import { isWithin } from '../../../text/paths.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, ClaimKind, Loss } from '../../claim.js';
import { deletesUnder } from './gone.js';
import { isLink, isSpelled, type PathMention, pathMentionsIn } from './mentions.js';
import { type Candidate, eachPlaceOf, JVM_MODULE } from './places.js';
import { EXACT, FAR, rankOf, removalOf } from './removals.js';
import { rewritten } from './rewrite.js';
import { isShippedFile } from './shipped.js';
import { strandedLink } from './stranded.js';
import { isFound, isModule, mayBeNoPath, namesake } from './survey.js';
import { decodeLink } from '../../../texts/path-words.js';

export const pathClaims: ClaimKind<PathMention> = {
  id: 'path',
  find: (file, snapshot) =>
    (file.embedded?.language === 'shell' ? [] : pathMentionsIn(parseMarkdown(file.text))).map((mention) => ({
      file,
      span: { start: mention.start, end: mention.end },
      subject: file.text.slice(mention.start, mention.end),
      target: mention,
      context: mention.context,
      clarity: mayBeNoPath(mention) ? 'unclear' : undefined,
      isLink: isLink(mention),
      isShippedFile: isShippedFile(snapshot, file, mention),
    })),
  resolve: ({ file, target }, snapshot) => ({ status: isFound(snapshot, file, target) ? 'found' : 'missing' }),
  // History also looks into a path that only a far namesake keeps alive, that is only how a longer one ends,
  // or that says `.js` for `.ts`.
  locate({ file, target }, snapshot) {
    const hasFolders = target.form === 'tree' ? !!target.under?.length : /[^./]\/[^/]/.test(target.path);
    const worst = hasFolders ? EXACT : FAR - 1;
    for (const place of eachPlaceOf(snapshot, file, target))
      if (rankOf(place, file) <= worst) return { status: 'found' };
    return { status: !isSpelled(target) && isModule(snapshot, file, target) ? 'found' : 'missing' };
  },
  loss,
  mayBreak: ({ file, target }, paths) =>
    deletesUnder(paths, target.path.replace(JVM_MODULE, '')) || (isLink(target) && paths.get(file.path) === 'added'),
  explain({ file, subject, target }, snapshot) {
    const other = namesake(snapshot, file, target);
    return {
      message: isLink(target)
        ? `The ${target.form} leads to ${subject}, which does not exist.`
        : `${subject} is not in the repository.`,
      hint: other === undefined ? 'Correct the path, or remove the line.' : `Did you mean ${other}?`,
    };
  },
};

function loss(claim: Claim<PathMention>, change: Change): Loss<PathMention> | undefined {
  const { file, subject, target } = claim;
  const removal = removalOf(change, file, target);
  if (!removal) return strandedLink(claim, change);
  const { place, movedTo, isFolder, isOnly } = removal;
  const shown = (path: string): string => (isFolder ? `${path}/` : path);
  const removed: Loss<PathMention>['explain'] = ({ did }) => ({
    message: `${capitalised(did(isFolder ? 'remove' : 'delete'))} ${shown(place.path)}, which this line still names.`,
    hint: 'Correct the line or remove it.',
  });
  // The link's target is reported. A label matters only where `fix` can rewrite it too.
  if (movedTo === undefined) return target.isLabel ? undefined : { explain: removed, path: place.path };
  const doubt = isFolder ? doubtAboutFolderMove(change, place.path, movedTo) : doubtAboutMove(change, place.path);
  const moved: Loss<PathMention>['explain'] = ({ did }) => ({
    message: `${capitalised(did('move'))} ${shown(place.path)} to ${shown(movedTo)}.`,
    hint: 'Write the new place here.',
  });
  const written = isOnly ? rewritten(subject, target, place, movedTo) : undefined;
  return {
    explain: doubt ? removed : moved,
    path: place.path,
    replacement:
      written === undefined
        ? undefined
        : {
            text: written,
            ...basisOfMove(shown(place.path), shown(movedTo), doubt ?? doubtAboutLine(claim, place, movedTo)),
            claim: {
              ...claim,
              subject: written,
              target: { ...target, path: decodeLink(written).replaceAll('\\', '/') },
            },
          },
  };
}

/** Why the line may not hold of the new place, however sure the move is. */
function doubtAboutLine({ file, target }: Claim<PathMention>, place: Candidate, movedTo: string): string | undefined {
  // A hidden folder stands at a project's top, so one further down may be a template's.
  if (!place.isExact && /^\.\w.*\//.test(target.path)) return "the line may mean another project's";
  const leaves = isWithin(place.path, file.folder) && !isWithin(movedTo, file.folder);
  return leaves && !isLink(target) ? 'it left the folder that this text is about' : undefined;
}
