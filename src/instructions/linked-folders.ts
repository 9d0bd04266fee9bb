// A host follows a link that stands for its folder of rules, as in `.cursor/rules -> ../docs/rules`.
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { HOST_FOLDERS, mayHoldRules } from './names.js';

/** The paths at which files appear through such links. Git lists only the link. */
export function pathsThroughLinks(snapshot: Snapshot): string[] {
  const folders = HOST_FOLDERS.flatMap((name) => [name, ...snapshot.foldersNamed(name)]);
  const links = [...snapshot.named(...HOST_FOLDERS), ...folders.flatMap((folder) => snapshot.files(folder))].filter(
    (path) => mayHoldRules(path) && snapshot.kind(path) === 'link',
  );
  return [...new Set(links)].flatMap((link) => pathsUnder(snapshot, link, new Set()));
}

/** Each folder is entered once, which ends a loop of links. */
function pathsUnder(snapshot: Snapshot, link: string, entered: Set<string>): string[] {
  const folder = snapshot.realPath(link);
  if (!folder || entered.has(folder)) return [];
  entered.add(folder);
  return snapshot.files(folder).flatMap((file) => {
    const path = link + file.slice(folder.length);
    const isLink = mayHoldRules(path) && snapshot.kind(file) === 'link';
    return isLink ? [path, ...pathsUnder(snapshot, path, entered)] : [path];
  });
}
