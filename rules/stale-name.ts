import { nameClaims } from '../src/claims/kinds/name/index.js';
import { claimRule } from '../src/lint/claim-rule.js';

export default claimRule(nameClaims);
