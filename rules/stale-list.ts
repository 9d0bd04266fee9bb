import { countClaims } from '../src/claims/kinds/list/count.js';
import { listClaims } from '../src/claims/kinds/list/index.js';
import { claimRule } from '../src/lint/claim-rule.js';

export default claimRule([listClaims, countClaims]);
