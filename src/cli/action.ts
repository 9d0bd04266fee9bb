// The entry of dist/action.mjs, which action.yml starts.
import { runAction } from '../action/run.js';
import { print } from './output.js';

const { lines, exitCode } = await runAction(process.cwd(), process.env);
print(lines.join('\n'));
process.exitCode = exitCode;
