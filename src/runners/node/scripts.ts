// What npm, pnpm, yarn and bun share: where their scripts are looked up.
import type { Word } from '../../shell/word.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { onceForEach } from '../../text/once.js';
import { inFolder } from '../../text/paths.js';
import { listed } from '../../text/wording.js';
import { SWITCHES } from './commands.js';
import { selectPackages } from './filters.js';
import { alone, type Package, packageFiles, packagesAbove, scriptsOf } from './packages.js';
import type { Doubt, Request, Runner, TaskList, TaskLookup } from '../runner.js';
import { everythingUnder, workspaceAround } from './workspaces.js';

/** What the program does with a name that is no script of these packages. */
export type Fallback = (
  snapshot: Snapshot,
  packages: readonly Package[],
  name: string,
  onlySupplied?: boolean,
) => Doubt | undefined;

/** Which packages a call addresses: the nearest, the workspace's root, or those that filters select (none: all). */
export type Scope = 'here' | 'root' | readonly Word[];

export const NODE_RUNNER: Omit<Runner, 'program' | 'requests'> = {
  noun: 'script',
  manifest: 'package.json',
  manifests: packageFiles,
  tasksAt: lookup('here', []),
};

const lookupHere = onceForEach((fallbacks: readonly Fallback[]) => lookup('here', fallbacks));

/** Requests with the same array of `fallbacks` share a lookup, and so what it finds across the repository. */
export function scriptRequest(task: Word, scope: Scope, fallbacks: readonly Fallback[], folder?: Word): Request {
  const isPinned = scope !== 'here';
  return { task, folder, tasksAt: isPinned ? lookup(scope, fallbacks) : lookupHere(fallbacks), isPinned };
}

/** Whether one of `words` comes right after a flag that we do not know, and so may be its value. */
export function mayBeFlagValue(args: readonly Word[], ...words: Word[]): boolean {
  return words.some((word) => {
    const before = args[args.indexOf(word) - 1]?.text ?? '';
    return /^--[a-z-]+$|^-[a-z]$/i.test(before) && !SWITCHES.includes(before);
  });
}

/** With no `start` script, npm and pnpm run server.js. */
export const serverFile: Fallback = (snapshot, packages, name) =>
  name === 'start' && packages.some(({ folder }) => snapshot.isFile(inFolder(folder, 'server.js')))
    ? { kind: 'supplied', reason: 'With no such script, server.js is run.' }
    : undefined;

function lookup(scope: Scope, fallbacks: readonly Fallback[]): TaskLookup {
  return (snapshot, folder) => {
    const listOf = (packages: readonly Package[], file: string, last?: Doubt): TaskList =>
      scriptsOf(packages, file, (name, onlySupplied) => {
        for (const fallback of fallbacks) {
          const doubt = fallback(snapshot, packages, name, onlySupplied);
          if (doubt) return doubt;
        }
        return last;
      });
    const [nearest] = packagesAbove(snapshot, folder);
    if (scope === 'here') return nearest && listOf(alone(snapshot, nearest), nearest.file);
    const declared = workspaceAround(snapshot, folder);
    if (scope === 'root') {
      const root = declared?.root ?? nearest;
      return root && listOf(alone(snapshot, root), root.file);
    }
    const workspace = declared ?? everythingUnder(snapshot, folder);
    if (!workspace.root && workspace.members.length === 0) return undefined;
    const isKnown = scope.every(({ isLiteral }) => isLiteral);
    const filters = isKnown ? scope.map(({ text }) => text) : [];
    // The root's script of the same name is usually what starts the others, not one of them.
    const packages =
      scope.length === 0 && declared && !includesRoot(snapshot, declared.folder)
        ? workspace.members
        : selectPackages(workspace, filters, folder);
    const [only, another] = packages;
    const name =
      only && !another
        ? only.file
        : filters.length > 0
          ? `The selection ${quoted(filters)}`
          : 'The workspace, below its root,';
    const list = listOf(packages, name, doubtAbout(packages, filters, isKnown));
    return { ...list, faults: [...workspace.faults, ...(list.faults ?? [])] };
  };
}

function includesRoot(snapshot: Snapshot, folder: string): boolean {
  return ['.npmrc', 'pnpm-workspace.yaml']
    .map((name) => inFolder(folder, name))
    .some((file) => snapshot.isFile(file) && /^include-?workspace-?root *[=:] *true/im.test(snapshot.text(file) ?? ''));
}

function doubtAbout(packages: readonly Package[], filters: readonly string[], isKnown: boolean): Doubt | undefined {
  if (!isKnown) return { kind: 'open', reason: 'The command leaves open which package it means.' };
  if (packages.length > 0) return undefined;
  const reason =
    filters.length > 0 ? `No package of the workspace matches ${quoted(filters)}.` : 'The workspace has no packages.';
  return { kind: 'unmatched', reason };
}

function quoted(filters: readonly string[]): string {
  return listed(filters.map((filter) => `"${filter}"`));
}
