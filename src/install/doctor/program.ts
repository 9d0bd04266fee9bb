// Which agents-guard a hook starts, and with which node. hooks/launch is asked, so that the two cannot disagree.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { stateFolder } from '../../repo/repository.js';
import { asRecord, parseJson } from '../../text/json.js';
import { VERSION } from '../../text/version.js';
import { type Diagnosis, INSTALL } from './diagnosis.js';
import { huskyProject } from '../managers/husky.js';
import { shownPath } from '../plan.js';
import { hasAlias, isIntact, recordedPaths } from '../private-copy.js';
import { isExecutable, readScript } from '../scripts.js';
import type { Site } from '../site.js';

function askLauncher(site: Site): { node?: string; cli?: string } {
  const { root } = site.repository;
  const ofProject = path.join(root, huskyProject(site), 'node_modules/agents-guard/hooks/launch');
  const place = fs.existsSync(ofProject) ? ofProject : path.join(stateFolder(site.repository), 'launch');
  // npx and npm scripts put such folders on the PATH for one run only.
  const PATH = (process.env.PATH ?? '').split(path.delimiter).filter((folder) => !folder.includes('node_modules'));
  // Our own text, told that it stands in that place: nothing from the repository is run.
  const script = fs.readFileSync(path.join(site.packageRoot, 'hooks/launch'), 'utf8');
  const { stdout } = spawnSync('sh', ['-c', script, place.split(path.sep).join('/'), 'hook', '--which'], {
    cwd: root,
    env: { ...process.env, PATH: PATH.join(path.delimiter) },
    encoding: 'utf8',
  });
  const [node, cli] = (stdout ?? '').split('\n');
  return node && cli ? { node, cli: path.resolve(root, cli) } : {};
}

export function diagnoseProgram(site: Site): Diagnosis[] {
  const alias: Diagnosis = {
    subject: 'alias',
    status: 'note',
    message: '`git agents-guard` is not set up in this clone',
    mend: INSTALL,
  };
  return [{ subject: 'program', ...programOf(site) }, ...(hasAlias(site) ? [] : [alias])];
}

function programOf(site: Site): Omit<Diagnosis, 'subject'> {
  const state = stateFolder(site.repository);
  const { node, cli } = askLauncher(site);
  if (!node || !cli) return { status: 'problem', message: 'a hook finds no agents-guard to start', mend: INSTALL };
  const recorded = recordedPaths(site);
  if (recorded && !isExecutable(path.join(state, 'launch')))
    return {
      status: 'problem',
      message: `${shownPath(site, state)}/launch is missing or not executable`,
      mend: INSTALL,
    };

  const folder = path.resolve(cli, '../..');
  if (path.basename(cli) !== 'agents-guard.cjs') return { status: 'ok', message: `${cli}, from the PATH` };
  if (path.dirname(folder) !== state) {
    const { version } = asRecord(parseJson(readScript(path.join(folder, 'package.json')) ?? '').value);
    return {
      status: 'ok',
      message: `the project's own, ${String(version)} in ${shownPath(site, folder)}, run by ${node}`,
    };
  }
  const message = `the private copy, ${recorded?.version} in ${shownPath(site, state)}`;
  if (!isIntact(folder)) return { status: 'problem', message: `${message}, is damaged`, mend: INSTALL };
  if (recorded?.version !== VERSION)
    return { status: 'note', message: `${message}; this one is ${VERSION}`, mend: INSTALL };
  return { status: 'ok', message: `${message}, run by ${node}` };
}
