// Files that a program writes: by their headers, by .gitattributes, by the tasks that write them, and by the name of their folder.
import ignore from 'ignore';
import { headerOf } from '../../../reminders/header.js';
import { HEADER_BYTES, readStart } from '../../../repo/disk/file-start.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isSource } from '../../../text/file-kinds.js';
import { isForeign } from '../../../text/file-roles.js';
import { groupedBy } from '../../../text/groups.js';
import { splitLines } from '../../../text/lines.js';
import { folderOf, isWithin, joinPath, nameOf, relativeTo } from '../../../text/paths.js';
import { isWritable } from '../phrasing.js';
import type { Project } from '../projects.js';
import type { FolderTask } from '../tasks.js';

export interface GeneratedFile {
  path: string;
  /** The program that its header names. */
  generator?: string;
}

/** Bounds the scan of a large repository. Likely files are read first, then one of each folder, then the rest. */
const MOST_READ = 1000;
const LIKELY = /gen(?:erated)?[._/-]|[._]gen\b|\.pb\.|_pb2|\.g\.|mock|\.sql\.go$|_string\.go$|schema|\.d\.ts$/i;
const NAMED_FOLDER = /(?:^|\/)(?:_*generated_*)\//;
const IS_TEXT = /\.(?:ya?ml|toml|md|css|graphql|proto|sh|kdl)$/;
/** A package manager's files, and files that are made once and then edited. */
const LEFT_OUT = /(?:\.lock|-lock\.\w+|\.sum|\.snap|\.golden)$|(?:^|\/)(?:\.[^/]+|migrations?)\//;
const GENERATES = /gen|proto|sqlc|mock|render|schema/;
/** Such a task may name a generator without writing anything. */
const PREPARES = /check|verify|install|clean|tools/;

export function findGenerated(snapshot: Snapshot, projects: readonly Project[]): GeneratedFile[] {
  const own = snapshot.files().filter((path) => !LEFT_OUT.test(path) && !isForeign(path) && isWritable(path));
  const inNamedFolders = own.filter((path) => NAMED_FOLDER.test(path)).map((path) => ({ path }));
  const all = [
    ...inNamedFolders,
    ...byTasks(snapshot, projects),
    ...byAttributes(snapshot, own),
    ...byHeaders(snapshot, own),
  ];
  return [...new Map(all.map((file) => [file.path, file])).values()];
}

export function isGenerator({ name, parameters }: FolderTask): boolean {
  return GENERATES.test(name) && !PREPARES.test(name) && parameters.length === 0;
}

/** The files over which a task's output is redirected, as paths from the root. */
export function outputsOf({ body }: FolderTask, folder: string): string[] {
  if (/\bcd /.test(body)) return [];
  return [...body.matchAll(/ > ?([\w.][\w./-]*)(?![^\s"\\;])/g)].flatMap(
    ([, written = '']) => joinPath(folder, written) || [],
  );
}

function byTasks(snapshot: Snapshot, projects: readonly Project[]): GeneratedFile[] {
  return projects.flatMap(({ folder, tasks }) =>
    tasks.filter(isGenerator).flatMap((task) =>
      outputsOf(task, folder)
        .filter((path) => snapshot.isFile(path) && !LEFT_OUT.test(path))
        .map((path) => ({ path })),
    ),
  );
}

function byAttributes(snapshot: Snapshot, files: readonly string[]): GeneratedFile[] {
  return snapshot
    .named('.gitattributes')
    .filter((file) => !isForeign(file))
    .slice(0, 20)
    .flatMap((file) => {
      const rules = splitLines(snapshot.text(file) ?? '').flatMap((line) => {
        const [pattern = '', ...attributes] = line.trim().split(/\s+/);
        const mark = attributes.find((each) => each.includes('linguist-generated'));
        if (!mark || pattern.startsWith('#')) return [];
        return /^linguist-generated(?:=true)?$/.test(mark) ? pattern : `!${pattern}`;
      });
      if (rules.length === 0) return [];
      const [folder, marked] = [folderOf(file), ignore({ ignorecase: false, allowRelativePaths: true }).add(rules)];
      return files
        .filter((path) => isWithin(path, folder) && marked.ignores(relativeTo(folder, path)))
        .map((path) => ({ path }));
    });
}

function byHeaders(snapshot: Snapshot, files: readonly string[]): GeneratedFile[] {
  const candidates = files.filter((path) => isSource(path) || IS_TEXT.test(path));
  const folders = groupedBy(candidates, folderOf);
  const firstOfEach = (paths: readonly string[]): string[] =>
    [...groupedBy(paths, folderOf).values()].map(([first]) => first);
  const likely = candidates.filter((path) => LIKELY.test(path));
  const read = new Map<string, GeneratedFile | undefined>();
  const visit = (path: string): void => {
    if (read.has(path) || read.size >= MOST_READ) return;
    const found = byHeader(snapshot, path);
    read.set(path, found);
    // Where one is generated, its neighbours often are, and a rule may name the folder only if all are.
    if (found) folders.get(folderOf(path))?.slice(0, 200).forEach(visit);
  };
  const named = likely.filter((path) => LIKELY.test(nameOf(path)));
  [firstOfEach(named), firstOfEach(likely), firstOfEach(candidates), likely, candidates].flat().forEach(visit);
  return [...read.values()].filter((file) => file !== undefined);
}

function byHeader({ repository }: Snapshot, path: string): GeneratedFile | undefined {
  const header = headerOf(path, readStart(repository.root, path, HEADER_BYTES));
  return header && { path, generator: header.generator };
}
