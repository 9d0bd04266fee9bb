// The claim that a manifest has what an option names: `uv sync --extra docs`, `cargo test --features xml`.
import { type Choice, CHOICES, EXTRA } from '../../../manifests/choices.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { destinationOf } from '../../../runners/places.js';
import { readArguments } from '../../../shell/arguments.js';
import { sliceWord, type Word } from '../../../shell/word.js';
import { isForeign } from '../../../text/file-roles.js';
import { folderOf, nameOf, upFrom } from '../../../text/paths.js';
import { capitalised } from '../../../text/wording.js';
import type { ClaimKind, Verdict } from '../../claim.js';
import { claimOn, type PlacedCall, placedCallsIn, wordsOf } from './find.js';

interface Option extends PlacedCall {
  choice: Choice;
}

const HINT = 'Correct the command or delete it.';
/** Python takes these marks for one, and Cargo and Maven differ too seldom to matter. */
const keyOf = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, '-');

export const optionClaims: ClaimKind<Option> = {
  id: 'option',
  find: (file) =>
    placedCallsIn(file, /\b(?:uv|poetry|pip|cargo|mvnw?)\b/).flatMap((placed) =>
      CHOICES.flatMap((choice) =>
        chosenBy(placed, choice).map((name) => ({
          ...claimOn(file, name, { ...placed, choice }),
          identity: `${choice.noun} ${name.text}`,
          clarity: choice.mayBeInherited ? 'unclear' : undefined,
        })),
      ),
    ),
  resolve: ({ subject, target }, snapshot) => verdictOn(snapshot, target, subject),
  loss({ subject, target }, { snapshot, parents, paths }) {
    const { noun, manifest } = target.choice;
    if (![...paths.keys()].some((path) => nameOf(path) === manifest)) return undefined;
    const before = parents.map((parent) => verdictOn(parent, target, subject));
    if (verdictOn(snapshot, target, subject).status !== 'missing' || before.some(({ status }) => status !== 'found'))
      return undefined;
    return {
      explain: ({ did }) => ({
        message: `${capitalised(did('remove'))} the ${noun} "${subject}" from ${before[0]?.file}.`,
        hint: hintFor(snapshot, target, subject),
      }),
    };
  },
  explain: ({ subject, target }, snapshot) => ({
    message: `No ${target.choice.manifest} has the ${target.choice.noun} "${subject}".`,
    hint: hintFor(snapshot, target, subject),
  }),
};

function chosenBy({ call }: PlacedCall, choice: Choice): Word[] {
  const lists = Object.entries(choice.flags).flatMap(([program, [commands, flags]]) => {
    const read = readArguments(wordsOf(call, program).slice(1), { valued: flags.split(' ') });
    const command = read.operands.find(({ text }) => !text.startsWith('+'))?.text ?? '';
    return commands === '' || commands.split(' ').includes(command) ? read.values(...flags.split(' ')) : [];
  });
  // `pip install -e ".[dev,docs]"`
  const own = choice === EXTRA ? wordsOf(call, 'pip').concat(wordsOf(call, 'uv')) : [];
  lists.push(
    ...own.filter(({ text }) => /^\.\[.+\]$/.test(text)).map((word) => sliceWord(word, 2, word.text.length - 1)),
  );
  // `serde/derive` is a feature of a dependency.
  return lists
    .filter(({ isLiteral, text }) => isLiteral && !/[<{[]|\.\./.test(text))
    .flatMap((list) =>
      Array.from(list.text.matchAll(/(?<![^ ,!])\w[\w.-]*(?![^ ,])/g), (name) =>
        sliceWord(list, name.index, name.index + name[0].length),
      ),
    );
}

/** Any package's manifest will do, since a workspace passes the option on, and a text seldom says where it is run. */
function verdictOn(snapshot: Snapshot, { choice, call, place }: Option, name: string): Verdict {
  const manifests = snapshot.memo(choice, () => {
    const files = snapshot.named(choice.manifest).filter((file) => !isForeign(file));
    snapshot.preload(files);
    return files.map((file) => ({ file, names: choice.namesIn(snapshot.text(file) ?? '')?.map(keyOf) }));
  });
  const { file } = manifests.find(({ names }) => names?.includes(keyOf(name))) ?? {};
  if (file !== undefined) return { status: 'found', file };
  const around = destinationOf(snapshot, place.starts, call).folders.flatMap(upFrom);
  const near = manifests.filter((each) => around.includes(folderOf(each.file)));
  const deciding = near.length > 0 || around.length === 0 ? near : manifests;
  return deciding.length > 0 && deciding.every(({ names }) => names)
    ? { status: 'missing' }
    : { status: 'unknown', reason: `No ${choice.manifest} settles it.` };
}

function hintFor(snapshot: Snapshot, option: Option, name: string): string {
  const others = CHOICES.filter(({ manifest }) => manifest === option.choice.manifest);
  const other = others.find((choice) => verdictOn(snapshot, { ...option, choice }, name).status === 'found');
  return other ? `Use the flag for the ${other.noun} of that name.` : HINT;
}
