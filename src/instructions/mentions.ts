// With no map, the instructions themselves may say something about a staged file. A text scan finds it: no parse, no git.
import fs from 'node:fs';
import type { Config } from '../config/config.js';
import { readInside } from '../repo/disk.js';
import { decode, plainSpaces } from '../text/encoding.js';
import { LIMITS } from '../text/limits.js';
import { splitLines } from '../text/lines.js';
import { folderOf, inFolder, upFrom } from '../text/paths.js';
import { instructionTest, scopeOf } from './names.js';

export interface Mention {
  file: string;
  line: number;
  text: string;
}

const MOST = 3;
const IN_ANY_FOLDER = ['AGENTS.md', 'AGENTS.override.md', 'CLAUDE.md', 'GEMINI.md'];
const OF_HOSTS = ['.claude/CLAUDE.md', '.github/copilot-instructions.md'];
const PROHIBITION =
  /\b(?:never|do not|don['’]t|must not|mustn['’]t)\b|不要|不得|不能|禁止|严禁|切勿|请勿|нельзя|никогда|запрещ|(?:^|\s)не\s\S+(?:ть|те|й)(?![а-яё])/i;
const COMMAND =
  /`(?:\$ )?(?:npm|npx|pnpm|yarn|bunx?|deno|node|make|just|task|mise|turbo|nx|composer|poe|hatch|tox|nox|uvx?|poetry|python3?|pytest|go|cargo|mvn|gradle|dotnet|bundle|rake|docker|bash|sh|\.\/\S+) [^`]+`/;
const PATH_WORD = /[^\s`'"<>()[\]|,;:，。；：、（）]+/g;

/** Up to three lines that name one of `paths` or its folder, and give a command or a prohibition. Nearest file first. */
export function mentionsOf(root: string, config: Config, paths: readonly string[]): Mention[] {
  const folders = new Set(paths.flatMap((path) => upFrom(folderOf(path))));
  // A top-level folder such as src/ is named by too many lines to mean anything.
  const named = new Set([...paths, ...[...folders].filter((folder) => folder.includes('/'))]);
  const mentions = new Map<string, Mention>();
  for (const file of candidates(root, folders).filter(instructionTest(config))) {
    // Whoever edits the instructions has just read them.
    const bytes = named.has(file) ? undefined : readInside(root, file);
    if (!bytes || bytes.length > LIMITS.instructionBytes) continue;
    const namesOne = (word: string): boolean => {
      const path = word.replace(/^[*@]*(?:\.?\/)?/, '').split(/\/\*|\*|[/.!?]{1,4}$/)[0] ?? '';
      return named.has(path) || named.has(inFolder(scopeOf(file), path));
    };
    for (const [index, line] of splitLines(plainSpaces(decode(bytes).text)).entries()) {
      if (!(PROHIBITION.test(line) || COMMAND.test(line)) || !line.match(PATH_WORD)?.some(namesOne)) continue;
      const text = line.replace(/^\s*(?:[-*+>]|\d+[.)])?\s+/, '').trim();
      if (!mentions.has(text)) mentions.set(text, { file, line: index + 1, text });
      if (mentions.size === MOST) return [...mentions.values()];
    }
  }
  return [...mentions.values()];
}

function candidates(root: string, folders: ReadonlySet<string>): string[] {
  const nested = [...folders].filter(Boolean).sort((a, b) => b.length - a.length);
  return [
    ...nested.flatMap((folder) => IN_ANY_FOLDER.map((name) => inFolder(folder, name))),
    ...fs.readdirSync(root).sort(),
    ...OF_HOSTS,
  ];
}
