import { nameClaims } from '../src/claims/kinds/name/index.js';
import { claimRule } from '../src/lint/claim-rule.js';
import type { Rule } from '../src/lint/rule.js';

const check = claimRule(nameClaims);

/** Only a change or history can show that a name went. Finding the names is a quarter of a check that has neither. */
const staleName: Rule = (context) => (context.change || context.history ? check(context) : []);

export default staleName;
