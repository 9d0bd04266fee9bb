// The part of a chain that one host loads by itself, and why it leaves out the rest.
import { type Files, shareableFiles } from '../instructions/files.js';
import type { HostFiles } from '../instructions/host-files.js';
import { AGENTS_FILE, HOST_FILES } from '../instructions/hosts.js';
import { budgetOf, fileHidingFallback, loadedBy, mainNames } from '../instructions/loading.js';
import { isRuleFile, scopeOf } from '../instructions/names.js';
import { pastLimit } from '../markdown/limits.js';
import { GuardError } from '../text/errors.js';
import { inFolder, nameOf } from '../text/paths.js';
import { count, grouped, listed } from '../text/wording.js';
import { type ChainRequest, type Part, partOf, readChain } from './chain.js';
import type { ContextHost, LeftOutFile } from './results.js';

export const CONTEXT_HOSTS = ['claude', 'codex', 'gemini', 'cursor', 'copilot'] as const satisfies ContextHost[];

/**
 * For a file, what the host has loaded after starting at the root and reading that file. For a folder, the same for a
 * file in it; a host that loads no nested files is taken to have started in that folder.
 */
export function readHostChain(
  request: ChainRequest,
  name: ContextHost,
): { parts: Part[]; warnings: string[]; leftOut: LeftOutFile[] } {
  if (!CONTEXT_HOSTS.includes(name))
    throw new GuardError(`There is no host "${name}".`, { hint: `The hosts are ${listed(CONTEXT_HOSTS, Infinity)}.` });
  const [host, files] = [HOST_FILES[name], shareableFiles(request.root)];
  const start = request.file === undefined && host.nested === 'none' ? request.folder : '';
  const loaded = loadedBy(host, files, request.file ?? `${request.folder}/`.replace(/^\/$/, ''), start);
  const parts = loaded.filter(({ text }) => !text.includes('\0') && !pastLimit(text)).flatMap(partOf);

  const all = readChain(request);
  const loadedPaths = new Set(loaded.map(({ path }) => files.realPath(path)));
  const missing = all.parts.filter(
    ({ path, text }) => !loadedPaths.has(files.realPath(path)) && !parts.some((part) => part.text === text),
  );
  const budget = `${host.title} stops reading after ${grouped(budgetOf(host, files))} bytes`;
  const leftOut = [
    ...loaded.flatMap(({ path, bytesCut }) =>
      bytesCut > 0 ? [{ path, reason: `${budget}, which cuts off ${count(bytesCut, 'byte')} of it` }] : [],
    ),
    ...missing.map((part) => ({ path: part.path, reason: whyLeftOut(host, files, part, loadedPaths) })),
  ];
  return { parts, warnings: all.warnings, leftOut };
}

function whyLeftOut(
  host: HostFiles,
  files: Files,
  { path, importedBy }: Part,
  loaded: ReadonlySet<string | undefined>,
): string {
  const { title, imports, nested, namesSetting } = host;
  if (importedBy) {
    if (!loaded.has(files.realPath(importedBy))) return `${importedBy}, which imports it, is not loaded`;
    return imports
      ? `the import in ${importedBy} is more than ${imports.depth} deep, or in a form that ${title} does not follow`
      : `${title} follows no imports`;
  }
  if (isRuleFile(path)) return `${title} does not load this rule there`;
  const folder = scopeOf(path);
  const isAgents = nameOf(path) === AGENTS_FILE;
  const hider = isAgents && fileHidingFallback(host, files, folder);
  if (hider) return `with ${hider}, ${title} loads it only when a file imports it`;
  if (isAgents && namesSetting) return `"${namesSetting.key.join('.')}" in ${namesSetting.file} does not name it`;
  if (!mainNames(host, files).some((name) => inFolder(folder, name) === path))
    return `${title} reads no file of that name`;
  return nested === 'none'
    ? `${title} loads it only when started in ${folder} or below`
    : `${title} loads that name only at the root`;
}
