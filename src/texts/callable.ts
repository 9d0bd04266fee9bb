// The names by which an agent calls a skill, a subagent or a slash command.
import type { ExtraKind } from '../instructions/host-files.js';
import { isDocs } from '../text/file-roles.js';
import { folderOf, nameOf } from '../text/paths.js';
import { hostPlacementOf } from './of-hosts.js';

const NOUNS: Partial<Record<ExtraKind | 'main' | 'rule', string>> = {
  skill: 'skill',
  subagent: 'subagent',
  command: 'command',
  prompt: 'prompt',
};
/** In a plugin or a template that the repository keeps. There a name of one word may as well be the product's own. */
const KEPT = /(?:^|\/)(?:(?<folder>agents|commands)\/(?<file>\w+-[\w-]+)|(?<skill>\w+-[\w-]+)\/SKILL)\.md$/;

export interface Callable {
  noun: string;
  /** A command in a subfolder has two: `ship` and `git:ship`. */
  names: string[];
}

export function callableAt(path: string): Callable | undefined {
  const { location, isByShape } = hostPlacementOf(path) ?? {};
  const noun = location && NOUNS[location.kind];
  if (!noun || isByShape) return keptAt(path);
  if (location.kind === 'skill') return { noun, names: [nameOf(folderOf(path))] };
  const within = path
    .slice(path.indexOf(`${location.path}/`) + location.path.length + 1)
    .replace(/(?:\.(?:agent|prompt|chatmode))?\.\w+$/, '');
  return { noun, names: [...new Set([nameOf(within), within.replaceAll('/', ':')])] };
}

function keptAt(path: string): Callable | undefined {
  const { folder, file, skill } = KEPT.exec(path)?.groups ?? {};
  if (skill) return { noun: 'skill', names: [skill] };
  return file && !isDocs(path) ? { noun: folder === 'agents' ? 'subagent' : 'command', names: [file] } : undefined;
}
