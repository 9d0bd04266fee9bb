import { versionClaims } from '../src/claims/kinds/version/index.js';
import { claimRule } from '../src/lint/claim-rule.js';

export default claimRule(versionClaims);
