// A link or an import that breaks because the file that holds it moves.
import { posix } from 'node:path';
import { scopeOf } from '../../../instructions/names.js';
import type { Change } from '../../../repo/change/change.js';
import { formerPath } from '../../../repo/change/moves.js';
import { folderOf } from '../../../text/paths.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, Loss } from '../../claim.js';
import { isLink, type PathMention } from './mentions.js';
import { placesOf } from './places.js';

export function strandedLink(claim: Claim<PathMention>, change: Change): Loss<PathMention> | undefined {
  const { file, subject, target } = claim;
  const { snapshot, parents, paths } = change;
  if (!isLink(target) || paths.get(file.path) !== 'added' || placesOf(snapshot, file, target).length > 0)
    return undefined;
  const from = formerPath(change.moves(), file.path);
  if (from === undefined || !parents[0].text(from)?.includes(subject)) return undefined;
  const former = { ...file, path: from, names: [from], copies: [], folder: scopeOf(from) };
  const [meant] = placesOf(parents[0], former, target);
  if (!meant || !snapshot.kind(meant.path)) return undefined;
  const path = posix.relative(`/${folderOf(file.path)}`, `/${meant.path}`) + (subject.endsWith('/') ? '/' : '');
  const reason = `${from} moved to ${file.path}`;
  return {
    explain: ({ did }) => ({
      message: `${capitalised(did('move'))} ${from} to ${file.path}, from where ${subject} leads nowhere.`,
      hint: `Write ${path} here.`,
    }),
    replacement: /^[\p{L}\p{N}_./@+-]+$/u.test(path)
      ? { text: path, reason, isCertain: true, claim: { ...claim, subject: path, target: { ...target, path } } }
      : undefined,
  };
}
