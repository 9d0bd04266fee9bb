// The folders whose names do not say what they are, where the repository says it somewhere else.
import { cuesOf } from '../../language/cues.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { isSource } from '../../text/file-kinds.js';
import { isAside } from '../../text/file-roles.js';
import { groupedBy } from '../../text/groups.js';
import { nameOf } from '../../text/paths.js';
import { contentsOf } from './areas.js';
import { describe } from './descriptions.js';
import { code, isWritable, prose, sentence } from './phrasing.js';
import type { Project } from './projects.js';

const MOST_FOLDERS = 8;
const LONGEST = 140;
const OBVIOUS =
  /^(?:src|lib|libs|app|apps|packages|crates|cmd|internal|pkg|bin|build|dist|(?:\w+-)?docs?|documentation|website|scripts?|tools|config|public|static|assets|images|patches|types|utils|benchmarks?|migrations|frontend|backend|client|server)$/i;

export function layoutLines(
  snapshot: Snapshot,
  projects: readonly Project[],
  about: { name: string; description?: string },
): string[] {
  const folders = new Set([...projects.slice(1).map(({ folder }) => folder), ...contentsOf(snapshot, '').subfolders]);
  const candidates = [...folders]
    .filter((folder) => !OBVIOUS.test(nameOf(folder)) && !isAside(`${folder}/`) && isWritable(folder))
    .filter((folder) => !folder.includes('/') || snapshot.files(folder).some(isSource))
    .map((folder) => ({ folder, size: snapshot.files(folder).length }))
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_FOLDERS * 2);
  const described = candidates.flatMap(({ folder }) => {
    const project = projects.find((each) => each.folder === folder);
    const description = describe(snapshot, folder, project);
    return description === undefined ? [] : [{ folder, description }];
  });
  // A description that stands in two places was copied, and is true of one at most.
  const alike = groupedBy([about.description ?? '', ...described.map(({ description }) => description)], sentence);
  const lines = described
    .filter(({ description }) => description.length <= LONGEST && alike.get(sentence(description))?.length === 1)
    .filter(
      ({ folder, description }) =>
        saysMore(description, `${about.name} ${folder}`) && !isNamedFor(description, folder, about.name),
    )
    .map(({ folder, description }) => `${code(`${folder}/`)}: ${prose(description)}`);
  return lines.slice(0, MOST_FOLDERS).sort();
}

/** "Labels for parcels" is what anyone would guess of `shop-labels`. */
function isNamedFor(description: string, folder: string, project: string): boolean {
  const wordsOf = (text: string): string[] =>
    text
      .toLowerCase()
      .replace(/s\b/g, '')
      .match(/[a-z\d]+/g) ?? [];
  const said = new Set([...wordsOf(description), ...wordsOf(project)]);
  const name = wordsOf(nameOf(folder));
  return name.length > 0 && name.every((word) => said.has(word));
}

/** "Shop math functions" adds nothing to `shop/math`. */
function saysMore(description: string, names: string): boolean {
  const known = `${names} ${cuesOf('aboutAnyFolder').join(' ')}`.toLowerCase();
  const words = description.toLowerCase().match(/\p{Script=Han}{2}|\p{L}{4,}/gu) ?? [];
  return words.filter((word) => !known.includes(word.slice(0, 5))).length >= 3;
}
