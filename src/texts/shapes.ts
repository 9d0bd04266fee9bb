// New hosts appear every month, and lay their files out as the older ones do. This tells such a file by its path's shape.
import type { ExtraKind } from '../instructions/host-files.js';
import { OTHER_MAIN_FILES } from '../instructions/hosts.js';
import type { Placement } from '../instructions/locations.js';
import type { Snapshot } from '../repo/snapshot/snapshot.js';
import { isExample } from '../text/file-roles.js';
import { folderOf } from '../text/paths.js';

/** Any hidden folder, but for those of tools that use the same words for something else. */
const HOST = String.raw`\.(?!git(?:hub|lab|ea)?/|forgejo/|vscode/)[\w-]+`;
const TEXT = String.raw`.+\.(?:mdc?|toml)`;
const MANIFEST = String.raw`\.(?:\w+-)?plugin/plugin\.json`;

/** Each is what follows the folder that the file is for. The first that fits decides. */
const SHAPES = (
  [
    { kind: 'skill', path: String.raw`${HOST}/skills?/.+/SKILL\.md` },
    { kind: 'skill', path: String.raw`(?:skills/.+/)?SKILL\.md`, isShipped: true },
    { kind: 'rule', path: String.raw`${HOST}/(?:rules(?:-[\w-]+)?|steering|instructions|microagents)/.+\.mdc?` },
    {
      kind: 'rule',
      path: String.raw`${HOST}/(?:guidelines|instructions|rules)\.md|\.\w*rules|${OTHER_MAIN_FILES.join('|').replaceAll('.', '\\.')}`,
    },
    { kind: 'command', path: `${HOST}/(?:commands?|workflows|prompts)/${TEXT}` },
    { kind: 'subagent', path: `${HOST}/(?:agents?|droids)/${TEXT}` },
    { kind: 'hooks', path: String.raw`${HOST}/(?:settings/)?(?:hooks|mcp|settings)\.json` },
    { kind: 'hooks', path: String.raw`hooks/hooks\.json|${MANIFEST}`, isShipped: true },
    { kind: 'command', path: String.raw`commands/.+\.md`, isShipped: true, inPlugin: true },
    { kind: 'subagent', path: String.raw`agents/.+\.md`, isShipped: true, inPlugin: true },
  ] satisfies { kind: ExtraKind | 'rule'; path: string; isShipped?: boolean; inPlugin?: boolean }[]
).map((shape) => ({ ...shape, pattern: new RegExp(`(?:^|/)(?:${shape.path})$`) }));

const MAY_FIT = /\.mdc?$|(?:^|\/)\.|hooks\.json$/;

/** A folder called `commands` or `agents` counts only beside a plugin's manifest, and it takes `snapshot` to see that. */
export function placementByShape(path: string, snapshot?: Snapshot): Placement | undefined {
  if (!MAY_FIT.test(path)) return undefined;
  for (const { kind, pattern, isShipped, inPlugin } of SHAPES) {
    const match = pattern.exec(path);
    if (!match) continue;
    const scope = path.slice(0, match.index);
    if (isShipped && isExample(path)) return undefined;
    if (inPlugin && !(snapshot && pluginsIn(snapshot).has(scope))) continue;
    return { location: { kind, path: folderOf(path) }, scope, isByShape: true, isShipped };
  }
  return undefined;
}

function pluginsIn(snapshot: Snapshot): Set<string> {
  return snapshot.memo(pluginsIn, () => {
    const manifests = snapshot.named('plugin.json').filter((path) => new RegExp(`(?:^|/)${MANIFEST}$`).test(path));
    return new Set(manifests.map((path) => folderOf(folderOf(path))));
  });
}
