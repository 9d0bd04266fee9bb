import { BY_NAME, hintText } from '../../src/text/hint.js';
import { siteOf } from '../support/hooks.js';

/** Makes a plan and applies it. Returns its steps and its notices as lines. */
export async function applied(project, makePlan, ...args) {
  const { steps, notices } = makePlan(await siteOf(project), ...args);
  for (const step of steps) await step.apply();
  return {
    steps: steps.map(({ action, target }) => `${action} ${target}`),
    notices: notices.map(({ message, lines = [] }) => [hintText(message, BY_NAME), ...lines].join('\n')),
  };
}
