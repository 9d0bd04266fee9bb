import { diagnoseAgents } from '../agents/index.js';
import { diagnoseCi } from '../ci/index.js';
import type { Site } from '../site.js';
import { diagnoseClones, diagnoseDependency, diagnosePin, diagnoseWorktrees } from './clones.js';
import type { Diagnosis } from './diagnosis.js';
import { diagnoseFiles } from './files.js';
import { diagnoseHooks } from './hooks.js';
import { diagnoseLoudNotes } from './loud-notes.js';
import { diagnoseAlias, diagnoseProgram } from './program.js';

export async function diagnose(site: Site): Promise<Diagnosis[]> {
  const { inForce, surprises, map } = await diagnoseFiles(site);
  return [
    ...diagnoseHooks(site),
    diagnoseProgram(site),
    ...diagnoseAlias(site),
    ...diagnoseClones(site),
    ...diagnoseDependency(site),
    ...diagnosePin(site),
    ...(await diagnoseWorktrees(site)),
    ...inForce,
    ...surprises,
    ...diagnoseLoudNotes(site.repository, map),
    ...diagnoseAgents(site),
    ...diagnoseCi(site),
  ];
}

export interface Checkup {
  /** The hooks that will not work. */
  failing: Diagnosis[];
  program: Diagnosis;
  warnings: Diagnosis[];
}

/** The part of `doctor` that `install` reports once it has written. */
export async function checkInstalled(site: Site): Promise<Checkup> {
  return {
    failing: diagnoseHooks(site).filter(({ status }) => status === 'problem'),
    program: diagnoseProgram(site),
    warnings: [...diagnoseClones(site), ...(await diagnoseFiles(site)).surprises],
  };
}
