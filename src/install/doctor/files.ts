// The config, the instruction files and the map that are in force, and those that are not.
import { PRESETS } from '../../../rules/index.js';
import type { Config } from '../../config/config.js';
import { CONFIG_FILES, OWN_CONFIG_FILES, loadConfig } from '../../config/load.js';
import { ConfigError, PACKAGE_KEY } from '../../config/loaders.js';
import { findInstructions } from '../../instructions/discover.js';
import { HOST_FOLDERS, instructionTest } from '../../instructions/names.js';
import { loadMap, type MapFile, mapPlaces } from '../../map/load.js';
import { Snapshot } from '../../repo/snapshot/snapshot.js';
import { ignoredFile } from '../../repo/disk/tracking.js';
import { GuardError } from '../../text/errors.js';
import { isForeign } from '../../text/file-roles.js';
import { folderOf, nameOf } from '../../text/paths.js';
import { matcher } from '../../text/patterns.js';
import { count, listed, shellWord, withoutFullStop } from '../../text/wording.js';
import { readConfig } from '../managers/config-file.js';
import { hasFile, type Site } from '../site.js';
import { type Diagnosis, editing } from './diagnosis.js';

const FILES_SHOWN = 6;

export interface FileDiagnoses {
  inForce: Diagnosis[];
  /** Files that do less than their author is likely to think. */
  surprises: Diagnosis[];
  map?: MapFile;
}

export async function diagnoseFiles(site: Site): Promise<FileDiagnoses> {
  const snapshot = Snapshot.ofWorkingTree(site.repository);
  try {
    const config = await loadConfig(snapshot, PRESETS);
    return {
      inForce: [configOf(site, config), instructionsOf(snapshot, config), mapOf(site, snapshot, config)],
      surprises: [
        ...brokenLinks(site, config),
        ...ignoredFiles(site, snapshot, config),
        ...unreadFiles(site, snapshot, config),
      ],
      map: loadMap(snapshot, config),
    };
  } catch (error) {
    if (!(error instanceof GuardError)) throw error;
    const mend = error instanceof ConfigError && hasFile(site, error.file) ? editing(error.file) : { command: 'check' };
    const message = withoutFullStop(error.message);
    return { inForce: [{ subject: 'config', status: 'problem', message, mend }], surprises: [] };
  }
}

function configOf(site: Site, config: Config): Diagnosis {
  const { source, block } = config;
  const message = `${source ?? 'the defaults'}: ${count(config.settingsFor('AGENTS.md').maxLines, 'line')}, block "${block}"`;
  const unread = OWN_CONFIG_FILES.filter((file) => file !== source && hasFile(site, file));
  if (source === undefined || unread.length === 0) return { subject: 'config', status: 'ok', message };
  return { subject: 'config', status: 'note', message: `${message}; it hides ${listed(unread)}` };
}

function instructionsOf(snapshot: Snapshot, config: Config): Diagnosis {
  const names = findInstructions(snapshot, config).flatMap((file) => file.names);
  return names.length > 0
    ? { subject: 'instructions', status: 'ok', message: listed(names) }
    : { subject: 'instructions', status: 'note', message: 'none', mend: { command: 'init' } };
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
      mend: { command: 'check' },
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
  return { subject: 'map', status: config.map === undefined ? 'note' : 'problem', message, mend: { command: 'init' } };
}

/** One config and one map count, both named from the root. A package of a monorepo often has its own all the same. */
function unreadFiles(site: Site, snapshot: Snapshot, config: Config): Diagnosis[] {
  const isLeftOut = matcher(config.ignore);
  const isOwn = (file: string): boolean => !isForeign(file) && !isLeftOut(file);
  const configs = snapshot
    .named(...CONFIG_FILES)
    .filter((file) => folderOf(file) !== '' && isOwn(file))
    .filter((file) => nameOf(file) !== 'package.json' || PACKAGE_KEY in readConfig(site, file));
  const map = loadMap(snapshot, config)?.path;
  const inForce = map && (snapshot.realPath(map) ?? map);
  const maps = snapshot
    .named('map.json')
    .filter((file) => mapPlaces({ map: undefined }).some((place) => `/${file}`.endsWith(`/${place}`)))
    .filter((file) => isOwn(file) && snapshot.realPath(file) !== inForce);
  const note = (subject: string, files: string[], reason: string): Diagnosis[] => {
    const message = `${listed(files, FILES_SHOWN)} ${files.length > 1 ? 'are' : 'is'} not in force: ${reason}`;
    return files.length > 0 ? [{ subject, status: 'note', message }] : [];
  };
  return [
    ...note('config', configs, 'only the config at the root is read, and its "overrides" can name a folder'),
    ...note('map', maps, `only ${map ?? mapPlaces(config).join(' or ')} is read, with paths from the root`),
  ];
}

/** Only the links that agents or hooks follow matter here. */
function brokenLinks({ linksAsText }: Site, config: Config): Diagnosis[] {
  const isInstructions = instructionTest(config);
  const isFollowed = (file: string): boolean =>
    isInstructions(file) ||
    file.split('/').some((name) => [...HOST_FOLDERS, '.agents', '.husky', '.githooks'].includes(name));
  const files = linksAsText.filter(isFollowed);
  if (files.length === 0) return [];
  const message =
    `under core.symlinks=false, ${listed(files, FILES_SHOWN)} ${files.length > 1 ? 'hold' : 'holds'} only the name of a link's target, which is all that an agent or a hook gets. ` +
    'On Windows, links take Developer Mode';
  return [
    {
      subject: 'links',
      status: 'note',
      message,
      mend: `git -c core.symlinks=true checkout -- ${files.map(shellWord).join(' ')}`,
    },
  ];
}

/** Such a file counts in this clone, and is missing from every other. */
function ignoredFiles({ repository }: Site, snapshot: Snapshot, config: Config): Diagnosis[] {
  return Object.entries({ config: config.source, map: loadMap(snapshot, config)?.path }).flatMap(([subject, path]) => {
    const file = path && ignoredFile(repository, path);
    const message = `git ignores ${file}, so the team will not get it`;
    return file ? { subject, status: 'note', message, mend: `git add -f ${shellWord(file)}` } : [];
  });
}
