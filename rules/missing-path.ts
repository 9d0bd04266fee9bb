import { PATH_KINDS } from '../src/claims/kinds/path/kinds.js';
import type { Text } from '../src/texts/index.js';
import { claimRule } from '../src/lint/claim-rule.js';
import type { Rule } from '../src/lint/rule.js';
import { groupedBy } from '../src/text/groups.js';

const standing = claimRule(PATH_KINDS, 'standing');

/** What a change takes away is for `removed-path` to report. Where that is off, the path is simply missing. */
export default (function* (context) {
  const { files, config, change } = context;
  const isRemovalOn = ({ path }: Text): boolean => config.settingsFor(path).rules['removed-path'] !== 'off';
  for (const [isOn, some] of groupedBy(files, isRemovalOn))
    yield* standing({ ...context, files: some, change: isOn ? change : undefined });
} satisfies Rule);
