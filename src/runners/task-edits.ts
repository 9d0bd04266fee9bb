// Tells, without parsing Markdown, which texts a change to manifests cannot have made false.
import type { Change } from '../repo/change.js';
import { nameOf } from '../text/paths.js';
import { parseMakefile } from './make-syntax.js';
import { isLockfile, mayDefineTasks } from './manifests.js';
import { lostScripts } from './package-edits.js';

const MAKEFILE = /^(?:GNUmakefile|[Mm]akefile)$|\.mk$/;

/** The names of the tasks that the change removes. Undefined when it may break other commands as well. */
export function lostTasks(change: Change): readonly string[] | undefined {
  return change.snapshot.memo(change, () => {
    const paths = [...change.paths].filter(
      ([path, status]) => mayDefineTasks(path) && !(isLockfile(path) && status === 'modified'),
    );
    const edited = paths.filter(([path, status]) => status === 'modified' && readerFor(path)).map(([path]) => path);
    if (edited.length < paths.length || (edited.length > 0 && change.parents.length > 1)) return undefined;
    const [parent] = change.parents;
    [parent, change.snapshot].forEach((snapshot) => snapshot.preload(edited));
    const lost = edited.flatMap((path) => {
      const [before, after] = [parent.text(path), change.snapshot.text(path)];
      return before === undefined || after === undefined ? undefined : readerFor(path)?.(before, after);
    });
    return lost.every((name) => name !== undefined) ? lost : undefined;
  });
}

/** Whether losing the tasks `lost` may break a command in `text`. It errs toward yes. */
export function mayBreakCommands(lost: readonly string[] | undefined, text: string): boolean {
  // A name's parts may stand apart, as in `test\_unit` or `test:{unit,e2e}`, and `npm t` runs "test".
  const isNamed = (name: string): boolean =>
    name.split(/[^a-z\d]/i).every((part) => text.includes(part)) || (name === 'test' && /\s(?:t|tst)\b/.test(text));
  return lost?.some(isNamed) ?? true;
}

function readerFor(path: string): typeof lostScripts | undefined {
  if (nameOf(path) === 'package.json') return lostScripts;
  return MAKEFILE.test(nameOf(path)) ? lostTargets : undefined;
}

/** The targets that the edit removes; undefined when it also changes what could compute others. */
function lostTargets(before: string, after: string): string[] | undefined {
  const [old, now] = [outline(before), outline(after)];
  if (old.computing !== now.computing || after.includes('<<<<<<<')) return undefined;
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
