// The text shows a pattern with the thing, in sample code or in a rule for naming, and the pattern outlives it.
import { NAMING_STYLE } from '../../language/common-names.js';
import { says } from '../../language/cues.js';
import { isInSkill } from '../../text/file-roles.js';
import { lineAround, splitLines } from '../../text/lines.js';
import { defines, wasDefined } from '../kinds/name/definitions.js';
import type { Mention } from '../kinds/name/name.js';
import { type Case, type Doubt, wordingOf } from './doubt.js';

export const OF_SAMPLES: readonly Doubt[] = [
  {
    id: 'model-of-naming',
    reason: 'It shows how to name things, and does so whether or not it is there.',
    effect: 'silence',
    only: ['name', 'path', 'callable'],
    example: 'Helpers are in `camelCase`: X',
    applies: (each) => !each.claim.isLink && !each.loss?.replacement?.isCertain && isModelOfNaming(each),
  },
  {
    id: 'sample-code',
    reason: 'It stands in sample code, which still makes its point without it.',
    effect: 'silence',
    only: ['name', 'setting'],
    example: '```ts\nshow(X);\n```',
    applies(each) {
      const { kind, claim, loss } = each as Case<Mention>;
      const { passage, moods } = wordingOf(claim);
      const sample = passage?.node.type === 'code' ? passage.node : undefined;
      if (sample && isVariableOf(sample.value, claim.subject)) return true;
      if (sample && COMMIT_MESSAGE.test(lineAround(claim.file.text, claim.span).before)) return true;
      if (sample && SOURCE_LANGUAGE.test(sample.lang ?? '')) {
        // The instructions' own sample no longer runs without what the project defined, unless it defines that itself.
        const isOwn = kind === 'name' && !claim.file.role && !isInSkill(claim.file.path) && !moods.has('example');
        const isNeeded = (): boolean =>
          wasDefined(claim.target, loss) && !defines(splitLines(sample.value), claim.target);
        return !(isOwn && (claim.target.sort === 'import' || claim.target.sort === 'label' || isNeeded()));
      }
      const { start, end } = claim.context ?? claim.span;
      const code = claim.file.text.slice(start, end);
      return kind === 'name' && (moods.has('example') || code.endsWith(';`')) && /\s/.test(code);
    },
  },
];

const COMMIT_MESSAGE = /(?:^|["'])(?:feat|fix|refactor|chore|perf)(?:\([\w/-]+\))?!?: /;

/** The tag of a block of source code, as opposed to a shell's, a tree's or a config file's. */
const SOURCE_LANGUAGE =
  /^(?:[jt]sx?|(?:java|type)script|py(?:thon)?|rb|ruby|go|rs|rust|java|kotlin|swift|dart|php|c|cpp|cs(?:harp)?|vue|svelte|elixir|scala|lua)$/i;

/** Whether the sample's lines compute with the name. A line of settings, `name = 3`, does not. */
function isVariableOf(sample: string, name: string): boolean {
  const computations = sample.match(
    /^[ \t]*(?:(?:const|let|va[lr]) )?[a-z]\w* :?= (?!true|false)[A-Za-z]\w*(?=[ .(]).*/gm,
  );
  return (
    /^[a-z]/.test(name) && (computations ?? []).some((line) => line.split(/[.(]/, 1)[0]?.split(/\W+/).includes(name))
  );
}

function isModelOfNaming({ kind, claim }: Case): boolean {
  const { before } = lineAround(claim.file.text, claim.span);
  // "`camelCase`: X", with nothing between the two but other names.
  const [, style = ''] = /\b([\w-]+case)`?[^\w`]*(?:`[^`]*`[^\w`]*){0,4}`?$/i.exec(before.slice(-200)) ?? [];
  if (NAMING_STYLE.test(style)) return true;
  const { moods, sentence, passage } = wordingOf(claim);
  const isOnNaming = says(passage?.headings[0]?.prose ?? '', '^[\\W\\d]*<namingTitle>\\W*$');
  const namesStyle = sentence.before.split(/[^\w-]+/).some((word) => NAMING_STYLE.test(word));
  if (moods.has('example') && (namesStyle || isOnNaming)) return true;
  return kind === 'name' ? /^My[A-Z]|Xxx/.test(claim.subject) : isOnNaming && !claim.subject.includes('/');
}
