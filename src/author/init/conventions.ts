// Habits that the repository shows and that no linter would teach an agent in time.
import { recentMessages } from '../../repo/history/fixes.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { isSource } from '../../text/file-kinds.js';
import { isForeign, isTest } from '../../text/file-roles.js';
import { groupedBy } from '../../text/groups.js';
import { folderOf } from '../../text/paths.js';
import { code } from './phrasing.js';
import type { Project } from './projects.js';
import { viewOf } from './stack.js';

/** How many cases make a habit, and what share of them must follow it. */
const [ENOUGH, MOST] = [10, 0.8];
const CONVENTIONAL = /^(?:feat|fix|chore|docs|refactor|test|ci|build|perf|style|revert)(\([^)\n]+\))?!?: /;

export async function conventionLines(snapshot: Snapshot, root: Project): Promise<string[]> {
  const { has } = viewOf(snapshot, '');
  const hookRunner = root.toolchains.find((each) => each.hookRunner)?.hookRunner ?? 'pre-commit';
  return [
    ...testPlacement(snapshot),
    ...commitHabits(await recentMessages(snapshot.repository, 50)),
    ...(has('.changeset/config.json')
      ? ['A change to a published package needs a changeset: a Markdown file in `.changeset/`.']
      : []),
    ...(has('.pre-commit-config.yaml')
      ? [`Run ${code(`${hookRunner} run`)} on what you have staged before you commit.`]
      : []),
  ];
}

function isHabit(following: number, all: number): boolean {
  return all >= ENOUGH && following / all >= MOST;
}

function commitHabits(messages: readonly string[]): string[] {
  const habit = (pattern: RegExp): boolean =>
    isHabit(messages.filter((message) => pattern.test(message)).length, messages.length);
  const scoped = messages.filter((message) => CONVENTIONAL.exec(message)?.[1]).length > messages.length / 2;
  return [
    ...(habit(CONVENTIONAL)
      ? [`Commit subjects follow Conventional Commits: ${code(scoped ? 'fix(scope): …' : 'fix: …')}.`]
      : []),
    ...(habit(/^Signed-off-by: /m) ? ['Sign commits off with `git commit -s`.'] : []),
  ];
}

/** Only JavaScript leaves both the name and the place of a test to the team. */
function testPlacement(snapshot: Snapshot): string[] {
  const tests = snapshot
    .files()
    .filter((path) => /\.(?:test|spec)\.[cm]?[jt]sx?$/.test(path) && !isForeign(path) && !/\be2e\b/.test(path));
  const usual = (keyOf: (path: string) => string): string | undefined =>
    [...groupedBy(tests, keyOf)].find(([, alike]) => isHabit(alike.length, tests.length))?.[0];
  const mark = usual((path) => (path.includes('.spec.') ? 'spec' : 'test'));
  const folder = usual((path) => /(?:^|\/)(__tests__|tests?|specs?)(?:\/|$)/.exec(folderOf(path))?.[1] ?? '');
  const allTests = snapshot.files().filter((path) => isSource(path) && isTest(path));
  if (mark === undefined || folder === undefined || tests.length * 3 < allTests.length) return [];
  const where = folder === '' ? 'beside the code that they test' : `in folders named ${code(folder)}`;
  return [`Tests are named ${code(`*.${mark}.*`)} and go ${where}.`];
}
