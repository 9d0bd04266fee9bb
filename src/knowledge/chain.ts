// The instruction files on disk from the root down to a folder. Git is not asked: an agent also reads ignored files.
import fs from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config/config.js';
import { instructionTest } from '../instructions/names.js';
import { pastLimit } from '../markdown/limits.js';
import { readInside, realPathInside } from '../repo/disk.js';
import { applyEdits } from '../text/edits.js';
import { decode } from '../text/encoding.js';
import { LIMITS } from '../text/limits.js';
import { splitLines } from '../text/lines.js';
import { folderOf, inFolder, joinPath, nameOf, upFrom } from '../text/paths.js';
import { printable } from '../text/wording.js';
import { importsIn } from './at-imports.js';
import type { ContextFile } from './results.js';
import { ruleFileText } from './rule-files.js';

interface Place {
  root: string;
  config: Config;
  folder: string;
  file: string | undefined;
}

type Part = Pick<ContextFile, 'path' | 'importedBy' | 'text'>;

interface Chain extends Place {
  parts: Part[];
  warnings: string[];
  /** Real paths, so that a link and its target are one file. */
  seen: Set<string>;
  /** The texts of the folder being read, so that copies are one file. */
  texts: Set<string>;
}

const HOST_FOLDERS = ['.claude', '.claude/rules', '.cursor/rules', '.github', '.github/instructions'];
const OVERRIDE = /^agents\.override\.md$/i;
const AGENTS = /^agents\.md$/i;

export function readChain(place: Place): Pick<Chain, 'parts' | 'warnings'> {
  const chain: Chain = { ...place, parts: [], warnings: [], seen: new Set(), texts: new Set() };
  for (const folder of upFrom(place.folder).reverse()) {
    chain.texts.clear();
    const paths = instructionsIn(place, folder);
    const override = paths.find((path) => OVERRIDE.test(nameOf(path)));
    const overridden = paths.find((path) => AGENTS.test(nameOf(path)));
    // Claiming the overridden file keeps a CLAUDE.md that links to it, copies it or imports it from bringing it back.
    if (override && add(chain, override, folder, []) && overridden) claim(chain, overridden);
    for (const path of paths) add(chain, path, folder, []);
  }
  return chain;
}

function instructionsIn({ root, config }: Place, folder: string): string[] {
  const rank = (path: string): number => (AGENTS.test(nameOf(path)) ? 0 : 1);
  const own = filesIn(root, folder, false).sort((a, b) => rank(a) - rank(b));
  const ofHosts = HOST_FOLDERS.flatMap((host) => filesIn(root, inFolder(folder, host), host.includes('/')));
  return [...own, ...ofHosts].filter(instructionTest(config));
}

function filesIn(root: string, folder: string, deep: boolean): string[] {
  const absolute = join(root, folder);
  if (realPathInside(root, folder) === undefined || !fs.existsSync(absolute) || !fs.statSync(absolute).isDirectory())
    return [];
  return fs
    .readdirSync(absolute, { withFileTypes: true })
    .flatMap((entry) => {
      const path = inFolder(folder, entry.name);
      if (!entry.isDirectory()) return [path];
      return deep ? filesIn(root, path, deep) : [];
    })
    .sort();
}

/** Adds a file, then what it imports. Returns whether it had anything to say. */
function add(chain: Chain, path: string, scope: string, importers: readonly string[]): boolean {
  const whole = claim(chain, path);
  if (whole === undefined) return false;
  const [importedBy] = importers;
  const text = importedBy ? whole : ruleFileText(path, whole, scope, chain.file ?? inFolder(chain.folder, ''));
  if (text === undefined) {
    // It is meant for other files, but another file may still import it.
    chain.seen.delete(realPathInside(chain.root, path) ?? path);
    chain.texts.delete(whole.trim());
    return false;
  }

  let imports = importsIn(text, (written) => importedFile(chain.root, path, written));
  if (imports.length > 0 && importers.length >= LIMITS.importDepth) {
    chain.warnings.push(`The imports of ${path} are left out: they are more than ${LIMITS.importDepth} deep.`);
    imports = [];
  }
  const removals = imports.flatMap(({ ownLine }) => (ownLine ? [{ ...ownLine, text: '' }] : []));
  const rest = applyEdits(text, removals).replace(/^\n+/, '').trimEnd();
  if (rest !== '') chain.parts.push({ path, ...(importedBy && { importedBy }), text: `${rest}\n` });
  for (const { file } of imports) add(chain, file, scope, [path, ...importers]);
  return text.trim() !== '';
}

/** The file's text, the first time that it is asked for under any name. */
function claim(chain: Chain, path: string): string | undefined {
  const real = realPathInside(chain.root, path);
  if (chain.seen.has(real ?? path)) return undefined;
  chain.seen.add(real ?? path);
  const leaveOut = (why: string): undefined => void chain.warnings.push(`${path} is left out: it ${why}.`);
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

/** An import is relative to the file that holds it: to a link's target first, then to the link. */
function importedFile(root: string, importer: string, written: string): string | undefined {
  return [realPathInside(root, importer) ?? importer, importer]
    .map((from) => joinPath(folderOf(from), written))
    .find((path) => path !== undefined && fs.existsSync(join(root, path)) && fs.statSync(join(root, path)).isFile());
}
