// Tells, without parsing Markdown, which texts a change to manifests cannot have made false.
import type { Change } from '../repo/change/change.js';
import { conflictIn } from '../text/conflicts.js';
import { nameOf } from '../text/paths.js';
import { parseMakefile } from './make/syntax.js';
import { isLockfile, mayDefineTasks } from '../manifests/file-names.js';
import { lostScripts } from './node/package-edits.js';

const MAKEFILE = /^(?:GNUmakefile|[Mm]akefile)$|\.mk$/;
/** `npm t` and `npm it` run "test". */
const SHORT_FOR_TEST = /\s(?:t|tst|it|cit|sit)\b/;

/** The names that an edit takes away; undefined when it may break other commands as well. */
type Comparer = (before: string, after: string) => Promise<string[] | undefined> | string[] | undefined;

/** The names of the tasks that the change removes. Undefined when it may break other commands as well. */
export function lostTasks(change: Change): Promise<readonly string[] | undefined> {
  return change.snapshot.memo(change, () => compareManifests(change));
}

/** Whether losing the tasks `lost` may break a command in `text`. It errs toward yes. */
export function mayBreakCommands(lost: readonly string[] | undefined, text: string): boolean {
  // A name's parts may stand apart, as in `test\_unit` or `test:{unit,e2e}`.
  const isNamed = (name: string): boolean =>
    name.split(/[^a-z\d.]|(?<!\d)\./i).every((part) => text.includes(part)) ||
    (name === 'test' && SHORT_FOR_TEST.test(text));
  return lost?.some(isNamed) ?? true;
}

async function compareManifests({ paths, parents, snapshot }: Change): Promise<string[] | undefined> {
  const comparers = new Map<string, Comparer>();
  for (const [path, status] of paths) {
    if (!mayDefineTasks(path) || (isLockfile(path) && status === 'modified')) continue;
    if (status !== 'modified' || parents.length > 1) return undefined;
    comparers.set(path, comparerFor(path));
  }
  const [parent] = parents;
  [parent, snapshot].forEach((each) => each.preload([...comparers.keys()]));
  const names = new Set<string>();
  for (const [path, compare] of comparers) {
    const [before, after] = [parent.text(path), snapshot.text(path)];
    if (before === undefined || after === undefined || conflictIn(after)) return undefined;
    const lost = await compare(before, after);
    if (!lost) return undefined;
    lost.forEach((name) => names.add(name));
  }
  return [...names];
}

function comparerFor(path: string): Comparer {
  if (nameOf(path) === 'package.json') return lostScripts;
  return MAKEFILE.test(nameOf(path)) ? lostTargets : lostNumberedNames;
}

/** Most edits of other manifests only raise versions, which can take away only a task such as `tests-3.9`. */
function lostNumberedNames(before: string, after: string): string[] | undefined {
  const [old = [], now = []] = [before, after].map((text) => text.split(/(\d+(?:\.\d+)+)/));
  const differing = [...old.keys()].filter((at) => old[at] !== now[at]);
  const areNumbers = old.length === now.length && differing.every((at) => at % 2 === 1);
  return areNumbers ? differing.flatMap((at) => old[at] ?? []) : undefined;
}

/** The targets that the edit removes; undefined when it also changes what could compute others. */
function lostTargets(before: string, after: string): string[] | undefined {
  const [old, now] = [outline(before), outline(after)];
  if (old.computing !== now.computing) return undefined;
  return [...old.targets].filter((target) => !now.targets.has(target));
}

function outline(text: string): { targets: Set<string>; computing: string } {
  const targets = new Set<string>();
  const computing: unknown[] = [];
  for (const statement of parseMakefile(text)) {
    if (statement.kind !== 'rule') computing.push(statement);
    else if (/[$%\\]|\.\//.test(statement.targets)) computing.push(statement.targets);
    else statement.targets.match(/\S+/g)?.forEach((target) => targets.add(target));
  }
  return { targets, computing: JSON.stringify(computing) };
}
