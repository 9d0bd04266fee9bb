// What generated files are made from. A change that also touches such a source has most likely regenerated them.
import type { RecentCommit } from '../../../map/frequency.js';
import { readStart } from '../../../repo/disk/file-start.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isLockfile, mayDefineTasks } from '../../../manifests/file-names.js';
import { isMarkdown, isSource } from '../../../text/file-kinds.js';
import { isTest } from '../../../text/file-roles.js';
import { groupedBy } from '../../../text/groups.js';
import { splitLines } from '../../../text/lines.js';
import { commonFolder, folderOf, joinPath, upFrom } from '../../../text/paths.js';
import { matcher, patternFor } from '../../../text/patterns.js';
import { COMMENT, type GeneratedFile, HEADER_BYTES } from './find.js';

/** The files that one risk is about. */
export interface Outputs {
  files: readonly GeneratedFile[];
  /** Every generated file in the repository. They change together, so none of them counts as a source. */
  all: ReadonlySet<string>;
  /** The body of the task that writes them, and the folder that it runs in. */
  task?: { body: string; folder: string };
}

/** By the name of the generator, or else of the generated file. */
const SOURCES: [RegExp, string][] = [
  [/protoc|\bbuf\b|[._]pb2?[._]/, '**/*.proto'],
  [/sqlc/, '**/*.sql'],
  [/gqlgen|graphql/, '**/*.{graphql,graphqls,gql}'],
  [/prisma/i, '**/*.prisma'],
  [/^templ\b/, '**/*.templ'],
  [/(?:controller|deepcopy)-gen/, '**/*types.go'],
];
const SCHEMA = /\.(?:proto|graphqls?|gql|prisma|thrift)$|(?:openapi|swagger|schema)[^/]*\.(?:json|ya?ml)$/i;
/** From each kind of evidence. More would make the map too long to keep by hand. */
const MOST_SOURCES = 8;
const MOST_HEADERS = 20;

export function usualSource({ generator, path }: GeneratedFile): string | undefined {
  return SOURCES.find(([name]) => name.test(generator ?? path))?.[1];
}

/** Patterns for `unless`. None matches one of the outputs, which would hide the note for good. */
export function sourcesOf(snapshot: Snapshot, outputs: Outputs, commits: readonly RecentCommit[]): string[] {
  const paths = new Set(outputs.files.map(({ path }) => path));
  const holders = new Set([...paths].flatMap(upFrom));
  const patternOf = (path: string): string => patternFor(path) + (snapshot.kind(path) === 'folder' ? '/**' : '');
  // It exists, and neither is an output nor holds one.
  const mayBeSource = (path: string): boolean => !holders.has(path) && snapshot.kind(path) !== undefined;
  const isHandMade = (path: string): boolean => ![path, ...snapshot.files(path)].some((each) => outputs.all.has(each));

  const usual = [...new Set(outputs.files.flatMap((file) => usualSource(file) ?? []))].filter(
    (pattern) => ![...paths].some(matcher([pattern])) && snapshot.files().some(matcher([pattern])),
  );
  const named = usual.length > 0 ? [] : namedPaths(snapshot, outputs, mayBeSource).filter(isHandMade);
  const stated = [...usual, ...named.slice(0, MOST_SOURCES).map(patternOf)];

  const isStated = matcher(stated);
  // Where the source is known, only a new version of the generator explains another regeneration.
  const mayExplain = (path: string): boolean =>
    usual.length > 0 ? isLockfile(path) || mayDefineTasks(path) : !isTest(path) && !path.startsWith('.');
  const unexplained = commits
    .map((commit) => [...commit.paths.keys()])
    .filter((changed) => changed.some((path) => paths.has(path)) && !changed.some(isStated))
    .map((changed) =>
      changed
        .filter((path) => mayExplain(path) && !outputs.all.has(path))
        .flatMap((path) => (usual.length > 0 ? path : upFrom(path))),
    );
  const seen = commonCauses(unexplained.map((causes) => causes.filter(mayBeSource)));

  const found = [...stated, ...seen.map(patternOf)];
  return found.length > 0
    ? found
    : likelySources(snapshot, [...paths], (path) => mayBeSource(path) && !outputs.all.has(path)).map(patternOf);
}

/** The files and folders that the task or the headers name. */
function namedPaths(snapshot: Snapshot, { files, task }: Outputs, mayBeSource: (path: string) => boolean): string[] {
  const headers = files.slice(0, MOST_HEADERS).map(({ path }) => {
    const lines = splitLines(readStart(snapshot.repository.root, path, HEADER_BYTES));
    return { body: lines.filter((line) => COMMENT.test(line)).join('\n'), folder: folderOf(path) };
  });
  const named = [...(task ? [task] : []), ...headers].flatMap(({ body, folder }) =>
    (body.match(/[\w./-]+/g) ?? [])
      .map((word) => word.replace(/[./]+$/, ''))
      .filter((word) => /\w[./]\w/.test(word))
      .flatMap(
        (word) =>
          upFrom(folder)
            .map((each) => joinPath(each, word))
            .find((path) => path && mayBeSource(path)) ?? [],
      ),
  );
  return [...new Set(named)];
}

/** A few paths such that each commit touches one of them. A commit is given as its files and the folders above them. */
function commonCauses(commits: readonly string[][]): string[] {
  const chosen: string[] = [];
  let left = commits;
  while (chosen.length < MOST_SOURCES) {
    const counts = [
      ...groupedBy(
        left.flatMap((causes) => [...new Set(causes)]),
        (path) => path,
      ),
    ];
    const weight = (path: string): number => Number(!isMarkdown(path)) + Number(!/(?:^|\/)docs?(?:\/|$)/.test(path));
    // Of equals, code comes before docs, and a folder before what is in it: the next change may be to a neighbour.
    const [best] = counts.sort(
      ([a, inA], [b, inB]) => inB.length - inA.length || weight(b) - weight(a) || a.length - b.length,
    );
    if (!best) break;
    chosen.push(best[0]);
    left = left.filter((causes) => !causes.includes(best[0]));
  }
  return chosen;
}

/** With nothing else to go by: the repository's schemas, and the nearest code that is written by hand. */
function likelySources(
  snapshot: Snapshot,
  outputs: readonly string[],
  mayBeSource: (path: string) => boolean,
): string[] {
  const isOwn = (path: string): boolean => mayBeSource(path) && !isTest(path);
  const codeIn = (folder: string): string[] => snapshot.files(folder).filter((path) => isSource(path) && isOwn(path));
  const nearest =
    upFrom(commonFolder(outputs))
      .map(codeIn)
      .find((files) => files.length > 0) ?? [];
  const widest = groupedBy(nearest, (path) => upFrom(path).findLast(mayBeSource) ?? path);
  const largestFirst = [...widest].sort(([, a], [, b]) => b.length - a.length).map(([path]) => path);
  const schemas = snapshot.files().filter((path) => SCHEMA.test(path) && isOwn(path));
  return [...schemas.slice(0, MOST_SOURCES / 2), ...largestFirst].slice(0, MOST_SOURCES);
}
