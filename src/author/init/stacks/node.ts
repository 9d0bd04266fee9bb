import { isManagerName, type ManagerName, packageManagersAt } from '../../../runners/node/package-manager.js';
import { isWorkspaceRoot } from '../../../runners/node/workspaces.js';
import { asRecord, asStrings, valueAt } from '../../../text/json.js';
import { joinPath } from '../../../text/paths.js';
import { callsAt } from '../ci.js';
import { code } from '../phrasing.js';
import { type FolderView, type Stack, textAt } from '../stack.js';

const EXECS = { npm: 'npx', pnpm: 'pnpm exec', yarn: 'yarn', bun: 'bunx' };
/** Files that show a folder to be installed by itself. A `packageManager` field does not: members often repeat it. */
const OWN_INSTALL = [
  'package-lock.json',
  'pnpm-lock.yaml',
  'pnpm-workspace.yaml',
  'yarn.lock',
  'bun.lock',
  'bun.lockb',
];

export const node: Stack = {
  manifests: ['package.json'],
  sources: /\.(?:[cm]?[jt]sx?|vue|svelte)$/,
  survey(view) {
    const { snapshot, folder, path, has, text, data, above } = view;
    const manifest = data('package.json');
    const manager = managerOf(view);
    const isWorkspace = (each: FolderView): boolean => isWorkspaceRoot(snapshot, each.folder);
    const dependencies = { ...asRecord(manifest.dependencies), ...asRecord(manifest.devDependencies) };
    // A bare `{ "type": "module" }` only marks a folder's format.
    if (!manifest.name && !manifest.scripts && Object.keys(dependencies).length === 0 && !isWorkspace(view))
      return undefined;
    const exec = EXECS[manager];
    const hasTests = (): boolean => snapshot.files(folder).some((file) => /\.(?:test|spec)\.[cm]?[jt]sx?$/.test(file));
    const nxTarget = (name: string): string | undefined =>
      text('nx.json').includes(`"${name}"`) ? `${exec} nx run-many -t ${name}` : undefined;
    const isOneProgram = has('tsconfig.json') && !data('tsconfig.json').references && !isWorkspace(view);
    return {
      language: snapshot.files(folder).some((file) => /\.tsx?$/.test(file)) ? 'TypeScript' : 'JavaScript',
      name: textAt(manifest, 'name'),
      description: textAt(manifest, 'description'),
      isMember: !has(...OWN_INSTALL) && above().some(isWorkspace),
      launchers: { [manager]: `${manager} run` },
      commands: {
        install: `${manager} install`,
        build: nxTarget('build'),
        test: nxTarget('test') ?? (hasTests() ? testerFor(dependencies, manager) : undefined),
        lint: nxTarget('lint'),
        typecheck: isOneProgram && 'typescript' in dependencies ? `${exec} tsc --noEmit` : undefined,
      },
      fewerTests: (test, body) =>
        /^(?:\w+=\S+ )*(?:vitest|jest)\b[^&|;]*$/.test(body)
          ? `For one test file, add its path${test.startsWith('npm ') && !test.includes(' -- ') ? ' after `--`' : ''} to ${code(test)}.`
          : undefined,
      conventions: [
        ...importConventions(view),
        ...(/^catalogs?:/m.test(text('pnpm-workspace.yaml'))
          ? [
              `Shared dependency versions are in the catalog of ${code(path('pnpm-workspace.yaml'))}; packages name them as \`catalog:\`.`,
            ]
          : []),
      ],
      installer: manager === 'npm' ? undefined : { add: `${manager} add`, insteadOf: 'npm' },
    };
  },
};

function testerFor(dependencies: Record<string, unknown>, manager: ManagerName): string | undefined {
  if ('vitest' in dependencies) return `${EXECS[manager]} vitest run`;
  if ('jest' in dependencies) return `${EXECS[manager]} jest`;
  return manager === 'bun' ? 'bun test' : undefined;
}

/** The words that start a dependency's program. */
export function execFor(view: FolderView): string {
  return EXECS[managerOf(view)];
}

/**
 * With several lockfiles or none, CI decides. Failing that, any lockfile outranks npm's, which is often committed by
 * accident. With none, bun's config or types show bun.
 */
function managerOf(view: FolderView): ManagerName {
  const { snapshot, folder, has, data } = view;
  const shown = packageManagersAt(snapshot, folder).map(({ name }) => name);
  const inCi = shown.length === 1 ? undefined : installerInCi(view);
  if (inCi && (shown.length === 0 || shown.includes(inCi))) return inCi;
  const usesBun = has('bunfig.toml') || valueAt(data('package.json'), ['devDependencies', '@types/bun']);
  return shown.find((name) => name !== 'npm') ?? shown[0] ?? (usesBun ? 'bun' : 'npm');
}

/** The one manager with which CI installs this folder, or else the nearest above. `npm install -g pnpm` does not count. */
function installerInCi({ snapshot, upward }: FolderView): ManagerName | undefined {
  const installersAt = ({ folder }: FolderView): ManagerName[] =>
    callsAt(snapshot, folder)
      .map((call) => /^(\w+) install(?: -\S+)*$/.exec(call)?.[1] ?? '')
      .filter(isManagerName);
  const [first, ...others] =
    upward()
      .map(installersAt)
      .find((names) => names.length > 0) ?? [];
  return others.every((name) => name === first) ? first : undefined;
}

function importConventions({ snapshot, folder, data }: FolderView): string[] {
  const options = asRecord(data('tsconfig.json').compilerOptions);
  const conventions: string[] = [];
  const isNodeEsm = /^node(?:next|\d+)$/i.test(textAt(options, 'moduleResolution') ?? textAt(options, 'module') ?? '');
  const takesTs = options.allowImportingTsExtensions || options.rewriteRelativeImportExtensions;
  if (isNodeEsm && data('package.json').type === 'module')
    conventions.push(
      takesTs
        ? "Relative imports need the file's extension."
        : 'Relative imports end in `.js`, also those of TypeScript files.',
    );
  const alias = ['@/*', '~/*'].find((name) => valueAt(options, ['paths', name]));
  const [target] = asStrings(alias && valueAt(options, ['paths', alias]));
  const real = target && joinPath(folder, `${textAt(options, 'baseUrl') ?? '.'}/${target.replace(/\*$/, '')}`);
  if (alias && real && snapshot.kind(real) === 'folder')
    conventions.push(`Import from ${code(`${real}/`)} with the alias ${code(alias.slice(0, -1))}.`);
  return conventions;
}
