// Which instruction files an agent has already read when it comes to one.
import { groupedBy } from '../text/groups.js';
import { upFrom } from '../text/paths.js';
import type { InstructionFile } from './discover.js';

const RULE_FILE = /(?:^|\/)\.(?:claude\/rules|cursor\/rules|github\/instructions)\//;
const HOSTS: [string, RegExp][] = [
  ['claude', /(?:^|\/)(?:claude\.md$|\.claude\/)/i],
  ['gemini', /(?:^|\/)gemini\.md$/i],
  ['cursor', /(?:^|\/)\.cursor(?:rules$|\/)/],
  ['windsurf', /(?:^|\/)\.windsurfrules$/],
  ['copilot', /(?:^|\/)\.github\//],
];

/** One of a host's many files, which may apply to some paths only. */
export function isRuleFile(name: string): boolean {
  return RULE_FILE.test(name);
}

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

function hostOf(name: string): string {
  return HOSTS.find(([, pattern]) => pattern.test(name))?.[0] ?? 'any';
}
