// Which instruction files an agent has already read when it comes to one.
import { groupedBy } from '../text/groups.js';
import { upFrom } from '../text/paths.js';
import type { InstructionFile } from './discover.js';
import { INSTRUCTION_LOCATIONS, placementOf } from './locations.js';
import { isRuleFile } from './names.js';

export function byFolder(instructions: readonly InstructionFile[]): Map<string, InstructionFile[]> {
  return groupedBy(instructions, ({ folder }) => folder);
}

/** Returns a function from a file to those that the same host reads before it, from the root down. */
export function ancestry(instructions: readonly InstructionFile[]): (file: InstructionFile) => InstructionFile[] {
  const main = byFolder(instructions.filter(({ names, obstacle }) => !obstacle && !names.every(isRuleFile)));
  return (file) => {
    const hosts = file.names.map(hostOf);
    return upFrom(file.folder)
      .slice(file.names.every(isRuleFile) ? 0 : 1)
      .reverse()
      .flatMap((folder) => main.get(folder) ?? [])
      .filter(({ names }) => names.some((name) => hosts.includes(hostOf(name))));
  };
}

/** The first host in the table that reads a file of this name. What no host claims goes with AGENTS.md. */
function hostOf(name: string): string {
  const spelled = INSTRUCTION_LOCATIONS.find(({ path }) => path.toLowerCase() === name.toLowerCase())?.path ?? name;
  return placementOf(spelled, INSTRUCTION_LOCATIONS)?.location.host ?? 'codex';
}
