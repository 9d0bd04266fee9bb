import { countClaims } from '../src/claims/kinds/list/count.js';
import { listClaims } from '../src/claims/kinds/list/index.js';
import { seriesClaims } from '../src/claims/kinds/list/series.js';
import { claimRule } from '../src/lint/claim-rule.js';

export default claimRule([listClaims, countClaims, seriesClaims]);
