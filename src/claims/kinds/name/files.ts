// Which files count when a name is looked for.
import { isLockfile } from '../../../manifests/file-names.js';
import { type Format, formatOf } from '../../../manifests/pins/files.js';
import { isHandWritten } from '../../../text/file-kinds.js';
import { isAboutCode, isExample, isForeign, isOutput, isTestFile } from '../../../text/file-roles.js';
import { onceForEachText } from '../../../text/once.js';

/** As git's pathspecs, so that a search need not read them. */
export const DOCUMENTS = '*.mdc *.rst *.adoc *.lock *-lock.json *-lock.yaml *.sum *.snap *.svg'.split(' ');

export const keepsNamesAlive = (path: string): boolean =>
  !(isAboutCode(path) || isLockfile(path) || (isExample(path) && !isManifest(path)));

/** The names in other files are a sample's, a test's own or another project's, or are only data. */
export const isOwnFile = (path: string): boolean => roleOf(path).isOwn;

const roleOf = onceForEachText((path) => ({
  isOwn:
    (isHandWritten(path) || isManifest(path) || /\.(?:example|sample|template|dist)$/.test(path)) &&
    keepsNamesAlive(path) &&
    !(
      isForeign(path) ||
      isExample(path) ||
      isOutput(path) ||
      isTestFile(path) ||
      /\.(?:min|d)\.\w+$|(?<!Lists|requirements.*)\.txt$/.test(path)
    ),
}));

/** Formats that only choose a release, of something that is used whether or not they do. */
const ONLY_VERSIONS = new Set<Format | undefined>(['versionFile', 'rustToolchain', 'globalJson', undefined]);

export const COMPOSE_FILE = /compose[^/]*\.ya?ml$|(?:^|\/)compose\/[^/]+\.ya?ml$/;

export const isManifest = (path: string): boolean => !ONLY_VERSIONS.has(formatOf(path)) || COMPOSE_FILE.test(path);
