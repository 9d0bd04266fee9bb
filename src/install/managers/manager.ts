import fs from 'node:fs';
import path from 'node:path';
import type { Diagnosis } from '../doctor/diagnosis.js';
import type { GitHook } from '../launch-line.js';
import type { Plan } from '../plan.js';
import type { Site } from '../site.js';

/** A hook manager whose config is in the repository. None is ever run: it might download, or execute that config. */
export interface Manager {
  name: string;
  /** Whether it has been installed in this clone. In a fresh one there is only its config. */
  isActive: boolean;
  /** Whether git's hook hands over to it in this clone, so that its config counts. */
  handles(hook: GitHook): boolean;
  /** Whether its config calls agents-guard for the hook. */
  calls(hook: GitHook): boolean;
  /** The command by which it does, or a text that holds it. */
  commandOf?(hook: GitHook): string;
  /** What keeps a hook that it handles from doing its job. */
  obstacle(hook: GitHook): Obstacle | undefined;
  /** Names the copy of agents-guard that it fetches for itself, if it does. */
  ownCopy?(): string | undefined;
  plan(): Wiring;
  planRemoval(): Plan;
}

/** A problem, unless `status` says that it is only a note. */
export type Obstacle = Pick<Diagnosis, 'message' | 'mend'> & { status?: 'note' };

export interface Wiring {
  plan: Plan;
  /** The hooks that the manager runs in this clone once the plan is applied. Plain hooks stand in for the others. */
  delivered: readonly GitHook[];
}

export type FindManager = (site: Site) => Manager | undefined;

/** For a manager with one config file, whose edit adds all of `hooks` or is refused. */
export function wiringOf(manager: Manager, hooks: readonly GitHook[], plan: Plan): Wiring {
  return {
    plan,
    delivered: hooks.filter((hook) => manager.handles(hook) && (plan.steps.length > 0 || manager.calls(hook))),
  };
}

/** The PATH as a hook will have it: npx and npm scripts put folders of node_modules on it for one run only. */
export function lastingPath(): string[] {
  return (process.env.PATH ?? '').split(path.delimiter).filter((folder) => !folder.includes('node_modules'));
}

export function isOnPath(program: string): boolean {
  return lastingPath().some((folder) =>
    ['', '.exe'].some((ending) => fs.existsSync(path.join(folder, program + ending))),
  );
}

export function switchedOffBy(variable: string, values: RegExp): Obstacle | undefined {
  const value = process.env[variable] ?? '';
  return values.test(value) ? { message: `${variable}=${value} turns it off`, mend: `unset ${variable}` } : undefined;
}
