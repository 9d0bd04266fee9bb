// Whom the installed hooks guard, and what it takes to guard the team.
import path from 'node:path';
import { asRecord, parseJson } from '../text/json.js';
import { inFolder } from '../text/paths.js';
import { shellWord } from '../text/wording.js';
import { hasWorkflow } from './ci.js';
import { readConfig } from './managers/config-file.js';
import { refusalOfHusky } from './managers/husky-setup.js';
import { huskyProject } from './managers/husky.js';
import { managerOf } from './managers/index.js';
import type { Manager } from './managers/manager.js';
import { readScript } from './scripts.js';
import { hasFile, type Site } from './site.js';

export function reachOf(site: Site): string[] {
  const manager = managerOf(site);
  if (manager?.calls('pre-commit') || (!manager && site.hooksAre === 'shared')) return teamsNeeds(site, manager);
  if (hasWorkflow(site)) return ['These hooks guard this clone only; the workflow is for the team.'];
  const ci = '`agents-guard install --ci` checks every pull request.';
  const team =
    manager || refusalOfHusky(site, manager)
      ? `For the team: each member runs this, or ${ci}`
      : `For the team: \`agents-guard install --husky\` shares the hooks, and ${ci}`;
  return ['These hooks guard this clone only.', team];
}

function teamsNeeds(site: Site, manager: Manager | undefined): string[] {
  const project = huskyProject(site);
  const manifest = inFolder(project, 'package.json');
  const opening = `The hooks are shared${manager ? ` through ${manager.name}` : ''}.`;
  if (!hasFile(site, manifest)) return [`${opening} A teammate is guarded after running \`install\` too.`];
  const { dependencies, devDependencies } = readConfig(site, manifest);
  const has = (name: string): boolean => name in { ...asRecord(dependencies), ...asRecord(devDependencies) };
  const source = ownSource(site);
  const missing = [
    ...(manager?.name === 'husky' && !has('husky') ? ['husky'] : []),
    ...(has('agents-guard') ? [] : [source ? shellWord(source) : '<agents-guard>']),
  ];
  if (missing.length === 0) return [`${opening} A teammate is guarded once the project's dependencies are installed.`];
  const where = manifest === 'package.json' ? '' : ` in ${project}`;
  return [
    `${opening} For teammates to be guarded, add ${missing.length > 1 ? 'the dev dependencies' : 'the dev dependency'}${where}:`,
    `  ${addCommand(site, project)} ${missing.join(' ')}`,
    ...(missing.includes('<agents-guard>')
      ? ['agents-guard is not on npm yet: put its git URL or a tarball in that place.']
      : []),
    ...(manager?.name === 'husky' && hasFile(site, '.yarnrc.yml') && !has('husky')
      ? ['Yarn 2 and later do not run "prepare": name that script "postinstall".']
      : []),
  ];
}

/** The git URL or tarball that npx was given. It keeps that in a package.json above the package. */
function ownSource({ packageRoot }: Site): string | undefined {
  const above = path.resolve(packageRoot, '../..');
  const source = asRecord(
    asRecord(parseJson(Buffer.from(readScript(path.join(above, 'package.json')) ?? '', 'latin1').toString()).value)
      .dependencies,
  )['agents-guard'];
  if (typeof source !== 'string' || !source.includes(':')) return undefined;
  return source.startsWith('file:') ? path.resolve(above, source.slice('file:'.length)) : source;
}

function addCommand(site: Site, project: string): string {
  const has = (file: string): boolean => hasFile(site, inFolder(project, file));
  if (has('pnpm-lock.yaml')) return has('pnpm-workspace.yaml') ? 'pnpm add -D -w' : 'pnpm add -D';
  if (has('yarn.lock'))
    return 'workspaces' in readConfig(site, 'package.json') && !has('.yarnrc.yml') ? 'yarn add -D -W' : 'yarn add -D';
  return has('bun.lock') || has('bun.lockb') ? 'bun add -d' : 'npm install -D';
}
