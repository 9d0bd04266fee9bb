// Many things are spelled like a path. One that leads nowhere, and that git never had, is reported only on a sign that it
// is meant as a path of this repository. A sign that is wrong once in ten times is deleted (docs/accuracy.md).
import { isRuleFile } from '../../../instructions/names.js';
import { hasUnreadScript } from '../../../language/alphabets.js';
import { says } from '../../../language/cues.js';
import { saysOfPath } from '../../../language/stance/path-cues.js';
import { hasFileExtension, isCodeOrMedia, isCommonName, isMarkdown, isSource } from '../../../text/file-kinds.js';
import { isAmongTests, isAside, isDocs } from '../../../text/file-roles.js';
import { folderOf, nameOf, upFrom } from '../../../text/paths.js';
import { bareOf } from '../../../texts/path-words.js';
import { isSpelled, type PathMention } from '../../kinds/path/mentions.js';
import { type Candidate, candidatesOf, isNamed } from '../../kinds/path/places.js';
import { isAmongFound, survey } from '../../kinds/path/survey.js';
import { type Case, type Doubt, isDeepInSentence, wordingOf } from '../doubt.js';

export const NO_SIGN: Doubt<PathMention> = {
  id: 'no-sign-of-a-path',
  reason: 'Not found, but nothing shows that it is a path of this repository.',
  effect: 'silence',
  givenLoss: 'nothing',
  only: ['path', 'script'],
  example: 'Import `net/http`.',
  applies: (each) => each.verdict.status === 'missing' && !hasSign(each),
};

export function hasSign({ claim, snapshot }: Case<PathMention>): boolean {
  const { file, target: mention } = claim;
  const { form, path } = mention;
  // `@solana/web3.js` is a package.
  if (form === 'import' && /^\w[\w.-]*\/[\w.-]+\.js$/.test(path)) return isNamed(snapshot, folderOf(path));
  // A skill may have `docs/` or `evals/` of its own, and still mean the project's.
  if (claim.isLink || (claim.isShippedFile && !/^(?:docs?|evals?|tests?)\//.test(path))) return true;
  // A skill or an imported document also names the data and documents that its reader makes.
  const isBesideInstructions = file.role !== undefined && !file.embedded;
  if (isBesideInstructions && !(isSource(path) && path.includes('/'))) return false;
  // Git keeps no empty folder. At the top, among documents or hidden, one is mostly a place for what is to come: `docs/adr/`.
  const isInCode = ({ path }: Candidate): boolean =>
    path.includes('/') &&
    !isDocs(path) &&
    !path.startsWith('.') &&
    snapshot.kind(path.split('/')[0] ?? '') === 'folder';
  if (path.endsWith('/') && !candidatesOf(file, mention).some(isInCode)) return false;
  if (form === 'tree') {
    // A tree in a rule mostly shows how to lay out any such project, and any tree may keep a place for tests or samples.
    const isOutline = isBesideInstructions || isRuleFile(file.path) || isAside(path) || isAmongTests(path);
    return !isOutline && isSpelled(mention) && isAmongFound(snapshot, file, mention);
  }

  const bare = bareOf(path);
  const name = nameOf(bare);
  const folders = bare.split('/').length - 1;
  const lacking = candidatesOf(file, mention).map(({ path }) =>
    upFrom(folderOf(path)).findIndex((folder) => snapshot.kind(folder) === 'folder'),
  );
  /** How many of the folders that it names are there. */
  const reached = folders - Math.min(folders, ...lacking);
  const isPointedTo = (): boolean => saysOfPath(wordingOf(claim).clause.before, 'pointing');
  const isInTrueText = (): boolean => survey(snapshot, file).isTrueToTree;
  if ((form === 'script' && reached > 0) || /^\.\/.*\.(?:sh|bat|ps1)$/.test(path)) return true;
  // `node scan-shelf.mjs`, beside other scripts that are there.
  if (form === 'script' && folders === 0 && /\w[-_]\w+\.\w+$/.test(name)) return isInTrueText();
  // Deep in a sentence, a path is mostly another project's, or where something would go.
  const { whole } = wordingOf(claim);
  const isInPassing = isDeepInSentence(claim) && !(hasFileExtension(bare) && isPointedTo());
  if (isInPassing || hasUnreadScript(whole)) return false;
  if (isBesideInstructions) return reached > 1;
  if (/^\.\/[\w-]+$/.test(path)) return form === 'code' && isPointedTo() && isInTrueText();
  if (path.startsWith('../') && (isCodeOrMedia(path) || isMarkdown(path)))
    return file.folder !== '' && reached === folders && !isCommonName(name);
  // "See `pkg/runner/proxy`", unless the sentence is about routes or branches.
  if (!isSpelled(mention))
    return reached > 1 && reached === folders && !name.includes('.') && isPointedTo() && !says(whole, '<otherName>');
  if (name.startsWith('.') || (bare.startsWith('.') && reached < 2)) return false;
  if (reached > 1) return true;
  if (reached > 0) return reached === folders || isCodeOrMedia(path);
  // "See `HOOKS.md`", or one of a list whose other paths are there.
  const isCited = /^[A-Z_-]+\.md$/.test(bare) && isPointedTo();
  if (isCommonName(name)) return isCited && file.path === 'AGENTS.md';
  return isCited || isAmongFound(snapshot, file, mention);
}
