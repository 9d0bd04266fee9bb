import { pathClaims } from '../src/claims/path/index.js';
import { claimRule } from '../src/lint/claim-rule.js';

export default claimRule(pathClaims, 'lost');
