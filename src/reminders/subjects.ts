// The files that a path, a bare name or a pattern in a sentence stands for.
import { isSpelled, type PathMention } from '../claims/kinds/path/mentions.js';
import { placesOf } from '../claims/kinds/path/places.js';
import { instructionTest } from '../instructions/names.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { GuardError } from '../text/errors.js';
import { isCommonName, isMarkdown, isSource } from '../text/file-kinds.js';
import { inFolder, isWithin, joinPath } from '../text/paths.js';
import { compilePattern, patternFor } from '../text/patterns.js';
import type { Text } from '../texts/index.js';

export interface Subject {
  patterns: string[];
  /** `absent`: it is not there yet, or git ignores it. */
  form: 'file' | 'folder' | 'pattern' | 'absent';
  /** How many files it may stand for. */
  size: number;
  /** It is so much of the repository that most commits change it. */
  isMost?: boolean;
}

/** A name that more files have speaks of a kind of file, and a sentence is rarely about all of them. */
const MOST_NAMESAKES = 4;
const isInstructions = instructionTest({ files: [], ignore: [] });
const MOST = { files: 50, share: 0.2 };
const PLACEHOLDER = /<[^<>/]*>|\$?\{[^{},/]*\}|\$\w+|\.\.\.|…/g;

export function subjectOf(snapshot: Snapshot, file: Text, mention: PathMention): Subject | undefined {
  // Whoever edits the instructions has just read them.
  if (isInstructions(mention.path)) return undefined;
  const paths = pathsOf(snapshot, file, mention);
  const [first] = paths;
  const isPlainWord = !isSpelled(mention) && !mention.path.includes('/');
  if (first === undefined) {
    const path =
      mention.form === 'code' && isSpelled(mention) && !mention.pattern && joinPath(file.folder, mention.path);
    return path && mention.path.includes('/') ? { patterns: [patternFor(path)], form: 'absent', size: 0 } : undefined;
  }
  if (snapshot.kind(first) !== 'folder') return { patterns: paths.map(patternFor), form: 'file', size: paths.length };
  // `test` and `docs` are as well a task or a topic.
  if (isPlainWord && mention.form !== 'tree') return undefined;
  const size = paths.reduce((sum, path) => sum + snapshot.files(path).length, 0);
  const isMost = size > Math.max(MOST.files, MOST.share * snapshot.files().length);
  const glob = mention.pattern?.replace(PLACEHOLDER, '*').replace(/^\*+\/?$/, '');
  if (!glob) return { patterns: paths.map(patternFor), form: 'folder', size, isMost };
  return ifValid({ patterns: paths.map((path) => `${patternFor(path)}/${glob}`), form: 'pattern', size });
}

/** A pattern that starts in no folder, such as `*.pb.go`, holds at any depth. */
export function subjectOfGlob({ folder }: Text, code: string): Subject | undefined {
  if (!/^[\w.-]*\*[\w*/.-]*\.(?:\w+|\{[\w,]+\})$|^\*\*\/[\w*/.-]+$/.test(code)) return undefined;
  const pattern = inFolder(patternFor(folder), `**/${code.replace(/^\*\*\//, '')}`);
  const isMost = /^(?:\*\*\/)?\*\.\w+$/.test(code) && (isSource(code) || isMarkdown(code));
  return ifValid({ patterns: [pattern], form: 'pattern', size: Infinity, isMost });
}

function pathsOf(snapshot: Snapshot, file: Text, mention: PathMention): string[] {
  const places = placesOf(snapshot, file, mention).filter(({ path }) => path !== '');
  if (places[0]?.isExact) return [snapshot.realPath(places[0].path) ?? places[0].path];
  if (!isSpelled(mention) && !mention.path.includes('/')) return [];
  const near = places.filter(({ path }) => isWithin(path, file.folder));
  const paths = (near.length > 0 ? near : places).map(({ path }) => path);
  return paths.length <= (isCommonName(mention.path) || mention.path.endsWith('/') ? 1 : MOST_NAMESAKES) ? paths : [];
}

function ifValid(subject: Subject): Subject | undefined {
  return subject.patterns.every(isValid) ? subject : undefined;
}

/** Whether the pattern is within our limits. */
export function isValid(pattern: string): boolean {
  try {
    return compilePattern(pattern).length > 0;
  } catch (error) {
    if (error instanceof GuardError) return false;
    throw error;
  }
}
