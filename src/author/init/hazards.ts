// Files that must not be edited as they stand. Each gives a prohibition in AGENTS.md, and a risk in the map.
import { isAside } from '../../instructions/aside.js';
import type { Snapshot } from '../../repo/snapshot.js';
import { groupedBy } from '../../text/groups.js';
import { folderOf, nameOf } from '../../text/paths.js';
import type { NewRisk } from '../map-edits.js';
import { fromRoot } from './commands.js';
import { below, literal } from './folders.js';
import { findGenerated, type GeneratedFile, isGenerator, outputsOf } from './generated.js';
import { patternFinder } from './generated-patterns.js';
import { code, codeList, isWritable } from './phrasing.js';
import { commandFor, type Project, projectsAbove } from './projects.js';
import type { FolderTask } from './tasks.js';

export interface Hazard {
  prohibition: string;
  risk: NewRisk;
}

const MIGRATIONS =
  /^((?:.*?\/)??(?:migrations?|db\/migrate|(?:alembic|migrations)\/versions|drizzle))\/(?:\w*\d{3}|V\d|\d+[_-]|[0-9a-f]{12}_|[^/]+\.sql$|(?<=versions\/)[^/_][^/]*\.py$)/i;
/** Of one risk. More would make the map too long to keep by hand. */
const MOST_PATTERNS = 40;
/** What a generator reads. A change that touches it too has most likely regenerated, and needs no reminder. */
const SOURCES: [RegExp, string[]][] = [
  [/protoc|buf/, ['**/*.proto']],
  [/sqlc/, ['**/*.sql']],
  [/gqlgen|graphql/, ['**/*.{graphql,graphqls,gql}']],
  [/prisma/i, ['**/*.prisma']],
];
const VENDORED = /^((?:[^/]+\/)??(?:vendor(?:ed)?|third[-_]?party))\//;

export function findHazards(snapshot: Snapshot, projects: readonly Project[]): Hazard[] {
  return [...migrations(snapshot, projects), ...generated(snapshot, projects), ...vendored(snapshot)];
}

/** The patterns as instructions write them. */
function shown(patterns: readonly string[]): string {
  return codeList(
    patterns.map((pattern) => pattern.replace(/\/\*\*$/, '/')),
    4,
  );
}

function generated(snapshot: Snapshot, projects: readonly Project[]): Hazard[] {
  const files = findGenerated(snapshot, projects);
  const patternOf = patternFinder(snapshot, new Set(files.map(({ path }) => path)));
  const kinds = [...groupedBy(files, ({ path }) => patternOf(path))].map(([pattern, members]) => {
    const sample = members.find(({ generator }) => generator) ?? members[0];
    const isMixed = members.some(({ generator }) => generator && generator !== sample.generator);
    return { pattern, sample, size: members.length, remedy: remedyFor(sample, projects, isMixed) };
  });
  kinds.sort((a, b) => b.size - a.size);
  return [...groupedBy(kinds, ({ remedy }) => remedy)].map(([remedy, alike]) => {
    const patterns = alike.slice(0, MOST_PATTERNS).map(({ pattern }) => pattern);
    const unless = SOURCES.find(([program]) => program.test(alike[0].sample.generator ?? ''))?.[1];
    return {
      prohibition: `Never edit the generated ${shown(patterns)}: ${remedy}.`,
      risk: {
        text: `generated, so do not edit: ${remedy}`,
        files: patterns,
        unless,
        evidence: [alike[0].sample.evidence],
      },
    };
  });
}

/** Names a task only when it is seen to run the generator, or to write the file. */
function remedyFor({ path, generator }: GeneratedFile, projects: readonly Project[], isMixed: boolean): string {
  const squeezed = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');
  const program = squeezed(nameOf(generator ?? ''));
  for (const { folder, tasks } of projectsAbove(projects, folderOf(path))) {
    const writes = (task: FolderTask): boolean =>
      (program.length > 3 && squeezed(task.body).includes(program)) ||
      outputsOf(task, folder).some((output) => output.path === path);
    const ownFolder = `go generate ./${below(folder, folderOf(path))}/`;
    const writers = tasks.filter((task) => (isGenerator(task) && writes(task)) || task.body.includes(ownFolder));
    const task = writers.length > 1 ? writers.find(({ name }) => /^(?:generate|codegen|gen)$/.test(name)) : writers[0];
    if (task) return `regenerate with ${code(fromRoot(folder, task.run))}`;
  }
  return generator && !isMixed ? `change the source and rerun ${code(generator)}` : 'change the source and regenerate';
}

function migrations(snapshot: Snapshot, projects: readonly Project[]): Hazard[] {
  const files = snapshot.files().filter((path) => MIGRATIONS.test(path) && !isAside(path) && isWritable(path));
  const folders = [...groupedBy(files, (path) => MIGRATIONS.exec(path)?.[1] ?? '')].map(([folder, [first]]) => {
    const [run] = projectsAbove(projects, folder).flatMap((project) => {
      const command = commandFor(project, 'migration');
      return command ? [fromRoot(project.folder, command.run)] : [];
    });
    return { pattern: `${literal(folder)}/**`, first, remedy: `add a new one${run ? ` with ${code(run)}` : ''}` };
  });
  return [...groupedBy(folders, ({ remedy }) => remedy)].map(([remedy, alike]) => {
    const patterns = alike.map(({ pattern }) => pattern);
    return {
      prohibition: `Never change a merged migration in ${shown(patterns)}: ${remedy}.`,
      risk: {
        text: `a merged migration may already have run, so do not change it: ${remedy}`,
        files: patterns,
        evidence: [{ file: alike[0].first }],
      },
    };
  });
}

function vendored(snapshot: Snapshot): Hazard[] {
  const folders = new Set(snapshot.files().flatMap((path) => VENDORED.exec(path)?.[1] ?? []));
  const files = [...folders]
    .filter((folder) => !/^(?:src|app|tests?)\//.test(folder) && isWritable(folder))
    .map((folder) => `${literal(folder)}/**`);
  if (files.length === 0) return [];
  const why = "it is a copy of other projects' code, and the next update undoes the edit";
  return [{ prohibition: `Never edit ${shown(files)}: ${why}.`, risk: { text: `do not edit: ${why}`, files } }];
}
