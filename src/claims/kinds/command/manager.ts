// The claim that a command uses the repository's package manager.
import { isPythonManager, managersLike, type PackageManager } from '../../../runners/package-managers.js';
import type { Snapshot } from '../../../repo/snapshot/snapshot.js';
import { packageWithoutManager } from '../../../runners/node/package-manager.js';
import { destinationOf } from '../../../runners/places.js';
import { taskCallsOf } from '../../../runners/resolve.js';
import { folderOf } from '../../../text/paths.js';
import { capitalised } from '../../../text/wording.js';
import type { Claim, ClaimKind } from '../../claim.js';
import { claimOn, type PlacedCall, placedCallsIn, wordsOf } from './find.js';

const MANAGERS = ['npm', 'pnpm', 'yarn', 'bun', 'uv', 'poetry', 'pdm', 'pipenv'];
const NAMES_A_MANAGER = new RegExp(`\\b(?:${MANAGERS.join('|')})\\b`);
const INSTALLS = /^(?:install|i|ci|sync|lock|add|remove|rm|uninstall|update|upgrade|up)$/;
const ELSEWHERE = /^(?:-g$|--global$|--location=global$|--prefix|--cwd|--dir|--project|--script|--no-project|-C)/;

export const managerClaims: ClaimKind<PlacedCall> = {
  id: 'manager',
  find: (file, snapshot) =>
    placedCallsIn(file, NAMES_A_MANAGER).flatMap((placed) =>
      MANAGERS.flatMap((name) => {
        const [program, command, ...rest] = wordsOf(placed.call, name);
        if (!program || [command, ...rest].some((word) => ELSEWHERE.test(word?.text ?? ''))) return [];
        const installs = command
          ? INSTALLS.test(command.text)
          : name === 'yarn' && file.text[program.start - 1] !== '`';
        if (!installs && command?.text !== 'run' && taskCallsOf(snapshot, placed.call, placed.place).length === 0)
          return [];
        // Any of Node's runs a script, but pnpm and yarn refuse to where another is declared.
        const isHarmful = installs || /^(?:pnpm|yarn|poetry|pipenv)$/.test(name);
        const words = file.text.slice(program.start, (command ?? program).end);
        return { ...claimOn(file, program, placed), words, clarity: isHarmful ? undefined : 'unclear' } as const;
      }),
    ),
  resolve(claim, snapshot) {
    const own = managersFor(claim, snapshot).find(({ name }) => name === claim.subject);
    if (own || !managerInstead(claim, snapshot)) return { status: 'found', file: own?.file };
    const free = isPythonManager(claim.subject) ? undefined : packageWithoutManager(snapshot);
    return free
      ? { status: 'unknown', reason: `It may be meant for ${free}, which has no lockfile.` }
      : { status: 'missing' };
  },
  loss(claim, { snapshot, parents }) {
    const right = managerInstead(claim, snapshot);
    if (!right || !parents.every((parent) => managersFor(claim, parent).some(({ name }) => name === claim.subject)))
      return undefined;
    return {
      explain: ({ did }) => ({
        message: `${capitalised(did('replace'))} ${claim.subject} with ${right.name}: ${signOf(right)}.`,
        hint: `Use ${right.name} here.`,
      }),
    };
  },
  explain(claim, snapshot) {
    const right = managerInstead(claim, snapshot);
    return { message: `This uses ${claim.subject}, but ${right && signOf(right)}.`, hint: `Use ${right?.name} here.` };
  },
};

const signOf = ({ name, file, isDeclared }: PackageManager): string =>
  isDeclared ? `${file} declares ${name}` : `${file} is ${name}'s`;

/** Those of the folder in which the command runs, and of the packages that the words around it point to. */
function managersFor({ subject, target: { call, place } }: Claim<PlacedCall>, snapshot: Snapshot): PackageManager[] {
  const from = (starts: readonly string[]): PackageManager[] => {
    const { folders, lostAt } = destinationOf(snapshot, starts, call);
    return lostAt ? [] : folders.flatMap((folder) => managersLike(subject, snapshot, folder));
  };
  const manifest = isPythonManager(subject) ? 'pyproject.toml' : 'package.json';
  const homes = snapshot.memo(`homes of ${manifest}`, () => snapshot.named(manifest).map(folderOf));
  const near = from(place.starts);
  return near.length > 0 ? [...near, ...from(place.pointedAmong?.(homes) ?? [])] : [];
}

export function managerInstead(claim: Claim<PlacedCall>, snapshot: Snapshot): PackageManager | undefined {
  const managers = managersFor(claim, snapshot);
  return managers.some(({ name }) => name === claim.subject) ? undefined : managers[0];
}
