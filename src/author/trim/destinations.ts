// Where moved text can go in a repository.
import type { Config } from '../../config/config.js';
import type { InstructionFile } from '../../instructions/discover.js';
import type { HostFiles } from '../../instructions/host-files.js';
import { hostsInUse, loadsByItself } from '../../instructions/loading.js';
import { instructionTest } from '../../instructions/names.js';
import { isIgnoredInClone } from '../../repo/snapshot/ignored.js';
import { matchesOnDisk } from '../../repo/git/search.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { GuardError } from '../../text/errors.js';
import { inFolder, nameOf } from '../../text/paths.js';
import { listed } from '../../text/wording.js';
import { whyNotOwn } from '../../texts/owners.js';

/** Not `docs/` first: that is often the source of a site, which would publish the files or fail on their links. */
const DOCUMENT_FOLDERS = ['.agents/docs', 'docs/agents', 'agent-docs'];

/** The folder for the documents of `file`: the first that is no link or submodule, and is ignored just if the file is. */
export function documentFolder(snapshot: Snapshot, file: InstructionFile, isPrivate: boolean): string {
  const folders = DOCUMENT_FOLDERS.map((folder) => inFolder(file.folder, folder));
  const folder = folders.find(
    (each) =>
      snapshot.realPath(each) === each &&
      !snapshot.inSubmodule(each) &&
      isIgnoredInClone(snapshot.repository, `${each}/any.md`) === isPrivate,
  );
  if (folder !== undefined) return folder;
  if (isPrivate)
    throw new GuardError(`Git ignores ${file.path}, but would add the documents made from it, so it is left alone.`, {
      hint: `Add the line /${folders.at(-1)}/ to .git/info/exclude, then run this again.`,
      exitCode: 1,
    });
  throw new GuardError(`Git would not track a document in any of ${listed(folders)}, so ${file.path} is left alone.`, {
    hint: `Stop ignoring ${folders[0]}, then run this again.`,
    exitCode: 1,
  });
}

/**
 * The instruction file in `folder` to which text of `file` can move: each host in use that loads `file` must load it
 * too when it works there, by itself or through our hook. It need not exist yet.
 */
export function nestedFileFor(
  snapshot: Snapshot,
  config: Config,
  file: InstructionFile,
  folder: string,
): string | undefined {
  const subject = `${folder}/any`;
  const readers = hostsInUse(snapshot).filter((host) =>
    [file.path, ...file.copies].some((path) => loadsByItself(host, snapshot, path, subject)),
  );
  if (readers.length === 0) return undefined;
  return file.names
    .map((name) => inFolder(folder, nameOf(name)))
    .filter((path) => instructionTest(config)(path) && !isIgnoredInClone(snapshot.repository, path))
    .filter((path) => whyNotOwn(snapshot, path) === undefined)
    .find((path) => {
      const withFile = snapshot.kind(path) ? snapshot : snapshot.edited(new Map([[path, Buffer.from('text')]]));
      return readers.every((host) => loadsByItself(host, withFile, path, subject) || hasOurHook(host, snapshot));
    });
}

function hasOurHook({ extras: { hooks = [] } }: HostFiles, snapshot: Snapshot): boolean {
  return hooks
    .flatMap(({ path, ending }) => (ending ? snapshot.files(path) : path))
    .some((path) => snapshot.text(path)?.includes('agents-guard'));
}

/** The anchors, as written, by which other files link into `file`. */
export function anchorsLinkedTo({ repository }: Snapshot, { names, path }: InstructionFile): string[] {
  const patterns = [path, ...names].map((name) => `${nameOf(name).replace(/[^\w-]/g, '.')}#[^][:space:])>"'\`]+`);
  return matchesOnDisk(repository, patterns).map((match) => match.slice(match.indexOf('#') + 1));
}
