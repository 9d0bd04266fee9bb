// Tells, without parsing Markdown, which texts a change to manifests cannot have made false.
import type { Change } from '../repo/change.js';
import { nameOf } from '../text/paths.js';
import { parseMakefile } from './make-syntax.js';
import { isLockfile, mayDefineTasks } from './manifests.js';
import { lostScripts } from './package-edits.js';

const MAKEFILE = /^(?:GNUmakefile|[Mm]akefile)$|\.mk$/;

/** Returns a test for "the change may break a command in this text". It errs toward yes. */
export function mayBreakCommands(change: Change): (text: string) => boolean {
  const paths = [...change.paths].filter(
    ([path, status]) => mayDefineTasks(path) && !(isLockfile(path) && status === 'modified'),
  );
  const edited = paths.filter(([path, status]) => status === 'modified' && readerFor(path)).map(([path]) => path);
  if (edited.length < paths.length || (edited.length > 0 && change.parents.length > 1)) return () => true;
  const [parent] = change.parents;
  [parent, change.snapshot].forEach((snapshot) => snapshot.preload(edited));
  const names = new Set<string>();
  for (const path of edited) {
    const [before, after] = [parent.text(path), change.snapshot.text(path)];
    const lost = before === undefined || after === undefined ? undefined : readerFor(path)?.(before, after);
    if (!lost) return () => true;
    lost.forEach((name) => names.add(name));
  }
  // `npm t` runs "test".
  return (text) => [...names].some((name) => text.includes(name)) || (names.has('test') && /\s(?:t|tst)\b/.test(text));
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
