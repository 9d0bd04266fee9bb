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
  /** What keeps a hook that it handles from doing its job. */
  obstacle(hook: GitHook): Obstacle | undefined;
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

export function switchedOffBy(variable: string, values: RegExp): Obstacle | undefined {
  const value = process.env[variable] ?? '';
  return values.test(value) ? { message: `${variable}=${value} turns it off`, mend: `unset ${variable}` } : undefined;
}
