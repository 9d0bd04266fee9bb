import { folderClaims } from '../src/claims/command/folder.js';
import { taskClaims } from '../src/claims/command/index.js';
import { claimRule } from '../src/lint/claim-rule.js';
import type { Rule } from '../src/lint/rule.js';

export default ((context) => [...claimRule(taskClaims)(context), ...claimRule(folderClaims)(context)]) satisfies Rule;
