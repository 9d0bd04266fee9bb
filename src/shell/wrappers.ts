// Programs that only start another one.
import { readArguments } from './arguments.js';
import { sliceWord, type Word } from './word.js';

interface Wrapper {
  /** The flags that take a value, separated by spaces. */
  valued?: string;
  /** Operands before the command: a duration, a container's name. */
  skips?: number;
  /** The flag whose value is the folder in which the command starts. */
  folder?: string;
  /** The command runs in a container or on another machine. */
  isRemote?: boolean;
  /** The command starts only after `--`. */
  needsDashes?: boolean;
  /** Its first operand is a Compose service. */
  namesService?: boolean;
}

const NPX = { valued: '-p --package --cache --registry' };
const UV =
  '--with --with-editable --with-requirements --from --python -p --group --only-group --no-group --extra --package --project --env-file';
const CONTAINER = {
  valued:
    '-e --env --env-file -u --user -w --workdir -v --volume -p --publish --name --network --platform --entrypoint',
  skips: 1,
  isRemote: true,
};
const SERVICE = { ...CONTAINER, namesService: true };

/** By the words that start them. */
const WRAPPERS = new Map<string, Wrapper>(
  Object.entries({
    sudo: { valued: '-u -g' },
    env: { valued: '-u', folder: '-C' },
    command: {},
    exec: {},
    nohup: {},
    nice: { valued: '-n' },
    timeout: { valued: '-s -k --signal', skips: 1 },
    watch: { valued: '-n' },
    'xvfb-run': { valued: '-s -n' },
    'cross-env': {},
    corepack: {},
    npx: NPX,
    pnpx: NPX,
    bunx: NPX,
    'bun x': NPX,
    'npm exec': NPX,
    'pnpm exec': {},
    'pnpm dlx': NPX,
    'yarn exec': {},
    'yarn dlx': NPX,
    uvx: { valued: UV },
    'uv run': { valued: UV, folder: '--directory' },
    'uv tool run': { valued: UV },
    'poetry run': {},
    'pdm run': {},
    'pipenv run': {},
    'pipx run': { valued: '--spec' },
    'python -m': {},
    'python3 -m': {},
    'bundle exec': {},
    'direnv exec': { skips: 1 },
    'nix develop -c': {},
    'nix develop --command': {},
    'mise exec': { needsDashes: true },
    'mise x': { needsDashes: true },
    dotenv: { needsDashes: true },
    'dotenvx run': { needsDashes: true },
    'doppler run': { needsDashes: true },
    'op run': { needsDashes: true },
    ssh: { valued: '-i -p -o -l', skips: 1, isRemote: true },
    'kubectl exec': { needsDashes: true, isRemote: true },
    'docker exec': CONTAINER,
    'docker run': CONTAINER,
    'docker compose exec': SERVICE,
    'docker compose run': SERVICE,
    'docker-compose exec': SERVICE,
    'docker-compose run': SERVICE,
    'podman exec': CONTAINER,
    'podman run': CONTAINER,
  }),
);

/** Task runners that are installed as dependencies, and so started as `pnpm turbo …`. */
const THROUGH_A_PACKAGE_MANAGER = /^(?:pnpm|yarn|bun)(?: run)? (?:turbo|nx)$/;

export interface Unwrapped {
  words: readonly Word[];
  folders: Word[];
  isRemote: boolean;
  service?: Word;
}

/** The command within its wrappers. `words` is as given where there is none, or where it wraps nothing. */
export function unwrap(given: readonly Word[]): Unwrapped {
  const result: Unwrapped = { words: given, folders: [], isRemote: false };
  for (let depth = 0; depth < 8; depth++) {
    const { words } = result;
    const phrases = [3, 2, 1].map((length) => words.slice(0, length).map(({ text }) => text));
    const viaManager = phrases.find((phrase) => THROUGH_A_PACKAGE_MANAGER.test(phrase.join(' ')));
    if (viaManager) return { ...result, words: words.slice(viaManager.length - 1) };
    const phrase = phrases.find((each) => WRAPPERS.has(each.join(' '))) ?? [];
    const wrapper = WRAPPERS.get(phrase.join(' '));
    const inner = wrapper && within(wrapper, words.slice(phrase.length));
    if (!inner) break;
    result.words = inner.words;
    result.folders.push(...inner.folders);
    result.isRemote ||= inner.isRemote;
    result.service ??= inner.service;
  }
  return result;
}

function within(wrapper: Wrapper, args: readonly Word[]): Unwrapped | undefined {
  const { skips = 0, folder = '', isRemote = false } = wrapper;
  const valued = [...(wrapper.valued?.split(' ') ?? []), folder];
  const read = readArguments(args, { valued, stopAfter: wrapper.needsDashes ? Infinity : skips + 1 });
  const command = [...(wrapper.needsDashes ? [] : read.operands.slice(skips)), ...read.rest];
  const start = command.findIndex(({ text }) => !/^\w+=/.test(text));
  const [program, ...rest] = start < 0 ? [] : command.slice(start);
  if (!program) return undefined;
  // `npx turbo@latest`
  const version = program.text.indexOf('@', 1);
  return {
    words: [version < 0 ? program : sliceWord(program, 0, version), ...rest],
    folders: read.values(folder),
    isRemote,
    service: wrapper.namesService ? read.operands[0] : undefined,
  };
}
