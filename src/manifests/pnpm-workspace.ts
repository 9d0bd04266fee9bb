import { onceForEachText } from '../text/once.js';
import { parseYaml } from '../text/yaml.js';

/** A pnpm-workspace.yaml is read for its members, its settings and its catalogs, and YAML is slow to parse. */
export const parsePnpmWorkspace = onceForEachText(parseYaml);
