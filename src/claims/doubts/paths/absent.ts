// Why a path may be absent from a snapshot although the text is right.
import { says } from '../../../language/cues.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { isPlaceholder } from '../../../language/placeholders.js';
import { hasFileExtension, isHandWritten, isSource } from '../../../text/file-kinds.js';
import { isForeign, isPersonal, isTest, mayBeOutput } from '../../../text/file-roles.js';
import { folderOf, inFolder, joinPath, nameOf, upFrom } from '../../../text/paths.js';
import { bareOf } from '../../../texts/path-words.js';
import { isLink, type PathMention } from '../../kinds/path/mentions.js';
import { candidatesOf, isNamed, madeFromTemplates, whyUnseen } from '../../kinds/path/places.js';
import { survey } from '../../kinds/path/survey.js';
import { type Case, type Doubt, wordingOf } from '../doubt.js';
import { hasSign } from './signs.js';

/** So many paths that lead nowhere, if they are most of a file's, show that it describes another tree. */
const FEW = 5;
/** Each is settled by a change that takes the path away. */
const UNTIL_LOST = { effect: 'silence', givenLoss: 'nothing', only: ['path', 'script'] } as const;

export const OF_ABSENT_PATHS: readonly Doubt<PathMention>[] = [
  {
    id: 'outside-the-repository',
    reason: 'It leads out of the repository, or runs in a folder that is not in it.',
    ...UNTIL_LOST,
    example: 'See [the stock](../warehouse/stock.md).',
    applies({ claim: { file, target }, snapshot }) {
      const entered = target.cds?.at(-1);
      const leaves = joinPath(folderOf(file.path), target.path.replace(/^\//, '')) === undefined;
      return leaves || (entered !== undefined && !isNamed(snapshot, nameOf(entered.replace(/\/$/, ''))));
    },
  },
  {
    id: 'made-by-a-tool',
    reason: 'A tool or each user makes it.',
    ...UNTIL_LOST,
    example: 'Open `src/dist/shop.js`.',
    applies({ claim: { target }, snapshot }) {
      const bare = bareOf(target.path);
      const isMade = (each: string): boolean => mayBeOutput(nameOf(each)) || isPersonal(nameOf(each));
      if (upFrom(bare).some((each) => isMade(each) && !isNamed(snapshot, each))) return true;
      return madeFromTemplates(snapshot).some((each) => `/${each}`.endsWith(`/${bare}`));
    },
  },
  {
    id: 'placeholder',
    reason: 'It reads as a placeholder.',
    ...UNTIL_LOST,
    example: 'Edit `src/cart/MyThing.ts`.',
    applies({ claim: { target }, snapshot }) {
      const bare = bareOf(target.path);
      // `[Dashboard](link)`, `[the run](RUN_URL)`
      if (target.form === 'link' && !/[./]/.test(target.path) && !/^LICEN[CS]E/.test(bare)) return true;
      // `tests/plugins/<plugin-name>/` tells where such a folder would go.
      if (/(?:^\{|<)\w[^,]*$/.test(target.pattern ?? '')) return true;
      if (/(?:^|\/)\[[^/.]+\]\//.test(`${bare}/`) && !/(?:^|\/)(?:app|pages|routes|api)\//.test(bare)) return true;
      const knownPart = upFrom(folderOf(bare)).find((folder) => isNamed(snapshot, folder)) ?? '';
      return isPlaceholder(bare.slice(knownPart.length));
    },
  },
  {
    id: 'in-a-recipe',
    reason: 'It stands in the steps for adding something, and may be the file to add.',
    ...UNTIL_LOST,
    example: '## Adding a new tax\n\n1. Rates: X',
    applies({ claim }) {
      const { sentence, passage } = wordingOf(claim);
      const heading = passage?.headings[0]?.prose.slice(0, 200) ?? '';
      return !claim.isLink && claim.target.form !== 'script' && says(`${heading}\n${sentence.before}`, '<recipe>');
    },
  },
  {
    id: 'unseen-by-git',
    reason: 'Git does not look there.',
    ...UNTIL_LOST,
    example: 'Orders are in `src/cart/orders.db`, which .gitignore lists.',
    applies(each) {
      const why = each.verdict.status === 'missing' ? whyNotSeen(each) : undefined;
      return why && `Not found, but ${why}.`;
    },
  },
  {
    id: 'another-tree',
    reason: 'Most paths of this file lead nowhere, so it may be a plan, or describe another tree.',
    ...UNTIL_LOST,
    example: 'The parts are X, `src/a1.ts`, `src/a2.ts`, `src/a3.ts`, `src/a4.ts` and `src/a5.ts`.',
    applies({ claim: { file, isLink, target }, snapshot }) {
      const { isTrueToTree, lacking } = survey(snapshot, file);
      return !isLink && target.form !== 'tree' && !isTrueToTree && lacking > FEW;
    },
  },
  {
    id: 'known-to-the-code',
    reason: 'The code names it, so it may be a file that the product writes, or that its users keep.',
    effect: 'silence',
    only: ['path'],
    example: 'Settings are read from `src/cart/.shopkit/config.json`.',
    applies: (each) => (each.loss !== undefined || hasSign(each)) && isKnownToTheCode(each),
  },
];

/** Whether the path is of data or of a hidden folder, and one source file holds its last name and that folder's. */
function isKnownToTheCode({ claim: { target }, snapshot, loss, change }: Case<PathMention>): boolean {
  const path = bareOf(target.path);
  const hidden = path.split('/').find((name) => /^\.(?!github$)\w/.test(name));
  const isData = hasFileExtension(path) && !isHandWritten(path);
  if (isLink(target) || target.form === 'script' || loss?.replacement || !(hidden || isData)) return false;
  // No product writes a folder of source code.
  if (loss?.path !== undefined && change?.parents[0].some(loss.path, isSource)) return false;
  const names = [hidden ?? nameOf(folderOf(path)), nameOf(path)];
  const files =
    snapshot.mayHold([nameOf(path)], [])?.filter((file) => isSource(file) && !isTest(file) && !isForeign(file)) ?? [];
  snapshot.preload(files);
  return files.some((file) => names.every((name) => snapshot.text(file)?.includes(name)));
}

function whyNotSeen({ claim: { file, target }, snapshot }: Case<PathMention>): string | undefined {
  const why = (path: string): string | undefined =>
    whyUnseen(snapshot, path) ?? (hasFileExtension(target.path) ? undefined : whyUnseen(snapshot, `${path}/x`));
  const firstAmong = (paths: readonly string[]): string | undefined =>
    paths.reduce<string | undefined>((reason, each) => reason ?? why(each), undefined);
  return (
    firstAmong(candidatesOf(file, target).map(({ path }) => path)) ??
    // The text may speak of any package, with a .gitignore of its own.
    snapshot.memo(`unseen in a package ${target.path}`, () =>
      firstAmong(ignoreFilesIn(snapshot).map((ignores) => inFolder(folderOf(ignores), bareOf(target.path)))),
    )
  );
}

function ignoreFilesIn(snapshot: Snapshot): readonly string[] {
  return snapshot.memo(ignoreFilesIn, () => {
    const files = snapshot.named('.gitignore');
    snapshot.preload(files);
    return files;
  });
}
