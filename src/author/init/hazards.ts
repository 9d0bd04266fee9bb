// Files that must not be edited as they stand. Each gives a prohibition in AGENTS.md.
import { posix } from 'node:path';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { isLockfile } from '../../manifests/file-names.js';
import { isAside, VENDORED } from '../../text/file-roles.js';
import { groupedBy } from '../../text/groups.js';
import { folderOf, nameOf, relativeTo } from '../../text/paths.js';
import { patternFor } from '../../text/patterns.js';
import type { NewRisk } from '../map-edits.js';
import { fromRoot } from './commands.js';
import { findGenerated, type GeneratedFile, isGenerator, outputsOf } from './generated/find.js';
import { patternFinder } from './generated/patterns.js';
import { code, codeList, isWritable } from './phrasing.js';
import { commandFor, type Project, projectsAbove } from './projects.js';
import type { FolderTask } from './tasks.js';

export interface Hazard {
  prohibition: string;
  /** None for generated files: their header and the prohibition each bring a reminder. */
  risk?: NewRisk;
}

const MIGRATIONS =
  /^((?:.*?\/)??(?:migrations?|db\/migrate|(?:alembic|migrations)\/versions|drizzle))\/(?:\w*\d{3}|V\d|\d+[_-]|[0-9a-f]{12}_|[^/]+\.sql$|(?<=versions\/)[^/_][^/]*\.py$)/i;
const VENDORED_FOLDER = new RegExp(`^((?:[^/]+/)??${VENDORED})/`);

export function findHazards(snapshot: Snapshot, projects: readonly Project[]): Hazard[] {
  return [
    ...migrationHazards(snapshot, projects),
    ...generatedHazards(snapshot, projects),
    ...vendoredHazards(snapshot),
  ];
}

/** The patterns as instructions write them. */
function patternList(patterns: readonly string[]): string {
  return codeList(
    patterns.map((pattern) => pattern.replace(/\/\*\*$/, '/')),
    4,
  );
}

function generatedHazards(snapshot: Snapshot, projects: readonly Project[]): Hazard[] {
  const files = findGenerated(snapshot, projects);
  const all = new Set(files.map(({ path }) => path));
  const patternOf = patternFinder(snapshot, all);
  const kinds = [...groupedBy(files, ({ path }) => patternOf(path))].map(([pattern, members]) => {
    const sample = members.find(({ generator }) => generator) ?? members[0];
    const isMixed = members.some(({ generator }) => generator && generator !== sample.generator);
    const task = writerOf(sample, projects);
    const rerun = sample.generator && !isMixed ? `rerun ${code(sample.generator)}` : 'regenerate';
    const remedy = task ? `regenerate with ${code(fromRoot(task.folder, task.run))}` : `change the source and ${rerun}`;
    return { pattern, members, remedy };
  });
  kinds.sort((a, b) => b.members.length - a.members.length);
  return [...groupedBy(kinds, ({ remedy }) => remedy)].map(([remedy, alike]) => {
    const patterns = alike.map(({ pattern }) => pattern);
    return { prohibition: `Never edit the generated ${patternList(patterns)}: ${remedy}.` };
  });
}

/** A task that is seen to run the generator, or to write the file. */
function writerOf(
  { path, generator }: GeneratedFile,
  projects: readonly Project[],
): (FolderTask & { folder: string }) | undefined {
  const squeezed = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');
  const program = squeezed(nameOf(generator ?? ''));
  for (const { folder, tasks } of projectsAbove(projects, folderOf(path))) {
    const writes = (task: FolderTask): boolean =>
      (program.length > 3 && squeezed(task.body).includes(program)) || outputsOf(task, folder).includes(path);
    const ownFolder = `go generate ./${relativeTo(folder, folderOf(path))}/`;
    const writers = tasks.filter((task) => (isGenerator(task) && writes(task)) || task.body.includes(ownFolder));
    const task = writers.length > 1 ? writers.find(({ name }) => /^(?:generate|codegen|gen)$/.test(name)) : writers[0];
    if (task) return { ...task, folder };
  }
  return undefined;
}

function migrationHazards(snapshot: Snapshot, projects: readonly Project[]): Hazard[] {
  const files = snapshot.files().filter((path) => MIGRATIONS.test(path) && !isAside(path) && isWritable(path));
  const folders = [...groupedBy(files, (path) => MIGRATIONS.exec(path)?.[1] ?? '')].map(([folder, members]) => {
    const [run] = projectsAbove(projects, folder).flatMap((project) => {
      const command = commandFor(project, 'migration');
      return command ? [fromRoot(project.folder, command.run)] : [];
    });
    return {
      pattern: migrationPattern(snapshot, folder, members),
      first: members[0],
      remedy: `add a new one${run ? ` with ${code(run)}` : ''}`,
    };
  });
  return [...groupedBy(folders, ({ remedy }) => remedy)].map(([remedy, alike]) => {
    const patterns = alike.map(({ pattern }) => pattern);
    return {
      prohibition: `Never change a merged migration in ${patternList(patterns)}: ${remedy}.`,
      risk: {
        text: `a merged migration may already have run, so do not change it: ${remedy}`,
        files: patterns,
        on: ['modified', 'deleted'],
        evidence: [{ file: alike[0].first }],
      },
    };
  });
}

/** Beside the migrations there is often a journal or a checksum, which each new one rewrites. */
function migrationPattern(snapshot: Snapshot, folder: string, migrations: readonly string[]): string {
  const [[ending = ''] = []] = [...groupedBy(migrations, (path) => posix.extname(path))].sort(
    ([, a], [, b]) => b.length - a.length,
  );
  const isAlone = snapshot.files(folder).every((path) => path.endsWith(ending));
  return `${patternFor(folder)}/**${isAlone ? '' : `/*${patternFor(ending)}`}`;
}

function vendoredHazards(snapshot: Snapshot): Hazard[] {
  const folders = new Set(snapshot.files().flatMap((path) => VENDORED_FOLDER.exec(path)?.[1] ?? []));
  const files = [...folders]
    .filter((folder) => !/^(?:src|app|tests?)\//.test(folder) && isWritable(folder))
    .map((folder) => `${patternFor(folder)}/**`);
  if (files.length === 0) return [];
  const why = "it is a copy of other projects' code, and the next update undoes the edit";
  // An update of the copy also changes the record of its versions.
  const homes = new Set([...folders].map(folderOf));
  const records = snapshot
    .files()
    .filter((path) => (homes.has(folderOf(path)) && isLockfile(path)) || /(?:^|\/)vendor\/modules\.txt$/.test(path));
  const unless = records.length > 0 ? records.map(patternFor) : undefined;
  return [
    {
      prohibition: `Never edit ${patternList(files)}: ${why}.`,
      risk: { text: `do not edit: ${why}`, files, on: ['modified'], unless },
    },
  ];
}
