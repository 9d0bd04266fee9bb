// The names by which an agent calls a skill, a subagent or a slash command.
import type { ExtraKind } from '../instructions/host-files.js';
import { isDocs } from '../text/file-roles.js';
import { folderOf, nameOf } from '../text/paths.js';
import { hostPlacementOf } from './of-hosts.js';

const NOUNS: Partial<Record<ExtraKind | 'main' | 'rule', string>> = {
  subagent: 'subagent',
  command: 'command',
  prompt: 'prompt',
};

export interface Callable {
  noun: string;
  /** A command in a subfolder has two: `ship` and `git:ship`. */
  names: string[];
}

export function callableAt(path: string): Callable | undefined {
  if (path.endsWith('/SKILL.md')) return { noun: 'skill', names: [nameOf(folderOf(path))] };
  const { location, isByShape } = hostPlacementOf(path) ?? {};
  const noun = location && NOUNS[location.kind];
  if (!noun || isByShape) {
    // A plugin or a template that is kept in the repository. How an unknown host calls others is not known.
    const [, folder, name = ''] = /(?:^|\/)(agent|command)s\/([\w-]+)\.md$/.exec(path) ?? [];
    if (folder && !isDocs(path)) return { noun: folder === 'agent' ? 'subagent' : folder, names: [name] };
    return noun ? { noun, names: [] } : undefined;
  }
  const within = path
    .slice(path.indexOf(`${location.path}/`) + location.path.length + 1)
    .replace(/(?:\.(?:agent|prompt|chatmode))?\.\w+$/, '');
  return { noun, names: [...new Set([nameOf(within), within.replaceAll('/', ':')])] };
}
