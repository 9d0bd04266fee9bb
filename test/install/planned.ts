import { openSite } from '../../src/install/site.js';
import { PACKAGE_ROOT } from '../support/project.js';

export const siteOf = (project) => openSite(project.repository(), PACKAGE_ROOT);

/** Makes a plan and applies it. Returns its steps and its notices as lines. */
export async function applied(project, makePlan, ...args) {
  const { steps, notices } = makePlan(await siteOf(project), ...args);
  for (const step of steps) await step.apply();
  return {
    steps: steps.map(({ action, target }) => `${action} ${target}`),
    notices: notices.map(({ message, lines = [] }) => [message, ...lines].join('\n')),
  };
}
