// Which agents-guard a hook starts, and with which node. hooks/launch is asked, so that the two cannot disagree.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { realLocation } from '../../repo/disk/disk.js';
import { gitShell } from '../../repo/git/shell.js';
import { stateFolder } from '../../repo/repository.js';
import { asRecord, parseJson } from '../../text/json.js';
import { nativePath } from '../../text/paths.js';
import { VERSION } from '../../text/version.js';
import { needsLauncher } from '../launch-line.js';
import { huskyProject } from '../managers/husky.js';
import { managerOf } from '../managers/index.js';
import { lastingPath } from '../managers/manager.js';
import { shownPath } from '../plan.js';
import { hasAlias, isIntact, recordedPaths } from '../private-copy.js';
import { isExecutable, readScript, runningScript } from '../scripts.js';
import type { Site } from '../site.js';
import { type Diagnosis, INSTALL } from './diagnosis.js';

const hookEnvironment = (): NodeJS.ProcessEnv => ({ ...process.env, PATH: lastingPath().join(path.delimiter) });

function askLauncher(site: Site): { node?: string; cli?: string } {
  const { root } = site.repository;
  const ofProject = path.join(root, huskyProject(site), 'node_modules/agents-guard/hooks/launch');
  const place = fs.existsSync(ofProject) ? ofProject : path.join(stateFolder(site.repository), 'launch');
  const command = managerOf(site)?.commandOf?.('pre-commit') ?? '';
  if (!fs.existsSync(place) && [command, runningScript(site, 'pre-commit')].some(needsLauncher)) return {};
  // Our own text, told that it stands in that place: nothing from the repository is run.
  const script = fs.readFileSync(path.join(site.packageRoot, 'hooks/launch'), 'utf8');
  const shell = gitShell(['-c', 'eval "$LAUNCHER"', place.split(path.sep).join('/'), 'hook', '--which']);
  const { stdout } = spawnSync(...shell, {
    cwd: root,
    env: { ...hookEnvironment(), LAUNCHER: script },
    encoding: 'utf8',
  });
  const [node, cli] = (stdout ?? '').split('\n').map(nativePath);
  return node && cli ? { node, cli: path.resolve(root, cli) } : {};
}

export function diagnoseAlias(site: Site): Diagnosis[] {
  const message = '`git agents-guard` is not set up in this clone';
  return hasAlias(site) ? [] : [{ subject: 'alias', status: 'note', message, mend: INSTALL }];
}

export function diagnoseProgram(site: Site): Diagnosis {
  return { subject: 'program', ...programOf(site) };
}

/** `getBuiltinModule` is the newest part of Node that we use. A version manager's shim may not start at all. */
function works(node: string, { repository }: Site): boolean {
  return (
    node === process.execPath ||
    spawnSync(node, ['-e', 'process.getBuiltinModule("fs")'], { cwd: repository.root, env: hookEnvironment() })
      .status === 0
  );
}

function versionIn(folder: string): string {
  const { version } = asRecord(parseJson(readScript(path.join(folder, 'package.json')) ?? '').value);
  return typeof version === 'string' ? version : 'an unknown version';
}

function programOf(site: Site): Omit<Diagnosis, 'subject'> {
  const manager = managerOf(site);
  const fetched = manager?.ownCopy?.();
  if (fetched) return { status: 'ok', message: `${manager?.name}'s own, ${fetched}` };
  const state = stateFolder(site.repository);
  const { node: first, cli } = askLauncher(site);
  if (!first || !cli) return { status: 'problem', message: 'a hook finds no agents-guard to start', mend: INSTALL };
  const recorded = recordedPaths(site);
  if (recorded && !isExecutable(path.join(state, 'launch')))
    return {
      status: 'problem',
      message: `${shownPath(site, state)}/launch is missing or not executable`,
      mend: INSTALL,
    };
  // The launcher tries the one on the PATH next.
  const node = [first, 'node'].find((each) => works(each, site));
  if (!node) return { status: 'problem', message: `${first} is too old, or does not start`, mend: INSTALL };

  if (path.basename(cli) !== 'agents-guard.cjs') {
    // npm's command is a link into the package, or on Windows a script beside node_modules.
    const beside = path.resolve(cli, '../node_modules/agents-guard');
    const version = versionIn(fs.existsSync(beside) ? beside : path.resolve(realLocation(cli), '../..'));
    return { status: 'ok', message: `the one on the PATH, ${version} at ${cli}` };
  }
  const folder = path.resolve(cli, '../..');
  if (path.dirname(folder) !== state)
    return {
      status: 'ok',
      message: `the project's own, ${versionIn(folder)} in ${shownPath(site, folder)}, run by ${node}`,
    };
  const message = `the private copy, ${recorded?.version} in ${shownPath(site, state)}`;
  if (!isIntact(folder)) return { status: 'problem', message: `${message}, is damaged`, mend: INSTALL };
  if (recorded?.version !== VERSION)
    return { status: 'note', message: `${message}; this one is ${VERSION}`, mend: INSTALL };
  return { status: 'ok', message: `${message}, run by ${node}` };
}
