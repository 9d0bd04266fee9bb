// Claude Code falls back on an AGENTS.md only when there is no CLAUDE.md, neither beside it nor at the root.
import { posix } from 'node:path';
import { byFolder } from '../src/instructions/ancestors.js';
import type { InstructionFile } from '../src/instructions/discover.js';
import { AGENTS_FILE, CLAUDE_FILE, HOST_FILES } from '../src/instructions/hosts.js';
import { MEANT_AS_IMPORT, walkImports } from '../src/instructions/imports.js';
import { fileHidingFallback, loadedBy, ruleFilesIn } from '../src/instructions/loading.js';
import { scopeOf } from '../src/instructions/names.js';
import { addsNothingTo, isRewordingOf } from '../src/instructions/overlap.js';
import type { Change } from '../src/repo/change/change.js';
import type { Snapshot } from '../src/repo/snapshot/snapshot.js';
import { isSource } from '../src/text/file-kinds.js';
import { isArchived, isExample } from '../src/text/file-roles.js';
import { folderOf, inFolder, nameOf, upFrom } from '../src/text/paths.js';
import { listed, shellWord } from '../src/text/wording.js';
import type { Problem, Rule } from '../src/lint/rule.js';

const { claude } = HOST_FILES;
/** A link, or an `@` in a form that does not import. */
const POINTS_AT_AGENTS = /(?:\]\(|(?<!`)@)[^\s()]*AGENTS\.md/;

export default (function* ({ snapshot, change, instructions, files }) {
  const wanted = new Set(files);
  for (const siblings of byFolder(instructions.filter(({ obstacle }) => !obstacle)).values()) {
    if (!siblings.some((file) => wanted.has(file))) continue;
    const diverged = change && siblings.length > 1 ? divergence(change, siblings) : [];
    yield* diverged.length > 0 ? diverged : shadowing(snapshot, siblings);
  }
} satisfies Rule);

function shadowing(snapshot: Snapshot, siblings: readonly InstructionFile[]): Problem[] {
  const nameIn = ({ names, folder }: InstructionFile, wanted: string): string | undefined =>
    names.find((name) => scopeOf(name) === folder && nameOf(name).toLowerCase() === wanted.toLowerCase());
  const agents = siblings.find((file) => nameIn(file, AGENTS_FILE));
  const name = agents && nameIn(agents, AGENTS_FILE);
  const hider = agents && fileHidingFallback(claude, snapshot, agents.folder);
  if (!agents || !name || !hider || isArchived(name)) return [];
  if (isInSkill(snapshot, agents.folder) || reachesClaude(snapshot, agents, name)) return [];
  const beside = siblings.find((file) => nameIn(file, CLAUDE_FILE));
  if (beside) return [hiddenByNeighbour(beside, name)];
  // A CLAUDE.md that the config ignores is no finding's subject.
  if (scopeOf(hider) === agents.folder) return [];
  return isAwayFromCode(snapshot, agents) ? [] : [hiddenByRoot(agents, name, hider)];
}

/**
 * With no source in its folder, among examples or in `agents/<name>/`, the file is often a document itself: a prompt that
 * the product runs, or part of a starter. In another host's folder, it is that host's.
 */
function isAwayFromCode(snapshot: Snapshot, { path, folder }: InstructionFile): boolean {
  return (
    isExample(path) || /^\.(?!github\/)|(?:^|\/)agents\/[^/]+\/[^/]+$/.test(path) || !snapshot.some(folder, isSource)
  );
}

/** An AGENTS.md that comes with a skill is read with the skill. */
function isInSkill(snapshot: Snapshot, folder: string): boolean {
  return upFrom(folder).some((each) => each !== '' && snapshot.isFile(inFolder(each, 'SKILL.md')));
}

/** Whether Claude Code gets what the file says: by an import, a link, a copy, or a rule for some of the folder's files. */
function reachesClaude(snapshot: Snapshot, { folder, text }: InstructionFile, name: string): boolean {
  const main = loadedBy({ ...claude, rules: [] }, snapshot, `${folder}/`);
  const rules = upFrom(folder)
    .flatMap((each) => claude.rules.flatMap((location) => ruleFilesIn(snapshot, each, location)))
    .flatMap((path) => walkImports(snapshot, { path, text: snapshot.text(path) ?? '' }, { syntax: claude.imports }));
  const loaded = [...main, ...rules].map((file) => file.text);
  // Whoever names a nested file in the root's instructions, or CLAUDE.md in the root's AGENTS.md, has decided who reads what.
  const isDecided = folder === '' ? text.includes(CLAUDE_FILE) : loaded.some((each) => namesFile(each, name));
  return isDecided || addsNothingTo(loaded)(text) || isRewordingOf(loaded, text);
}

/** Also with a stand-in for its folder, as in `packages/<name>/AGENTS.md`. */
function namesFile(text: string, path: string): boolean {
  if (text.includes(path)) return true;
  const patterns = text.replace(/[<{][\w-]+[>}]\//g, '*/').match(/(?<=`)[^\s`]+\.md(?=`)/g);
  return patterns?.includes(inFolder(folderOf(folderOf(path)), `*/${nameOf(path)}`)) ?? false;
}

