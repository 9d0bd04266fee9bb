// The instruction files on disk from the root down to a folder. An agent also reads those that git ignores.
import type { Config } from '../config/config.js';
import { candidatesOnDisk, type Files, shareableFiles } from '../instructions/files.js';
import { AGENTS_FILE, OVERRIDE_FILE } from '../instructions/hosts.js';
import { MEANT_AS_IMPORT, type WalkedFile, walkImports } from '../instructions/imports.js';
import { INSTRUCTION_LOCATIONS, placementOf } from '../instructions/locations.js';
import { readRule } from '../instructions/rule-files.js';
import { instructionTest } from '../instructions/names.js';
import { pastLimit } from '../markdown/limits.js';
import { readInside, realPathInside } from '../repo/disk/disk.js';
import { applyEdits } from '../text/edits.js';
import { decode } from '../text/encoding.js';
import { LIMITS } from '../text/limits.js';
import { splitLines } from '../text/lines.js';
import { inFolder, nameOf, upFrom } from '../text/paths.js';
import { printable } from '../text/wording.js';
import type { ContextFile } from './results.js';

export interface ChainRequest {
  root: string;
  config: Config;
  folder: string;
  file: string | undefined;
}

export type Part = Pick<ContextFile, 'path' | 'importedBy' | 'text'>;

interface Chain extends ChainRequest {
  files: Files;
  parts: Part[];
  warnings: string[];
  /** Real paths, so that a link and its target are one file. */
  seen: Set<string>;
  /** The texts of the folder being read, so that copies are one file. */
  texts: Set<string>;
}

const isNamed = (path: string, name: string): boolean => nameOf(path).toLowerCase() === name.toLowerCase();

export function readChain(request: ChainRequest): Pick<Chain, 'parts' | 'warnings'> {
  const chain: Chain = {
    ...request,
    files: shareableFiles(request.root),
    parts: [],
    warnings: [],
    seen: new Set(),
    texts: new Set(),
  };
  for (const folder of upFrom(request.folder).reverse()) {
    chain.texts.clear();
    const paths = instructionsIn(request, folder);
    const override = paths.find((path) => isNamed(path, OVERRIDE_FILE));
    const overridden = paths.find((path) => isNamed(path, AGENTS_FILE));
    // The overridden file counts as read, so that a CLAUDE.md which links to it, copies it or imports it adds nothing.
    if (override) add(chain, override, folder);
    if (override && overridden) readOnce(chain, overridden);
    for (const path of paths) add(chain, path, folder);
  }
  return { parts: chain.parts, warnings: chain.warnings };
}

function instructionsIn({ root, config }: ChainRequest, folder: string): string[] {
  const rank = (path: string): number => (isNamed(path, AGENTS_FILE) ? 0 : 1);
  return candidatesOnDisk(root, folder)
    .filter(instructionTest(config))
    .sort((a, b) => rank(a) - rank(b));
}

/** Adds a file, then what it imports. */
function add(chain: Chain, path: string, scope: string): void {
  const whole = readOnce(chain, path);
  if (whole === undefined) return;
  const location = placementOf(path, INSTRUCTION_LOCATIONS)?.location.rule;
  const rule = location && readRule(whole, location, scope);
  if (rule && !rule.appliesTo(chain.file ?? inFolder(chain.folder, ''))) {
    // It is meant for other files, but another file may still import it.
    chain.seen.delete(realPathInside(chain.root, path) ?? path);
    chain.texts.delete(whole.trim());
    return;
  }
  const text = rule?.body ?? whole;
  const options = { syntax: MEANT_AS_IMPORT, read: (file: string) => readOnce(chain, file) };
  for (const file of walkImports(chain.files, { path, text }, options)) {
    if (file.isCutOff)
      chain.warnings.push(`The imports of ${file.path} are left out: they are more than ${LIMITS.importDepth} deep.`);
    for (const name of new Set(file.withheld))
      chain.warnings.push(`The import of ${name} is left out: git ignores that file.`);
    chain.parts.push(...partOf(file));
  }
}

/** The file without the lines that hold only an import; nothing when no other line is left. */
export function partOf({ path, importedBy, text, imports }: WalkedFile): Part[] {
  const removals = imports
    .filter(({ start, end }) => (text[start - 1] ?? '\n') === '\n' && /[\r\n]/.test(text[end] ?? '\n'))
    .map(({ start, end }) => ({ start, end: end + (text.startsWith('\r\n', end) ? 2 : 1), text: '' }));
  const rest = splitLines(applyEdits(text, removals)).map(printable).join('\n').replace(/^\n+/, '').trimEnd();
  return rest === '' ? [] : [{ path, ...(importedBy && { importedBy }), text: `${rest}\n` }];
}

/** The file's text, the first time that it is asked for under any name. */
function readOnce(chain: Chain, path: string): string | undefined {
  const real = realPathInside(chain.root, path);
  if (chain.seen.has(real ?? path)) return undefined;
  const leaveOut = (why: string): undefined => void chain.warnings.push(`${path} is left out: it ${why}.`);
  if (real !== path && chain.files.isPrivate?.(path)) return leaveOut('is a link to a file that git ignores');
  chain.seen.add(real ?? path);
  if (real === undefined) return leaveOut('is a link out of the repository');
  const bytes = readInside(chain.root, real);
  if (!bytes) return leaveOut('cannot be read, or is far too large');
  const decoded = decode(bytes);
  const obstacle = decoded.text.includes('\0') ? 'is not text' : pastLimit(decoded.text);
  if (obstacle) return leaveOut(obstacle);
  if (decoded.encoding === 'legacy') chain.warnings.push(`${path} is not UTF-8 or UTF-16, so only its ASCII is right.`);
  const text = splitLines(decoded.text).map(printable).join('\n');
  if (chain.texts.has(text.trim())) return undefined;
  chain.texts.add(text.trim());
  return text;
}
