import { filterClaims } from '../src/claims/kinds/command/filter.js';
import { optionClaims } from '../src/claims/kinds/command/option.js';
import { claimRule } from '../src/lint/claim-rule.js';

export default claimRule([optionClaims, filterClaims]);
