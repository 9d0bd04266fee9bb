import { managerClaims } from '../src/claims/kinds/command/manager.js';
import { claimRule } from '../src/lint/claim-rule.js';

export default claimRule(managerClaims);
