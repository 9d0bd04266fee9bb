import { PRESETS } from '../../../rules/index.js';
import type { Config } from '../../config/config.js';
import { CONFIG_FILES, loadConfig } from '../../config/load.js';
import { findInstructions } from '../../instructions/discover.js';
import { loadMap, mapPlaces } from '../../map/load.js';
import { Snapshot } from '../../repo/snapshot.js';
import { GuardError } from '../../text/errors.js';
import { folderOf } from '../../text/paths.js';
import { count, listed, shellWord } from '../../text/wording.js';
import { diagnoseAgents } from '../agents/index.js';
import { diagnoseCi } from '../ci.js';
import { type Diagnosis, editing } from './diagnosis.js';
import { diagnoseHooks } from './hooks.js';
import { diagnoseProgram } from './program.js';
import { hasFile, type Site } from '../site.js';

export async function diagnose(site: Site): Promise<Diagnosis[]> {
  return [
    ...diagnoseHooks(site),
    ...diagnoseProgram(site),
    ...(await diagnoseFiles(site)),
    ...diagnoseAgents(site),
    ...diagnoseCi(site),
  ];
}

async function diagnoseFiles(site: Site): Promise<Diagnosis[]> {
  const snapshot = Snapshot.ofWorkingTree(site.repository);
  try {
    const config = await loadConfig(snapshot, PRESETS);
    return [configOf(site, config), instructionsOf(snapshot, config), mapOf(site, snapshot, config)];
  } catch (error) {
    if (!(error instanceof GuardError)) throw error;
    const file = CONFIG_FILES.find((name) => hasFile(site, name) && error.message.includes(name));
    const mend = file ? editing(file) : 'agents-guard check';
    return [{ subject: 'config', status: 'problem', message: error.message.replace(/\.$/, ''), mend }];
  }
}

function configOf(site: Site, config: Config): Diagnosis {
  const { source, block } = config;
  const message = `${source ?? 'the defaults'}: ${count(config.settingsFor('AGENTS.md').maxLines, 'line')}, block "${block}"`;
  const unread = CONFIG_FILES.filter((file) => file !== source && file !== 'package.json' && hasFile(site, file));
  if (source === undefined || unread.length === 0) return { subject: 'config', status: 'ok', message };
  return { subject: 'config', status: 'note', message: `${message}; it hides ${listed(unread)}` };
}

function instructionsOf(snapshot: Snapshot, config: Config): Diagnosis {
  const names = findInstructions(snapshot, config).flatMap((file) => file.names);
  return names.length > 0
    ? { subject: 'instructions', status: 'ok', message: listed(names) }
    : { subject: 'instructions', status: 'note', message: 'none', mend: 'agents-guard init' };
}

function mapOf(site: Site, snapshot: Snapshot, config: Config): Diagnosis {
  const map = loadMap(snapshot, config);
  if (map?.data)
    return { subject: 'map', status: 'ok', message: `${map.path}: ${count(map.data.groups?.length ?? 0, 'group')}` };
  if (map)
    return {
      subject: 'map',
      status: 'problem',
      message: `${map.path} is not valid, so no notes are shown`,
      mend: 'agents-guard check',
    };
  const unfetched = mapPlaces(config).find((place) => snapshot.isFile(place) && !hasFile(site, place));
  if (unfetched)
    return {
      subject: 'map',
      status: 'note',
      message: `${unfetched} was never fetched into this partial clone, so no notes are shown`,
      mend: `git sparse-checkout add ${shellWord(folderOf(unfetched) || unfetched)}`,
    };
  const message = `none at ${mapPlaces(config).join(' or ')}`;
  return { subject: 'map', status: config.map === undefined ? 'note' : 'problem', message, mend: 'agents-guard init' };
}
