// The last use of a name left the code, and the line may be right all the same.
import { BUILT_IN_TASKS, PLATFORM_VARIABLE, PLATFORMS } from '../../language/common-names.js';
import type { Mention } from '../kinds/name/name.js';
import type { Doubt } from './doubt.js';

export const OF_NAMES: readonly Doubt<Mention>[] = [
  {
    id: 'name-of-a-platform',
    reason: 'A platform or a common tool gives the name its meaning, whether or not the code has it.',
    effect: 'silence',
    only: ['name'],
    example: 'Set `GITHUB_TOKEN`.',
    applies: ({
      claim: {
        target: { sort, name },
      },
    }) =>
      sort === 'task'
        ? BUILT_IN_TASKS.has(name)
        : sort === 'dependency'
          ? PLATFORMS.has(name)
          : PLATFORM_VARIABLE.test(name),
  },
];
