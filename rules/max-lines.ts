import type { Rule } from './rule.js';

// Not built yet.
export default (() => []) satisfies Rule;
