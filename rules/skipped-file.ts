import { OWN_CONFIG_FILES } from '../src/config/load.js';
import type { InstructionFile, Obstacle } from '../src/instructions/discover.js';
import { isTouched } from '../src/texts/index.js';
import { mapPlaces } from '../src/map/load.js';
import { faultsAround, manifestsOf } from '../src/runners/faults.js';
import { isLockfile, mayDefineTasks } from '../src/manifests/file-names.js';
import type { Fault } from '../src/runners/runner.js';
import { conflictInMarkdown } from '../src/language/conflicts.js';
import { isForeign } from '../src/text/file-roles.js';
import { nameOf, upFrom } from '../src/text/paths.js';
import { matcher } from '../src/text/patterns.js';
import type { Problem, Rule, RuleContext } from '../src/lint/rule.js';
import { withoutFullStop } from '../src/text/wording.js';

const HINTS: Partial<Record<Obstacle['kind'], string>> = {
  outside: 'Replace the link with a file of the repository, or list it under "ignore" in .agentsrc.',
  unreadable: 'Add the file that it needs to the repository, or list it under "ignore" in .agentsrc.',
  'legacy-encoding': 'Save it as UTF-8.',
  nul: 'Remove them, and save the whole file as UTF-8. Windows PowerShell appends UTF-16 with `>>`.',
};

export default (function* (context) {
  const { snapshot, change, instructions, map, config } = context;
  const shown = instructions.filter((file) => !change || config.block === 'all' || isTouched(change, file));
  yield* shown.flatMap(problemsInText);
  for (const file of [...OWN_CONFIG_FILES, ...mapPlaces(config)]) {
    if ((change && !change.paths.has(file)) || snapshot.kind(file) !== 'link' || snapshot.isFile(file)) continue;
    const message = `${file} is a link to a file that is not in the repository, so it is not read.`;
    yield { file, message, hint: 'Replace the link with a file of the repository.' };
  }
  // With no command to check, no manifest matters.
  if (instructions.length === 0 && !map) return;
  const isIgnored = matcher(config.ignore);
  const isOurs = (path: string): boolean => !isForeign(path) && !isIgnored(path);
  yield* faultsThatMatter(context, isOurs)
    .filter(({ file }) => isOurs(file))
    .map(problemOf);
} satisfies Rule);

function problemsInText({ path: file, text, obstacle }: InstructionFile): Problem[] {
  if (obstacle) {
    const [hint, message] = [HINTS[obstacle.kind], `${file} ${obstacle.detail}, so it is not checked.`];
    return hint ? [{ file, message, hint, identity: obstacle.kind }] : [];
  }
  const start = conflictInMarkdown(text);
  if (start === undefined) return [];
  return [
    {
      file,
      span: { start, end: start + '<<<<<<<'.length },
      message: `${file} holds a merge conflict marker, so agents read both sides as instructions.`,
      hint: 'Keep the lines that are right, and delete the markers.',
      identity: 'conflict',
    },
  ];
}

/** In a change, those in the files that it touches. Otherwise, those where the instructions stand or that they point to. */
function faultsThatMatter(
  { snapshot, change, instructions, map }: RuleContext,
  isOurs: (path: string) => boolean,
): Fault[] {
  if (change) {
    const touched = [...change.paths].flatMap(([path, status]) =>
      status !== 'deleted' && mayDefineTasks(path) && !isLockfile(path) && isOurs(path) ? [path] : [],
    );
    return faultsAround(snapshot, touched).filter(({ file }) => change.paths.has(file));
  }
  const words = new Set(
    [...instructions, ...(map ? [map] : [])].flatMap(({ text }) => text.split(/[^\p{L}\p{N}_.-]+/u)),
  );
  const above = new Set(['', ...instructions.flatMap(({ folder }) => upFrom(folder))]);
  const manifests = manifestsOf(snapshot, (folder) => above.has(folder) || words.has(nameOf(folder)));
  return faultsAround(snapshot, manifests.filter(isOurs));
}

function problemOf({ file, message, offset }: Fault): Problem {
  return {
    file,
    span: { start: offset, end: offset + 1 },
    message: `${file} cannot be read: ${withoutFullStop(message)}.`,
    hint: 'Until that is mended, commands that may use its tasks are not checked.',
    identity: 'manifest',
  };
}
