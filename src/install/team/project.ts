// The package.json through which teammates get agents-guard, and the package manager that installs it.
import { Snapshot } from '../../repo/snapshot/snapshot.js';
import { type ManagerName, packageManagersAt } from '../../runners/node/package-manager.js';
import { declarationIn } from '../../runners/node/workspaces.js';
import { asRecord, isRecord, parseJson } from '../../text/json.js';
import { inFolder, upFrom } from '../../text/paths.js';
import { huskyProject } from '../managers/husky.js';
import { hasFile, type Site, textOf } from '../site.js';
import type { ScriptName } from './setup-script.js';

export interface Project {
  /** From the root, as is `file`. */
  folder: string;
  file: string;
  text: string;
  isPrivate: boolean;
  /** Those for development included. */
  dependencies: Record<string, unknown>;
  manager: ManagerName;
  /** The script that it runs after an install. */
  script: ScriptName;
  /** The command that adds dev dependencies, without their names. */
  add: string;
}

/** Undefined when there is no package.json, or it does not parse. */
export function projectOf(site: Site): Project | undefined {
  const folder = huskyProject(site);
  const file = inFolder(folder, 'package.json');
  const text = textOf(site, file) ?? '';
  const { value } = parseJson(text);
  if (!isRecord(value)) return undefined;
  const snapshot = Snapshot.ofWorkingTree(site.repository);
  const workspace = declarationIn(snapshot, folder);
  const manager = packageManagersAt(snapshot, folder).at(-1)?.name ?? 'npm';
  const isNewYarn = manager === 'yarn' && upFrom(folder).some((each) => showsNewYarn(site, each));
  const add = {
    npm: 'npm install -D',
    pnpm: workspace.forPnpm ? 'pnpm add -D -w' : 'pnpm add -D',
    yarn: workspace.inManifest && !isNewYarn ? 'yarn add -D -W' : 'yarn add -D',
    bun: 'bun add -d',
  }[manager];
  return {
    folder,
    file,
    text,
    isPrivate: value.private === true,
    dependencies: { ...asRecord(value.dependencies), ...asRecord(value.devDependencies) },
    manager,
    script: isNewYarn ? 'postinstall' : 'prepare',
    add,
  };
}

function showsNewYarn(site: Site, folder: string): boolean {
  const text = (name: string): string => textOf(site, inFolder(folder, name)) ?? '';
  return (
    hasFile(site, inFolder(folder, '.yarnrc.yml')) ||
    /^__metadata:/m.test(text('yarn.lock')) ||
    /"packageManager"\s*:\s*"yarn@(?!1\.)/.test(text('package.json'))
  );
}
