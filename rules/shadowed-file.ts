// Claude Code reads AGENTS.md only where it finds no CLAUDE.md.
import { posix } from 'node:path';
import { byFolder } from '../src/instructions/ancestors.js';
import type { InstructionFile } from '../src/instructions/discover.js';
import { HOST_FILES } from '../src/instructions/hosts.js';
import { walkImports } from '../src/instructions/imports.js';
import type { Change } from '../src/repo/change.js';
import type { Snapshot } from '../src/repo/snapshot.js';
import { splitLines } from '../src/text/lines.js';
import { folderOf, nameOf } from '../src/text/paths.js';
import { listed, shellWord } from '../src/text/wording.js';
import type { Problem, Rule } from '../src/lint/rule.js';

/** A heading, a fence, or a line that says whose file it is: copies may differ in those. */
const SAYS_NOTHING = /^#|^```|\b(?:AGENTS|CLAUDE)\.md\b|provides guidance to/i;

export default (function* ({ snapshot, change, instructions, files }) {
  const wanted = new Set(files);
  for (const siblings of byFolder(instructions.filter(({ obstacle }) => !obstacle)).values()) {
    if (siblings.length < 2 || !siblings.some((file) => wanted.has(file))) continue;
    const diverged = change ? divergence(change, siblings) : [];
    yield* diverged.length > 0 ? diverged : shadowing(snapshot, siblings);
  }
} satisfies Rule);

function shadowing(snapshot: Snapshot, siblings: readonly InstructionFile[]): Problem[] {
  const named = (name: string): InstructionFile[] =>
    siblings.filter(({ names }) => names.some((each) => nameOf(each).toLowerCase() === name));
  const [[agents], claudes] = [named('agents.md'), named('claude.md')];
  const [claude] = claudes;
  if (!agents || !claude) return [];
  if (claudes.some((each) => holdsAllOf(each, agents) || leadsTo(snapshot, each.path, agents))) return [];
  const name = agents.names.find((each) => nameOf(each).toLowerCase() === 'agents.md') ?? agents.path;
  const line = `@${posix.relative(`/${folderOf(claude.path)}`, `/${name}`)}`;
  const mention = claude.text.search(/\bAGENTS\.md\b/);
  return [
    {
      file: claude.path,
      span: mention < 0 ? undefined : { start: mention, end: mention + 'AGENTS.md'.length },
      message: `Claude Code loads this file in place of ${name}${mention < 0 ? '' : ', and a mention does not import that one'}.`,
      hint: `Add the line \`${line}\`, without the backticks, and keep here only what is for Claude alone.`,
      identity: 'hides',
    },
  ];
}

/** True also when `other` only points back at the file. */
function holdsAllOf(file: InstructionFile, other: InstructionFile): boolean {
  const linesOf = ({ text }: InstructionFile): string[] => splitLines(text).map((line) => line.trim());
  const held = new Set(linesOf(file));
  return linesOf(other).every((line) => !line || held.has(line) || SAYS_NOTHING.test(line));
}

function leadsTo(snapshot: Snapshot, path: string, target: InstructionFile): boolean {
  const start = { path, text: snapshot.text(path) ?? '' };
  return walkImports(snapshot, start, { depth: HOST_FILES.claude.importDepth }).some((file) =>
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
