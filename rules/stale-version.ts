import { versionClaims } from '../src/claims/version/index.js';
import { claimRule } from '../src/lint/claim-rule.js';

export default claimRule(versionClaims);
