// The instruction file that a lesson goes to, and the rules that already hold there.
import type { Subject } from '../../check/run.js';
import { AGENTS_FILE } from '../../instructions/hosts.js';
import { isRuleFile } from '../../instructions/names.js';
import type { InstructionFile } from '../../instructions/discover.js';
import { stanceAt } from '../../language/stance/stance.js';
import { callsIn, spanOfCall } from '../../markdown/calls.js';
import { type Document, parseMarkdown } from '../../markdown/document.js';
import { prohibitionOver } from '../../language/prohibition.js';
import { headingsOver, isConditional } from '../../language/statements/scope.js';
import { parentsOf, statementsOf } from '../../language/statements/statements.js';
import { MEANT_AS_IMPORT, walkImports } from '../../instructions/imports.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { packageManagersAt } from '../../runners/node/package-manager.js';
import { packageFiles } from '../../runners/node/packages.js';
import { countNonBlankLines, locator, splitLines } from '../../text/lines.js';
import { folderOf, isWithin, nameOf, upFrom } from '../../text/paths.js';
import type { Candidate } from './compare.js';

const PREFERRED = ['agents.md', 'claude.md'];
const LONGEST_POINTER = 3;

/** The main file of the nearest folder that has one; else an AGENTS.md at the root, which may be yet to write. */
export function targetFor({ instructions }: Subject, folder: string): InstructionFile {
  for (const each of upFrom(folder)) {
    const here = instructions
      .filter(({ names }) => names.some((name) => !isRuleFile(name)))
      .filter((file) => file.folder === each)
      .sort((a, b) => preferenceOf(a) - preferenceOf(b));
    const file = here.find((one) => !here.some((other) => other !== one && pointsAt(one, other))) ?? here[0];
    if (file) return file;
  }
  return { path: AGENTS_FILE, names: [AGENTS_FILE], copies: [], folder: '', text: '' };
}

function preferenceOf({ names }: InstructionFile): number {
  const index = PREFERRED.findIndex((preferred) => names.some((name) => nameOf(name).toLowerCase() === preferred));
  return index < 0 ? PREFERRED.length : index;
}

function pointsAt({ text }: InstructionFile, other: InstructionFile): boolean {
  return (
    countNonBlankLines(text) <= LONGEST_POINTER &&
    other.names.some((name) => text.includes(nameOf(name))) &&
    text.length < other.text.length
  );
}

/** The rules of `file`, of the main files above it, of what those import, and of the other files beside them. */
export function rulesInForce(subject: Subject, file: InstructionFile): Candidate[] {
  const { snapshot } = subject;
  const chain = [
    file,
    ...upFrom(file.folder)
      .slice(1)
      .map((folder) => targetFor(subject, folder)),
  ];
  const options = {
    syntax: MEANT_AS_IMPORT,
    read: (path: string) => (path.endsWith('.md') ? snapshot.text(path) : undefined),
  };
  const readable = chain.filter(({ obstacle }) => !obstacle);
  const imported = readable.flatMap((start) => walkImports(snapshot, start, options));
  const read = new Map([...readable, ...imported].map(({ path, text }) => [snapshot.realPath(path) ?? path, text]));
  const rules = [...read].flatMap(([path, text]) => rulesIn(path, text));
  const known = new Set(rules.map(({ text }) => text));
  // Only some agents read a CLAUDE.md beside an AGENTS.md, so the same words there do not drop the lesson.
  const beside = subject.instructions
    .filter(
      ({ path, folder, obstacle }) =>
        !read.has(path) && !obstacle && !isRuleFile(path) && isWithin(file.folder, folder),
    )
    .flatMap(({ path, text }) => rulesIn(path, text))
    .filter(({ text }) => !known.has(text));
  return [
    ...rules,
    ...beside.map((rule) => ({ ...rule, conditional: true, beside: true })),
    ...declaredManagers(snapshot, file.folder),
  ];
}

function rulesIn(file: string, text: string): Candidate[] {
  const document = parseMarkdown(text);
  const locate = locator(text);
  const rules = statementsOf(document)
    .filter(({ introduces, item }) => !introduces || item)
    .map((statement) => ({
      file,
      line: locate(statement.span.start).line,
      text: statement.text,
      under: prohibitionOver(statement),
      conditional: isConditional(statement),
      context: [...parentsOf(statement).map((parent) => parent.text), ...headingsOver(statement)].join('. '),
    }));
  return [...rules, ...listedCommands(file, document)];
}

/** The lines of code blocks and tables that give a command, without those that show what not to do. */
function listedCommands(file: string, document: Document): Candidate[] {
  const [locate, lines] = [locator(document.text), splitLines(document.text)];
  const statements = statementsOf(document);
  const numbers = callsIn(document)
    .filter(({ program }) => !statements.some(({ span }) => span.start <= program.start && program.start < span.end))
    .filter((call) => stanceAt(document, spanOfCall(call)).moods.size === 0)
    .map(({ program }) => locate(program.start).line);
  return [...new Set(numbers)].map((line) => {
    const written = (lines[line - 1] ?? '').trim().replace(/\s+/g, ' ');
    const text = written.includes('`') ? written : written.replace(/^(?:\$ )?(.+?)(?= #|$)/, '`$1`');
    const above = lines[line - 2]?.trim() ?? '';
    return { file, line, text, listed: true, context: above.startsWith('#') ? above : '' };
  });
}

/** What package.json and the lockfiles say, for `folder` and for the packages that have a manager of their own. */
function declaredManagers(snapshot: Snapshot, folder: string): Candidate[] {
  const own = packageManagersAt(snapshot, folder);
  snapshot.preload(packageFiles(snapshot));
  const others = packageFiles(snapshot)
    .flatMap((path) => packageManagersAt(snapshot, folderOf(path)))
    .filter(({ name }) => !own.some((manager) => manager.name === name));
  return [...own, ...others].map((manager) => {
    const { name, file, isDeclared } = manager;
    const lines = isDeclared ? splitLines(snapshot.text(file) ?? '') : [];
    return {
      file,
      line: Math.max(1, lines.findIndex((line) => line.includes('"packageManager"')) + 1),
      text: isDeclared ? `It declares ${name} as the package manager.` : `This file is ${name}'s.`,
      beside: true,
      declares: { tool: name, onlyIn: own.includes(manager) ? undefined : folderOf(file) },
    };
  });
}
