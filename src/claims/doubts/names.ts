// The last use of a name left the code, and the line may be right all the same.
import {
  BUILT_IN_TASKS,
  NAMING_STYLE,
  PLATFORM_VARIABLE,
  PLATFORMS,
  STANDARD_LABEL,
  SYSTEM_PATH,
} from '../../language/common-names.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { isAmongTests } from '../../text/file-roles.js';
import type { Text } from '../../texts/index.js';
import { isOfATool, wasDefined } from '../kinds/name/definitions.js';
import type { NameLoss } from '../kinds/name/loss.js';
import { mentionsIn } from '../kinds/name/mentions.js';
import { isCompound, type Mention } from '../kinds/name/name.js';
import { searchFor, survives } from '../kinds/name/survival.js';
import type { Case, Doubt } from './doubt.js';
import { speaksOfMuchElse } from './texts.js';

/** How many of a text's names are looked for, and how many it must have for their share to say anything. */
const SAMPLE = { most: 30, least: 8 };
/** What such a file uses and does not define is Ansible's, Kubernetes' or the shell's. */
const DRIVES_OTHER_PROGRAMS = /\.(?:ya?ml|json|j2|tf|(?:ba|z)?sh|ps1|bat|cmd)$/;

export const OF_NAMES: readonly Doubt<Mention>[] = [
  {
    id: 'name-of-a-platform',
    reason: 'A platform or a common tool gives the name its meaning, whether or not the code has it.',
    effect: 'silence',
    only: ['name'],
    example: 'Set `GITHUB_TOKEN`.',
    applies({ claim, loss }) {
      const { sort, name } = claim.target;
      if (sort === 'task') return BUILT_IN_TASKS.has(name);
      if (sort === 'label' && STANDARD_LABEL.test(name)) return true;
      if (SYSTEM_PATH.test(name) || NAMING_STYLE.test(name) || (isCompound(name) && BUILT_IN_TASKS.has(name)))
        return true;
      // A class that is only made or raised, as `WebSocket` is, or a method that is only called.
      const lines = [...((loss as NameLoss | undefined)?.homes.values() ?? [])].flat();
      const isCall = (line: string): boolean =>
        [`new ${name}`, `raise ${name}`, `.${name}(`].some((call) => line.includes(call));
      if (lines.length > 0 && lines.every(isCall) && !wasDefined(claim.target, loss)) return true;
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
      const isTrusted = !speaksOfMuchElse(file) && !filesOf(each).every(isOfATool);
      const isInCode = !filesOf(each).every((path) => DRIVES_OTHER_PROGRAMS.test(path));
      // An image or a path that only a script or a workflow passed on.
      if (target.sort === 'label') return target.name.includes('/') && !isInCode;
      return (
        (target.sort === 'symbol' || target.sort === 'module') &&
        !(isClear && isTrusted && isInCode) &&
        !wasDefined(target, each.loss, { bindings: isTrusted && (isInCode || isInCodeSpan) && isCompound(target.name) })
      );
    },
  },
  {
    id: 'teaches-a-library',
    reason: 'The code has few of the names in this text, so it teaches a library or another project.',
    effect: 'silence',
    only: ['name'],
    example: `Use X with ${[...'abcdefgh'].map((letter) => `\`${letter}Hook\``).join(', ')}.`,
    applies: ({ claim: { file, target }, snapshot, loss }) =>
      (file.role !== undefined || (target.sort === 'symbol' && !wasDefined(target, loss, { bindings: true }))) &&
      snapshot.memo(`names of ${file.path}\0${file.text}`, () => hasMostlyOtherNames(file, snapshot)),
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
      !wasDefined(each.claim.target, each.loss, { bindings: true }),
  },
];

const filesOf = ({ loss }: Case<Mention>): string[] => [...((loss as NameLoss | undefined)?.homes.keys() ?? [])];

function hasMostlyOtherNames(file: Text, snapshot: Snapshot): boolean {
  const clear = mentionsIn(file).filter(({ sort, name }) => sort === 'symbol' && isCompound(name));
  const all = [...new Map(clear.map((each) => [each.name, each])).values()];
  const sample = all.filter((_, at) => at % Math.ceil(all.length / SAMPLE.most) === 0);
  if (sample.length < SAMPLE.least) return false;
  searchFor(snapshot, sample);
  return sample.filter((name) => survives(snapshot, name)).length * 2 < sample.length;
}
