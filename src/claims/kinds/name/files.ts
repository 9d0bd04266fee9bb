// Which files count when a name is looked for.
import { formatOf } from '../../../manifests/pins/files.js';
import { isLockfile } from '../../../manifests/file-names.js';
import { isChangelog, isExample, isForeign, isOutput, isTestFile } from '../../../text/file-roles.js';

/** As git's pathspecs, so that a search need not read them. */
export const DOCUMENTS = [
  '*.md',
  '*.mdx',
  '*.mdc',
  '*.rst',
  '*.adoc',
  '*.lock',
  '*-lock.json',
  '*-lock.yaml',
  '*.sum',
  '*.snap',
  '*.svg',
];

/** Like changelogs, they tell of names, or once did: a name that is left only in these is gone. */
const RECORDS = [
  /\.(?:mdx?|mdc|markdown|rst|adoc|lockb?|sum|snap|svg|map|jsonl|log|patch|diff|po)$/i,
  /(?:^|\/)(?:readme|notice|licen[cs]e|llms[\w-]*)(?:\.txt)?$/i,
  /(?:^|\/)docs?\/.*\.(?:txt|html)$/,
  /(?:^|\/)\.(?:\w+ignore|\w+rules|gitattributes|editorconfig|git-blame-ignore-revs)$/,
  /(?:^|\/)\.\w+\/(?:map|settings(?:\.local)?|extensions)\.json$/,
];

export const keepsNamesAlive = (path: string): boolean =>
  !isChangelog(path) && !isLockfile(path) && !RECORDS.some((pattern) => pattern.test(path));

/** What other files declare is a sample, a test's own, or another project's. */
export const isOwnFile = (path: string): boolean =>
  keepsNamesAlive(path) &&
  !(isForeign(path) || isExample(path) || isOutput(path) || isTestFile(path) || /\.(?:min|d)\.\w+$/.test(path));

export const isComposeFile = (path: string): boolean =>
  /compose[^/]*\.ya?ml$|(?:^|\/)compose\/[^/]+\.ya?ml$/.test(path);

/** Formats that only choose a release, of something that is used whether or not they do. */
const ONLY_VERSIONS = new Set(['versionFile', 'rustToolchain', 'globalJson', 'wrapper', 'workflow', 'container']);

/** A manifest is read whole, where code is read by the line. */
export function isManifest(path: string): boolean {
  const format = formatOf(path);
  return (format !== undefined && !ONLY_VERSIONS.has(format)) || isComposeFile(path);
}
