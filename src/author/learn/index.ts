// Admits one lesson to the instructions or the map, or says why not.
import fs from 'node:fs';
import { join } from 'node:path';
import { PRESETS } from '../../../rules/index.js';
import { subjectOf } from '../../check/inspect.js';
import type { Subject } from '../../check/run.js';
import { loadConfig } from '../../config/load.js';
import { AGENTS_FILE, CLAUDE_FILE } from '../../instructions/hosts.js';
import { ignoredMapNotice } from '../../map/ignored.js';
import { DEFAULT_MAP, mapPlaces } from '../../map/load.js';
import { openForEdit } from '../../repo/disk/editable.js';
import { withLock } from '../../repo/disk/lock.js';
import type { Repository } from '../../repo/repository.js';
import { Snapshot } from '../../repo/snapshot/snapshot.js';
import { changedMeanwhile, writeFiles } from '../../repo/disk/write.js';
import { GuardError } from '../../text/errors.js';
import { countOwnLines } from '../../markdown/generated.js';
import { commonFolder, folderOf, inFolder, nameOf, upFrom } from '../../text/paths.js';
import { matcher } from '../../text/patterns.js';
import { printable } from '../../text/wording.js';
import { rulesInForce, targetFor } from './files.js';
import { decideForInstructions } from './instructions.js';
import { checkMapOptions } from './map-options.js';
import { decideForMap } from './map.js';
import { nearestRules } from './nearest.js';
import type { Decision, LearnRequest, LearnResult } from './result.js';
import { refuses, wordingObjections } from './vet.js';
import { shapeObjection, tidied } from './wording.js';

/** Throws a `GuardError` for a request that makes no sense, and for a file that must be left alone. */
export async function learn(repository: Repository, given: LearnRequest): Promise<LearnResult> {
  checkMapOptions(given);
  const request = validated(given);
  const run = (): Promise<LearnResult> => decideAndSave(repository, request);
  return request.dryRun ? run() : withLock(repository, run);
}

function validated({ lesson, section, files, ...request }: LearnRequest): LearnRequest {
  const title = section?.replace(/^#+\s/, '').trim();
  if (request.replace !== undefined && (request.add || section !== undefined))
    throw new GuardError('--replace cannot be combined with --add or --section.');
  if (files?.length && section !== undefined)
    throw new GuardError('--files cannot be combined with --section: the map has no sections.');
  if (title !== undefined && (title === '' || printable(title) !== title))
    throw new GuardError('--section takes the title of a heading, on one line.');
  const patterns = files?.length ? [...new Set(files.map((pattern) => pattern || '**'))] : undefined;
  return { ...request, lesson: tidied(lesson), section: title, files: patterns };
}

async function decideAndSave(repository: Repository, request: LearnRequest): Promise<LearnResult> {
  const { lesson, folder = '', files, dryRun = false } = request;
  const subject = await subjectFor(repository, folder);
  const { config, map } = subject;
  const nearest = targetFor(subject, files ? commonFolder(subject.snapshot.files().filter(matcher(files))) : folder);
  const path = files ? (map?.path ?? config.map ?? DEFAULT_MAP) : nearest.path;
  const editable = openForEdit(repository.root, path);
  if (!files && nearest.obstacle)
    throw new GuardError(`${path} ${nearest.obstacle.detail}, so it is left alone.`, { exitCode: 1 });
  if (files && editable.text !== (map?.text ?? '')) throw changedMeanwhile(path);

  const decide = async (): Promise<Decision> => {
    const shape = shapeObjection(lesson);
    const objections = shape ? [shape] : await wordingObjections(subject, nearest, lesson);
    if (refuses(objections)) return { outcome: 'refused', objections };
    if (files) return decideForMap(subject, { path, nearest }, request);
    return decideForInstructions(subject, { ...nearest, text: editable.text }, request);
  };
  const { text, outcome, ...details } = await decide();
  // Lines are numbered as the reader will find them.
  const onDisk = files || dryRun ? nearest : { ...nearest, text: text ?? nearest.text };
  const isNewRule = text !== undefined && details.check === undefined && details.also === undefined;
  const closest = isNewRule ? nearestRules(lesson, rulesInForce(subject, onDisk), { ...details, file: path }) : [];
  const writes = text === undefined ? [] : [editable.writeOf(text)];
  if (!dryRun) writeFiles(writes);
  const notice = files && ignoredMapNotice(repository, path);
  return {
    version: 1,
    outcome,
    dryRun,
    lesson,
    file: path,
    related: [],
    nearest: closest,
    objections: [],
    cuts: [],
    copies: [],
    ...details,
    ...(notice && { notice }),
    ...(text !== undefined && !editable.exists && { created: 'file' }),
    ...(!files && { lines: countOwnLines(text ?? editable.text), maxLines: config.settingsFor(path).maxLines }),
  };
}

/** Agents read the instructions and the map whether or not git ignores them. */
async function subjectFor(repository: Repository, folder: string): Promise<Subject> {
  const config = await loadConfig(Snapshot.ofWorkingTree(repository), PRESETS);
  const usual = upFrom(folder).flatMap((each) => [AGENTS_FILE, CLAUDE_FILE].map((name) => inFolder(each, name)));
  const present = [...usual, ...mapPlaces(config)].filter((path) => existsAsSpelled(repository.root, path));
  return subjectOf(Snapshot.ofWorkingTree(repository, present), config);
}

/** On a file system that ignores letter case, agents.md must not be taken in a second time as AGENTS.md. */
function existsAsSpelled(root: string, path: string): boolean {
  const folder = join(root, folderOf(path));
  return (
    fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() === true &&
    fs.readdirSync(folder).includes(nameOf(path))
  );
}
