// The last use of a name left the code, and the line may be right all the same.
import { BUILT_IN_TASKS, PLATFORM_VARIABLE, PLATFORMS } from '../../language/common-names.js';
import { isAmongTests, isInSkill } from '../../text/file-roles.js';
import { isOfATool, wasDefined } from '../kinds/name/definitions.js';
import type { NameLoss } from '../kinds/name/loss.js';
import { isCompound, type Mention } from '../kinds/name/name.js';
import type { Case, Doubt } from './doubt.js';
import { isSkill } from './texts.js';

export const OF_NAMES: readonly Doubt<Mention>[] = [
  {
    id: 'name-of-a-platform',
    reason: 'A platform or a common tool gives the name its meaning, whether or not the code has it.',
    effect: 'silence',
    only: ['name'],
    example: 'Set `GITHUB_TOKEN`.',
    applies({ claim }) {
      const { sort, name } = claim.target;
      if (sort === 'task') return BUILT_IN_TASKS.has(name);
      return sort === 'dependency' ? PLATFORMS.has(name) : PLATFORM_VARIABLE.test(name);
    },
  },
  {
    id: 'only-used',
    reason: 'The code used the word without defining it, so the text may mean another thing, or teach a library.',
    effect: 'silence',
    only: ['name'],
    example: 'Write fields in camelCase.',
    applies(each) {
      const { file, target } = each.claim;
      const isInCodeSpan = file.text[target.context.start] === '`';
      const isClear = isInCodeSpan && (target.sort === 'module' || isCompound(target.name));
      const isTrusted =
        file.role !== 'loose' && !isSkill(file) && !isInSkill(file.path) && !filesOf(each).every(isOfATool);
      return (
        (target.sort === 'symbol' || target.sort === 'module') &&
        !(isClear && isTrusted) &&
        !wasDefined(each.claim.target, each.loss)
      );
    },
  },
  {
    id: 'only-in-tests',
    reason: 'Only tests or evals had it, and they may have spoken to another program.',
    effect: 'silence',
    only: ['name'],
    example: 'Pass `--chatty` to see each request.',
    applies: (each) =>
      filesOf(each).every(isAmongTests) &&
      each.claim.target.sort !== 'dependency' &&
      !isAmongTests(each.claim.file.path) &&
      !wasDefined(each.claim.target, each.loss),
  },
];

const filesOf = ({ loss }: Case<Mention>): string[] => [...((loss as NameLoss | undefined)?.homes.keys() ?? [])];
