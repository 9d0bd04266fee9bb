import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from './project.js';

export const TOOLS = path.join(PACKAGE_ROOT, 'test/tools');

/** The PATH with the programs of scripts/install-tools.sh: npm's first, conda's last, since those bring a git of their own. */
export const TOOLS_PATH = [
  path.join(TOOLS, 'node_modules/.bin'),
  // prek's launcher cannot be locked unless the registry has its binary for every system, so one binary is installed.
  path.join(TOOLS, 'node_modules/@j178/prek-linux-x64-gnu'),
  process.env.PATH,
  path.join(TOOLS, '.conda/bin'),
].join(path.delimiter);

/** Where a program is, or undefined. */
export function findTool(name) {
  return TOOLS_PATH.split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find((file) => fs.existsSync(file));
}