function hiddenByNeighbour({ path, text }: InstructionFile, hidden: string): Problem {
  const line = `@${posix.relative(`/${folderOf(path)}`, `/${hidden}`)}`;
  const mention = text.indexOf(AGENTS_FILE);
  const isPointer = POINTS_AT_AGENTS.test(text);
  const remark = mention < 0 ? '' : `, and a ${isPointer ? 'link' : 'mention'} does not import that one`;
  return {
    file: path,
    span: mention < 0 ? undefined : { start: mention, end: mention + AGENTS_FILE.length },
    message: `Claude Code loads this file in place of ${hidden}${remark}.`,
    hint: `Add the line \`${line}\`, without the backticks, and keep here only what is for Claude alone.`,
    identity: 'hides',
    // The model may still follow the link.
    mild: isPointer,
  };
}

function hiddenByRoot({ path, folder }: InstructionFile, name: string, hider: string): Problem {
  const [added, line] = [inFolder(folder, CLAUDE_FILE), `@${nameOf(name)}`];
  return {
    file: path,
    // Each nested file has the same cause, and a report says it once.
    subject: hider,
    message: `Claude Code does not load this file: with ${hider} at the root, it loads no nested ${AGENTS_FILE}.`,
    hint: { text: `Add ${added} with the one line \`${line}\`, or run `, command: 'fix', rest: '.' },
    identity: 'hidden',
    mild: true,
    newFile: {
      path: added,
      text: `${line}\n`,
      class: 'certain',
      reason: `Claude Code loads ${name} only when a file imports it`,
    },
  };
}

function leadsTo(snapshot: Snapshot, path: string, target: InstructionFile): boolean {
  return walkImports(snapshot, { path, text: snapshot.text(path) ?? '' }, { syntax: MEANT_AS_IMPORT }).some((file) =>
    [target.path, ...target.copies].includes(snapshot.realPath(file.path) ?? file.path),
  );
}

/** Files that were copies of each other before the change, and are no longer. */
function divergence({ snapshot, parents, paths }: Change, siblings: readonly InstructionFile[]): Problem[] {
  const real = siblings.flatMap((file) => [file.path, ...file.copies].map((path) => ({ path, file })));
  if (!real.some(({ path }) => paths.get(path) === 'modified')) return [];
  const [parent] = parents;
  parent.preload(real.map(({ path }) => path));
  const problems = new Map<string, Problem>();
  for (const { path, file } of real.filter((each) => paths.get(each.path) === 'modified')) {
    const before = parent.text(path);
    if (!before || problems.has(before)) continue;
    const left = real.filter((other) => other.file !== file && parent.text(other.path) === before);
    const stale = left.filter((other) => !leadsTo(snapshot, path, other.file) && !leadsTo(snapshot, other.path, file));
    if (stale.length === 0) continue;
    const copy = stale.map((other) => `cp ${shellWord(path)} ${shellWord(other.path)}`).join(' && ');
    const isOneSided = stale.every((other) => !paths.has(other.path));
    problems.set(before, {
      file: file.path,
      message: `${listed([path, ...stale.map((other) => other.path)])} were copies, and this change makes them differ.`,
      hint: `${isOneSided ? `Run \`${copy}\` at the root` : 'Make the same edits in each'}, or replace the copies with links.`,
      identity: 'diverges',
      caused: true,
    });
  }
  return [...problems.values()];
}
