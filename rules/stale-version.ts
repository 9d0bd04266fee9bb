import { VERSION_KINDS } from '../src/claims/kinds/version/index.js';
import { claimRule } from '../src/lint/claim-rule.js';

export default claimRule(VERSION_KINDS);
