import fs from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { PRESETS } from '../../rules/index.js';
import type { Config } from '../config/config.js';
import { OWN_CONFIG_FILES, loadConfigOnDisk } from '../config/load.js';
import { DEFAULT_MAP, loadLeftOutMap, loadMapOnDisk } from '../map/load.js';
import { type Note, notesFor } from '../map/notes.js';
import { toRepositoryPath } from '../repo/disk/disk.js';
import { findRepository } from '../repo/repository.js';
import { countNonBlankLines } from '../text/lines.js';
import { folderOf } from '../text/paths.js';
import { printable } from '../text/wording.js';
import { readChain } from './chain.js';
import { readHostChain } from './host-chain.js';
import type { ContextFile, ContextOptions, ProjectContext } from './results.js';
import { validOrThrow } from './selection.js';

/** Where git cannot say, one of these marks the root of a project. */
const ROOT_MARKS = ['.git', '.hg', '.jj', DEFAULT_MAP, ...OWN_CONFIG_FILES];

const NOTE_LEADS: Record<Note['kind'], string> = {
  rule: 'Rule',
  risk: 'Risk',
  check: 'Check',
  requires: 'Change it together with',
  dependent: 'Used by',
  deprecated: 'Deprecated',
};

/** The instructions that apply at `path` (a folder, a file, or a file not yet written), from the root down. */
export async function loadProjectContext(path = '.', { cwd, host }: ContextOptions = {}): Promise<ProjectContext> {
  const absolute = resolve(cwd ?? '.', path);
  const root = rootFor(absolute, cwd);
  const place = toRepositoryPath(root, root, absolute);
  const file = isFolder(absolute) || path.endsWith('/') ? undefined : place;
  const config = await loadConfigOnDisk(root, PRESETS);

  const where = { root, config, folder: file ? folderOf(file) : place, file };
  const { parts, ...remarks } = host === undefined ? readChain(where) : readHostChain(where, host);
  const notes = file && host === undefined ? mapNotes(root, config, file) : [];
  const files = [...parts, ...notes].map((part) => ({ ...part, ...sizeOf(part.text) }));
  const text = files.map((each) => `# From ${printable(sourceOf(each))}\n\n${each.text}`).join('\n');
  return { version: 1, text, ...sizeOf(text), files, ...remarks };
}

/** What a reader of `text` should know besides, a sentence each. */
export function remarksOn({ warnings, leftOut = [] }: ProjectContext): string[] {
  return [...warnings, ...leftOut.map(({ path, reason }) => `${path} is left out: ${reason}.`)];
}

/** A caller that names no `cwd` may ask about any project on the disk. */
function rootFor(absolute: string, cwd: string | undefined): string {
  const above = foldersUpFrom(absolute).filter(isFolder);
  const [nearest = absolute] = above;
  const start = resolve(cwd ?? '.');
  const isBelowStart = relative(start, absolute).split(sep)[0] !== '..';
  return (
    findRepository(cwd !== undefined || isBelowStart ? start : nearest)?.root ??
    above.find((folder) => ROOT_MARKS.some((mark) => fs.existsSync(join(folder, mark)))) ??
    (isBelowStart ? start : nearest)
  );
}

function foldersUpFrom(absolute: string): string[] {
  return absolute === dirname(absolute) ? [absolute] : [absolute, ...foldersUpFrom(dirname(absolute))];
}

function isFolder(absolute: string): boolean {
  return fs.existsSync(absolute) && fs.statSync(absolute).isDirectory();
}

function mapNotes(root: string, config: Config, file: string): { path: string; text: string }[] {
  const onDisk = loadMapOnDisk(root, config);
  const repository = onDisk ? undefined : findRepository(root);
  const map = validOrThrow(onDisk ?? (repository && loadLeftOutMap(repository, config)));
  const notes = map ? notesFor(map, [file]).flatMap((section) => section.notes) : [];
  if (!map || notes.length === 0) return [];
  const lines = notes.map(({ kind, text, why }) => `- ${NOTE_LEADS[kind]}: ${text}${why ? ` (${why})` : ''}`);
  return [{ path: map.path, text: `${[`Notes on ${file}:`, '', ...lines].map(printable).join('\n')}\n` }];
}

function sourceOf({ path, importedBy }: ContextFile): string {
  return importedBy ? `${path} (imported by ${importedBy})` : path;
}

function sizeOf(text: string): { lines: number; bytes: number } {
  return { lines: countNonBlankLines(text), bytes: Buffer.byteLength(text) };
}
