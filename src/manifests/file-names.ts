// Loaded by every commit: it imports no runner and no parser.
import { isCodeOrMedia } from '../text/file-kinds.js';
import { nameOf } from '../text/paths.js';

const LOCKFILES = new Set([
  'package-lock.json',
  'npm-shrinkwrap.json',
  'pnpm-lock.yaml',
  'yarn.lock',
  'bun.lock',
  'bun.lockb',
  'deno.lock',
  'composer.lock',
  'uv.lock',
  'poetry.lock',
  'pdm.lock',
]);

/** File names, in lower case. An included file may have any name; these are the ones that people give it. */
const NAMES = {
  node: /^(?:package\.(?:json5?|yaml)|pnpm-workspace\.yaml|lerna\.json|\.npmrc|\.yarnrc(?:\.yml)?|bunfig\.toml)$/,
  make: /makefile|\.(?:mk|mak|make|inc)(?:\.in)?$|^make\.(?:defs|rules|config|common)$|^(?:configure(?:\.ac|\.in)?|cmakelists\.txt)$/,
  just: /justfile|\.just$/,
  task: /^(?=.*task).*\.ya?ml$/,
  mise: /^\.?(?:mise|rtx)(?:\..+)?\.toml$|tasks\.toml$/,
  monorepo: /^(?:turbo\.jsonc?|nx\.json|project\.json|workspace\.json|angular\.json)$/,
  deno: /^deno\.jsonc?$/,
  composer: /^composer\.json$/,
  python: /^(?:pyproject\.toml|pipfile|poe_tasks\.\w+|hatch\.toml|tox\.(?:ini|toml)|setup\.cfg|(?:nox|tox)file\.py)$/,
};

/** Folders, in lower case too, whose files are included whatever their names. */
const FOLDERS = {
  make: /(?:^|\/)\.?(?:mk|make|makefiles?|makelib|make\.d)\/[^/.]+$/,
  just: /(?:^|\/)\.?just\/[^/.]+$/,
  task: /(?:^|\/)\.?task(?:file)?s?(?:\.d)?\/(?:[^/]+\/)*[^/]+\.(?:ya?ml|toml)$/,
};

/** Where mise keeps its tasks, and more of its config. */
const IN_MISE_FOLDER = /^\.?x?tasks\/|(?:^|\/)(?:\.?mise-tasks\/|\.?mise\/(?:tasks\/|conf\.d\/|config[^/]*\.toml$))/;

const anyOf = (patterns: Record<string, RegExp>): RegExp =>
  new RegExp(
    Object.values(patterns)
      .map(({ source }) => source)
      .join('|'),
  );
const [ANY_NAME, ANY_FOLDER] = [anyOf(NAMES), anyOf(FOLDERS)];

/** What no manifest includes, besides the usual code and media. */
const NEVER_INCLUDED =
  /\.(?:astro|html?|mdx?|rst|ipynb|mm?|lua|proto|graphql|tf|xml|json[cl]?|csv|po|sum|map|pdf|ttf|avif|webm|mov|mp[34]|zip|gz|jar|wasm)$/i;

/** Whether a manifest could include `path`, although its name does not show it: `build/rules`, `ci/docker.yml`. */
export function mayBeIncluded(path: string): boolean {
  return !isCodeOrMedia(path) && !NEVER_INCLUDED.test(path) && !mayDefineTasks(path);
}

export function isLockfile(path: string): boolean {
  return LOCKFILES.has(nameOf(path));
}

/** Whether adding, editing or deleting `path` could change what any runner answers. It may err toward yes. */
export function mayDefineTasks(path: string): boolean {
  return isLockfile(path) || isManifestOrIncluded(path) || IN_MISE_FOLDER.test(path);
}

function isManifestOrIncluded(path: string): boolean {
  const lower = path.toLowerCase();
  return ANY_NAME.test(nameOf(lower)) || (path.includes('/') && ANY_FOLDER.test(lower));
}
