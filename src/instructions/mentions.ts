// With no map, the instructions themselves may say something about a staged file. A text scan finds it: no parse, no git.
import { codeSpansIn } from '../markdown/code-spans.js';
import type { Config } from '../config/config.js';
import { PROHIBITION, TOLD_TO_RUN, UNSPACED_WORDS } from '../language/reminder-patterns.js';
import { readInside } from '../repo/disk/disk.js';
import { decode, plainSpaces } from '../text/encoding.js';
import { LIMITS } from '../text/limits.js';
import { splitLines } from '../text/lines.js';
import { folderOf, inFolder, isWithin, nameOf, upFrom } from '../text/paths.js';
import { candidatesOnDisk } from './files.js';
import { instructionTest, scopeOf } from './names.js';

export interface Mention {
  file: string;
  line: number;
  text: string;
}

const MOST = 3;
/** Up to this many paths, searching each line for their names first is quicker than compiling the patterns below. */
const FEW_PATHS = 50;
/** The patterns below take more than linear time, and so long a line is no reminder. */
const LONGEST_LINE = 4000;
const PROGRAM =
  /(?:`|&& )(?:\$ |\w+=[^\s`]* ){0,3}(?:(?:npm|npx|pnpm|yarn|bunx?|deno|node|make|just|task|mise|turbo|nx|composer|poe|hatch|tox|nox|uvx?|poetry|python3?|pytest|go|cargo|mvn|gradle|dotnet|bundle|rake|docker|bash|sh) [^`]+|\.\/[^\s`]+(?: [^`]+|\.sh))`/;
const PATH_WORD = /[^\s`'"<>()[\]|,;:，。；：、（）]+/g;

/** A code span may hold spaces and brackets, and Chinese sets no space around a path. */
function wordsIn(line: string): string[] {
  const spans = codeSpansIn(line);
  const words = line.match(PATH_WORD) ?? [];
  return [
    ...spans,
    ...words,
    ...words.flatMap((word) => word.split(UNSPACED_WORDS).filter((part) => /\w\/\w/.test(part))),
  ];
}

function givesOrder(line: string): boolean {
  return (
    PROHIBITION.test(line.replace(/[*_]/g, '').replaceAll('’', "'")) || PROGRAM.test(line) || TOLD_TO_RUN.test(line)
  );
}

/** Up to three lines that name one of `paths` or its folder, and give a command or a prohibition. Nearest file first. */
export function mentionsOf(root: string, config: Config, paths: readonly string[]): Mention[] {
  const folders = new Set(paths.flatMap((path) => upFrom(folderOf(path))));
  // A top-level folder such as src/ is named by too many lines to mean anything.
  const named = new Set([...paths, ...[...folders].filter((folder) => folder.includes('/'))]);
  const lastNames = named.size <= FEW_PATHS ? [...named].map(nameOf) : [''];
  const mayName = (text: string): boolean => lastNames.some((name) => text.includes(name));
  const mentions = new Map<string, Mention>();
  for (const file of [...candidates(root, folders), ...config.files].filter(instructionTest(config))) {
    // Whoever edits the instructions has just read them.
    const bytes = named.has(file) ? undefined : readInside(root, file);
    if (!bytes || bytes.length > LIMITS.instructionBytes) continue;
    const scope = scopeOf(file);
    const namesOne = (word: string): boolean => {
      const path = word.replace(/^[*@]*(?:\.?\/)?/, '').split(/\/\*|\*|[/.!?]{1,4}$/)[0] ?? '';
      // `gen/*.pb.go` says nothing of the other files in gen.
      const ending = /\/.*\*([\w.-]*\w)[*.]*$/.exec(word.slice(0, 200))?.[1];
      return [path, inFolder(scope, path)].some(
        (each) =>
          named.has(each) && (!ending || paths.some((staged) => isWithin(staged, each) && staged.endsWith(ending))),
      );
    };
    for (const [index, line] of splitLines(plainSpaces(decode(bytes).text)).entries()) {
      if (line.length > LONGEST_LINE || !mayName(line) || !wordsIn(line).some(namesOne) || !givesOrder(line)) continue;
      const text = line.replace(/^\s*(?:[-*+>]|\d+[.)])?\s+/, '').trim();
      if (!mentions.has(text)) mentions.set(text, { file, line: index + 1, text });
      if (mentions.size === MOST) return [...mentions.values()];
    }
  }
  return [...mentions.values()];
}

function candidates(root: string, folders: ReadonlySet<string>): string[] {
  return [...folders].sort((a, b) => b.length - a.length).flatMap((folder) => candidatesOnDisk(root, folder));
}
