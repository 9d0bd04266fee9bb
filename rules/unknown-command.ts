import { folderClaims } from '../src/claims/kinds/command/folder.js';
import { taskClaims } from '../src/claims/kinds/command/index.js';
import { claimRule } from '../src/lint/claim-rule.js';

export default claimRule([taskClaims, folderClaims]);
