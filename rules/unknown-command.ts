import { folderClaims } from '../src/claims/command/folder.js';
import { taskClaims } from '../src/claims/command/index.js';
import { claimRule } from '../src/lint/claim-rule.js';

export default claimRule([taskClaims, folderClaims]);
