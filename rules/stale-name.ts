import { nameClaims } from '../src/claims/name/index.js';
import { claimRule } from '../src/lint/claim-rule.js';

export default claimRule(nameClaims);
