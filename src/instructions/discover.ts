import type { Config } from '../config/config.js';
import { pastLimit } from '../markdown/limits.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { decode } from '../text/encoding.js';
import { locator } from '../text/lines.js';
import { nameOf } from '../text/paths.js';
import { AGENTS_FILE } from './hosts.js';
import { pathsThroughLinks } from './linked-folders.js';
import { ENDING, instructionTest, scopeOf } from './names.js';

/** Why a file is not parsed. `detail` completes "<path> …". */
export interface Obstacle {
  kind: 'oversized' | 'legacy-encoding' | 'nul' | 'outside' | 'unreadable';
  detail: string;
}

/** One text, under one name or several: a symlink and its target are one file, and so are copies in one scope. */
export interface InstructionFile {
  /** Where findings are reported and edits are made. It is a link only when `obstacle` says that it leads nowhere. */
  path: string;
  /** The names under which agents find it. `path` is not among them when it is only the target of a link. */
  names: string[];
  /** Other real files with the same text. A command that edits `path` names them. */
  copies: string[];
  /** The folder that it governs; the highest, when links lead to it from several. */
  folder: string;
  /** Decoded, with its line ends and without a byte order mark. */
  text: string;
  obstacle?: Obstacle;
}

/** Sorted from the root down. Having none is no error. */
export function findInstructions(snapshot: Snapshot, config: Config): InstructionFile[] {
  return snapshot.memo(config, () => {
    const candidates = config.files.length > 0 ? snapshot.files() : snapshot.endingIn(ENDING);
    const names = [...candidates, ...pathsThroughLinks(snapshot)].filter(instructionTest(config)).sort(byPrecedence);
    snapshot.preload(names);
    // Ignoring AGENTS.md also ignores the CLAUDE.md that links to it.
    const isIgnored = (path: string): boolean =>
      !names.includes(path) && instructionTest({ ...config, ignore: [] })(path);
    const byPath = new Map<string, InstructionFile>();
    const byText = new Map<string, InstructionFile>();
    for (const name of names) {
      const path = (snapshot.isFile(name) ? snapshot.realPath(name) : undefined) ?? name;
      if (path !== name && isIgnored(path)) continue;
      const read = byPath.get(path) ?? readInstructions(snapshot, path, scopeOf(name));
      const content = read.obstacle ? path : `${read.folder}\0${read.text}`;
      const file = byPath.get(path) ?? byText.get(content) ?? read;
      if (file !== read) file.copies.push(path);
      file.names.push(name);
      byPath.set(path, file);
      byText.set(content, file);
    }
    return [...new Set(byPath.values())];
  });
}

function byPrecedence(a: string, b: string): number {
  const depth = (path: string): number => (scopeOf(path) === '' ? 0 : scopeOf(path).split('/').length);
  const rank = (path: string): number => (nameOf(path) === AGENTS_FILE ? 0 : /(^|\/)\./.test(path) ? 2 : 1);
  return depth(a) - depth(b) || rank(a) - rank(b) || (a < b ? -1 : 1);
}

export function readInstructions(snapshot: Snapshot, path: string, folder: string): InstructionFile {
  const file = { path, names: [], copies: [], folder };
  const bytes = snapshot.bytes(path);
  if (!bytes) return { ...file, text: '', obstacle: whyUnread(snapshot, path) };
  const { text, encoding } = decode(bytes);
  const limit = pastLimit(text);
  if (limit) return { ...file, text, obstacle: { kind: 'oversized', detail: limit } };
  if (text.includes('\0')) {
    const line = locator(text)(text.indexOf('\0')).line;
    const detail = `holds NUL characters from line ${line}, as UTF-16 with no byte order mark does`;
    return { ...file, text, obstacle: { kind: 'nul', detail } };
  }
  if (encoding !== 'legacy') return { ...file, text };
  const detail = 'is not UTF-8 or UTF-16, but in a legacy encoding such as GBK or Windows-1251';
  return { ...file, text, obstacle: { kind: 'legacy-encoding', detail } };
}

function whyUnread(snapshot: Snapshot, path: string): Obstacle {
  if (snapshot.realPath(path) === undefined)
    return { kind: 'outside', detail: 'is a link out of the repository, or to itself' };
  if (!snapshot.isFile(path))
    return { kind: 'unreadable', detail: 'is a link to a file that is not in the repository' };
  const limit = pastLimit(snapshot.size(path) ?? 0);
  return limit ? { kind: 'oversized', detail: limit } : { kind: 'unreadable', detail: 'cannot be read in this clone' };
}
