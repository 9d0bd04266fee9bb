import { PATH_KINDS } from '../src/claims/kinds/path/kinds.js';
import { claimRule } from '../src/lint/claim-rule.js';

export default claimRule(PATH_KINDS, 'lost');
