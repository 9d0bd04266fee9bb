// The real package managers that scripts/install-tools.sh installs, several of them in two major versions.
import fs from 'node:fs';
import path from 'node:path';
import { scratchFolder } from './project.js';
import { TOOLS } from './tools.js';

const firstThere = (...files) => files.map((file) => path.resolve(TOOLS, file)).find((file) => fs.existsSync(file));
const inPackages = (...files) => firstThere(...files.map((file) => path.join('node_modules', file)));

/** npm 12 and gitlab-ci-local do not start on Node 20. */
export const NEW_NODE = firstThere(
  '.conda-node/bin/node',
  ...(parseInt(process.versions.node) >= 24 ? [process.execPath] : []),
);

/** The programs that each puts on a user's PATH. */
const PROGRAMS = {
  'npm 11': { npm: inPackages('npm-11/bin/npm-cli.js'), npx: inPackages('npm-11/bin/npx-cli.js') },
  'npm 12': { npm: inPackages('npm-12/bin/npm-cli.js'), npx: inPackages('npm-12/bin/npx-cli.js'), node: NEW_NODE },
  'pnpm 10': { pnpm: inPackages('pnpm/bin/pnpm.cjs') },
  'pnpm 12': { pnpm: inPackages(`@pnpm/exe.${process.platform}-${process.arch}/pnpm`) },
  'yarn 1': { yarn: inPackages('yarn/bin/yarn.js') },
  'yarn 4': { yarn: inPackages('yarn-berry/bin/yarn.js') },
  bun: {
    bun: inPackages(
      ...['linux-x64-baseline', 'linux-aarch64', 'darwin-aarch64'].map((os) => `@oven/bun-${os}/bin/bun`),
    ),
  },
};

export const hasPackageManager = (name) => Object.values(PROGRAMS[name]).every(Boolean);

/** A folder to put first on the PATH. It holds that package manager under its usual name. */
export function binOf(name) {
  const folder = scratchFolder('bin-');
  for (const [program, file] of Object.entries(PROGRAMS[name])) fs.symlinkSync(file, path.join(folder, program));
  return folder;
}
