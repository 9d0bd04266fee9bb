// The folders that have a manifest of their own, and the commands of each.
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { isAside } from '../../text/file-roles.js';
import { folderOf, nameOf, upFrom } from '../../text/paths.js';
import { callsAt } from './ci.js';
import { chooseCommands, type Command } from './commands.js';
import { isWritable } from './phrasing.js';
import type { Purpose } from './purposes.js';
import { type FolderToolchain, viewOf, type Toolchain } from './stack.js';
import { STACKS } from './stacks/index.js';
import { type FolderTask, tasksIn } from './tasks.js';

export interface Project {
  folder: string;
  /** The leading one first. Only the root can have none. */
  toolchains: FolderToolchain[];
  /** Whether a workspace above installs and builds it. */
  isMember: boolean;
  size: number;
  tasks: FolderTask[];
  commands: Command[];
}

/** Keeps the scan of a very large repository to a few hundred files. */
export const MOST_PROJECTS = 80;

/** The root, then the others from the largest down. */
export function findProjects(snapshot: Snapshot): [Project, ...Project[]] {
  const manifests = new Set(STACKS.flatMap((stack) => stack.manifests));
  const found = snapshot.files().filter((file) => manifests.has(nameOf(file)) && !isAside(file));
  const others = [...new Set(found.map(folderOf))]
    // No line of Markdown can hold a `cd` to a name with a control character in it.
    .filter((folder) => folder !== '' && isWritable(folder))
    .map((folder) => ({ folder, size: snapshot.files(folder).length }))
    .sort((a, b) => b.size - a.size)
    .slice(0, MOST_PROJECTS);

  const survey = ({ folder, size }: Pick<Project, 'folder' | 'size'>): Project => {
    const toolchains = toolchainsIn(snapshot, folder);
    const calls = callsAt(snapshot, folder);
    const tasks = tasksIn(snapshot, folder, toolchains, calls);
    const commands = chooseCommands(tasks, toolchains, calls);
    return { folder, size, toolchains, tasks, commands, isMember: toolchains[0]?.isMember ?? false };
  };
  const root = survey({ folder: '', size: snapshot.files().length });
  return [root, ...others.map(survey).filter(({ toolchains }) => toolchains.length > 0)];
}

export function commandFor({ commands }: Project, purpose: Purpose): Command | undefined {
  return commands.find((command) => command.purpose === purpose);
}

/** The leading one, and any other whose install is among the commands. */
export function toolchainsInUse({ toolchains, commands }: Project): Toolchain[] {
  return toolchains.filter((each, index) => index === 0 || commands.some(({ run }) => run === each.commands.install));
}

/** The projects that hold `folder`, the nearest first. */
export function projectsAbove(projects: readonly Project[], folder: string): Project[] {
  return upFrom(folder).flatMap((each) => projects.filter((project) => project.folder === each));
}

function toolchainsIn(snapshot: Snapshot, folder: string): FolderToolchain[] {
  const view = viewOf(snapshot, folder);
  return STACKS.filter(({ manifests }) => view.has(...manifests))
    .map((stack) => ({ stack, sources: snapshot.files(folder).filter((file) => stack.sources.test(file)).length }))
    .sort((a, b) => b.sources - a.sources)
    .flatMap(({ stack, sources }) => {
      const toolchain = stack.survey(view);
      return toolchain ? [{ ...toolchain, sources: stack.sources, hasSources: sources > 0 }] : [];
    });
}
