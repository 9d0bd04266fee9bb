// Repository paths are relative to the root, with forward slashes. The root itself is ''.
import { posix } from 'node:path';

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** `relative` as seen from `folder`, or undefined when it is absolute or leaves the repository. */
export function joinPath(folder: string, relative: string): string | undefined {
  if (relative.startsWith('/')) return undefined;
  const joined = posix.join(folder || '.', relative).replace(/\/$/, '');
  if (joined === '..' || joined.startsWith('../')) return undefined;
  return joined === '.' ? '' : joined;
}

/** The path of the file `name` in `folder`. */
export function inFolder(folder: string, name: string): string {
  return folder === '' ? name : `${folder}/${name}`;
}

/** The reverse of `inFolder`: `path`, which lies under `folder`, as seen from there. */
export function relativeTo(folder: string, path: string): string {
  return folder === '' ? path : path.slice(folder.length + 1);
}

/** Whether `path` is `folder` or lies under it. */
export function isWithin(path: string, folder: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** `folder` and each folder above it, ending with the root. */
export function upFrom(folder: string): string[] {
  const folders = [folder];
  for (let at = folder; at !== '';) folders.push((at = folderOf(at)));
  return folders;
}

/** The deepest folder that holds all of the files; the root when there are none. */
export function commonFolder(files: readonly string[]): string {
  return upFrom(folderOf(files[0] ?? '')).find((folder) => files.every((file) => isWithin(file, folder))) ?? '';
}

/** A path of this machine as Node takes it. On Windows, Git Bash writes `C:/work` as `/c/work`, and Cursor as `/c:/work`. */
export function nativePath(path: string): string {
  if (process.platform !== 'win32') return path;
  return path.replace(/^\/([a-z]):?(?:\/|$)/i, (_, drive: string) => `${drive.toUpperCase()}:/`);
}
