import { pathClaims } from '../src/claims/path/index.js';
import { claimRule } from '../src/lint/claim-rule.js';
import type { Rule } from '../src/lint/rule.js';

const standing = claimRule(pathClaims, 'standing');

/** What a change takes away is for `removed-path` to report. Where that is off, the path is simply missing. */
export default (function* (context) {
  for (const file of context.files) {
    const isRemovalOn = context.config.settingsFor(file.path).rules['removed-path'] !== 'off';
    yield* standing({ ...context, files: [file], change: isRemovalOn ? context.change : undefined });
  }
} satisfies Rule);
