// The Commands section: the root's, those that CI runs first, and then those of the larger projects in subfolders.
import { groupedBy } from '../../text/groups.js';
import { type Command, fromRoot } from './commands.js';
import { code, codeList } from './phrasing.js';
import { commandFor, type Project } from './projects.js';
import { type Purpose, PURPOSES } from './purposes.js';

/** A list, and the line that leads into it. */
export interface Block {
  lead?: string;
  items: string[];
}

/** How many subfolders get a block: beside a root that has commands of its own, and where the root has none. */
const MOST_FOLDERS = { besideRoot: 3, alone: 6 };
/** A project with a smaller share of the files is left to the map, unless it has the tests or build that the root lacks. */
const SMALLEST = 0.02;
const ESSENTIAL: Purpose[] = ['install', 'build', 'test'];
const USUAL: Purpose[] = [...ESSENTIAL, 'lint', 'typecheck', 'format', 'dev'];

/** `typed` are lines that the user gave. */
export function commandBlocks([root, ...others]: readonly [Project, ...Project[]], typed: readonly string[]): Block[] {
  // A new migration needs a name, so that command stands with the rule about migrations.
  const commands = root.commands.filter(({ purpose }) => purpose !== 'migration');
  const byCi = groupedBy(commands, ({ inCi }) => inCi);
  const [inCi, rest] = [linesFor('', byCi.get(true) ?? []), linesFor('', byCi.get(false) ?? [])];
  const own: Block[] = [
    { lead: 'CI runs these:', items: inCi },
    {
      lead: inCi.length > 0 ? 'Also:' : undefined,
      items: [...rest, ...typed, ...fewerTests(root), ...(mainCommandOf(root) === '' ? [] : memberLine(others))],
    },
  ];
  return [...own, ...subfolderBlocks(root, others)];
}

/** A line for each purpose. */
function linesFor(folder: string, commands: readonly Command[]): string[] {
  return [...groupedBy(commands, labelOf)].map(([label, alike]) => {
    const runs = alike.map(({ run }) => fromRoot(folder, run));
    return `${label}: ${codeList(runs, runs.length)}`;
  });
}

function labelOf({ purpose, run, body }: Command): string {
  if (purpose) return PURPOSES[purpose].label;
  const isLinter = /^(?:\S+ )?(?:prettier|eslint|tsc)\b[^&;]*$/.test(body);
  return /(?<![a-z])(?:py)?tests?(?![a-z])/.test(run) && !isLinter ? 'More tests' : 'More checks';
}

function fewerTests(project: Project): string[] {
  const test = commandFor(project, 'test');
  const advice = test && project.toolchains[0]?.fewerTests?.(test.run, test.body);
  return advice ? [advice] : [];
}

function memberLine(projects: readonly Project[]): string[] {
  const tested = projects.filter((project) => project.isMember && commandFor(project, 'test'));
  const [first] = tested;
  const test = first && commandFor(first, 'test');
  return test && tested.length > 1
    ? [`Test one package from its folder: ${code(fromRoot(first.folder, test.run))}`]
    : [];
}

/** Its test command, or else its build; empty when it has neither. */
function mainCommandOf(project: Project): string {
  return (commandFor(project, 'test') ?? commandFor(project, 'build'))?.run ?? '';
}

/** Projects that are tested in the same way share one block. */
function subfolderBlocks(root: Project, others: readonly Project[]): Block[] {
  const isRootBare = mainCommandOf(root) === '';
  const purposes = commandFor(root, 'test') ? ESSENTIAL : USUAL;
  const isMinor = ({ size }: Project): boolean => size < root.size * SMALLEST;
  const standalone = others.filter((project) =>
    mainCommandOf(project) === ''
      ? isRootBare && !project.isMember && !isMinor(project)
      : isRootBare || !project.isMember,
  );
  const kinds = [...groupedBy(standalone, (project) => mainCommandOf(project) || project.folder).values()].filter(
    ([largest]) => isRootBare || !isMinor(largest),
  );
  return kinds.slice(0, MOST_FOLDERS[isRootBare ? 'alone' : 'besideRoot']).map(([first, ...alike]) => {
    const isInstalled = first.isMember && commandFor(root, 'install') !== undefined;
    const isShared = ({ run }: Command): boolean =>
      alike.filter(({ commands }) => commands.some((other) => other.run === run)).length * 2 >= alike.length;
    const shown = first.commands.filter(
      (command) =>
        command.purpose &&
        purposes.includes(command.purpose) &&
        !(isInstalled && command.purpose === 'install') &&
        isShared(command),
    );
    const same = alike.filter(({ commands }) => shown.every(({ run }) => commands.some((other) => other.run === run)));
    const folders = same.map(({ folder }) => `${folder}/`);
    const likewise = folders.length > 0 ? `, and likewise for ${codeList(folders, 6)}` : '';
    return {
      lead: `For ${code(`${first.folder}/`)}${likewise}:`,
      items: linesFor(first.folder, shown),
    };
  });
}
