// The entry of dist/action.mjs, which action.yml starts.
import { runAction } from '../action/run.js';
import { workflowCommand } from '../report/github.js';
import { errorMessage, GuardError } from '../text/errors.js';
import { print } from './output.js';

try {
  const { lines, failed } = await runAction(process.cwd(), process.env);
  print(lines.join('\n'));
  if (failed) process.exitCode = 1;
} catch (error) {
  const next = error instanceof GuardError ? error.hint : error instanceof Error && error.stack;
  print(workflowCommand('error', [errorMessage(error), next].filter(Boolean).join('\n'), { title: 'agents-guard' }));
  process.exitCode = 2;
}
