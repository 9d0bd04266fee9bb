// The verdict on what is staged.
import { PRESETS } from '../../rules/index.js';
import type { Config } from '../config/config.js';
import { CONFIG_FILES, loadConfig, loadConfigOnDisk } from '../config/load.js';
import { instructionTest } from '../instructions/names.js';
import { ROOT_INSTRUCTIONS } from '../instructions/touched.js';
import { mapPlaces } from '../map/load.js';
import { type Change, earlierCommits } from '../repo/change/change.js';
import { readInside } from '../repo/disk/disk.js';
import { readAhead } from '../repo/git/read-ahead.js';
import { Snapshot } from '../repo/snapshot/snapshot.js';
import { GuardError } from '../text/errors.js';
import { isSameConfig } from './config-edit.js';
import { errorsIn, type Report } from './finding.js';
import { gatePlan, likelyCompared } from './plan.js';

export interface CommitVerdict {
  config: Config;
  report: Report;
}

/** By its name alone, before the config is read. */
const isInstructions = instructionTest({ files: [], ignore: [] });

export async function judgeCommit(change: Change): Promise<CommitVerdict> {
  const editsInstructions = [...change.paths.keys()].some(isInstructions);
  const saveReads = readAhead(change.snapshot.repository, editsInstructions ? 'instructions' : 'other');
  const earlier = editsInstructions ? earlierCommits(change).values() : [];
  Snapshot.preloadAll([change.snapshot, change.parents[0], ...earlier], likelyNeeded(change));
  const config = await stagedConfig(change);
  const report = await judgeWith(change, config);
  saveReads();
  const unstaged = await unstagedConfig(change, config);
  if (!unstaged || blocks(report) === blocks(await judgeWith(change, unstaged))) return { config, report };
  const notice = `${unstaged.source ?? config.source} has an unstaged edit, with which this commit would ${blocks(report) ? 'pass' : 'be blocked'}. The staged version counts.`;
  return { config, report: { ...report, notice } };
}

async function stagedConfig({ snapshot }: Change): Promise<Config> {
  try {
    return await loadConfig(snapshot, PRESETS);
  } catch (error) {
    const mended = error instanceof GuardError && (await validConfigOnDisk(snapshot.repository.root))?.source;
    if (!mended) throw error;
    throw new GuardError(error.message, {
      hint: `${mended} has an unstaged edit that mends this. The staged version counts, so stage it.`,
    });
  }
}

/** Each call to git costs as much as a tenth of node's start, so the first reads all that most commits need. */
function likelyNeeded(change: Change): string[] {
  const edited = [...likelyCompared(change), ...[...change.paths.keys()].filter(isInstructions)];
  const claimed = edited.length > 0 ? ['Makefile', 'pnpm-workspace.yaml', '.gitignore'] : [];
  return [...CONFIG_FILES, ...mapPlaces({ map: undefined }), ...ROOT_INSTRUCTIONS, ...edited, ...claimed];
}

async function judgeWith(change: Change, config: Config): Promise<Report> {
  const plan = await gatePlan(change, config);
  if (plan.length === 0) return { findings: [], unknowns: [], files: [] };
  return (await import('./gate.js')).judge(change, config, plan);
}

function blocks({ findings }: Report): boolean {
  return errorsIn(findings).length > 0;
}

/** The config on disk, when it is valid and differs from the staged one. */
async function unstagedConfig({ snapshot }: Change, staged: Config): Promise<Config | undefined> {
  const { root } = snapshot.repository;
  if (
    CONFIG_FILES.every(
      (file) => readInside(root, file)?.toString('latin1') === snapshot.bytes(file)?.toString('latin1'),
    )
  )
    return undefined;
  const onDisk = await validConfigOnDisk(root);
  return onDisk && !isSameConfig(onDisk, staged) ? onDisk : undefined;
}

async function validConfigOnDisk(root: string): Promise<Config | undefined> {
  try {
    return await loadConfigOnDisk(root, PRESETS);
  } catch (error) {
    if (error instanceof GuardError) return undefined;
    throw error;
  }
}
