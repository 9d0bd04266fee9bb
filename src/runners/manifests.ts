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
  python: /^(?:pyproject\.toml|poe_tasks\.\w+|hatch\.toml|tox\.(?:ini|toml)|setup\.cfg|(?:nox|tox)file\.py)$/,
};

/** Folders whose files are tasks, or are included whatever their names. */
const FOLDERS = {
  make: /(?:^|\/)\.?(?:mk|make|makefiles?|makelib|make\.d)\/[^/.]+$/i,
  just: /(?:^|\/)\.?just\/[^/.]+$/,
  task: /(?:^|\/)\.?task(?:file)?s?(?:\.d)?\/(?:[^/]+\/)*[^/]+\.(?:ya?ml|toml)$/i,
  mise: /^\.?x?tasks\/|(?:^|\/)(?:\.?mise-tasks\/|\.?mise\/(?:tasks\/|conf\.d\/|config[^/]*\.toml$))/,
};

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

/** A file that can only be a task of mise, and not a manifest of any runner. */
export function isTaskScript(path: string): boolean {
  const name = nameOf(path).toLowerCase();
  const { mise, ...others } = FOLDERS;
  return (
    mise.test(path) &&
    !name.endsWith('.toml') &&
    !Object.values(NAMES).some((pattern) => pattern.test(name)) &&
    !Object.values(others).some((pattern) => pattern.test(path))
  );
}

/** Whether adding, editing or deleting `path` could change what any runner answers. It may err toward yes. */
export function mayDefineTasks(path: string): boolean {
  const name = nameOf(path).toLowerCase();
  return (
    isLockfile(path) ||
    Object.values(NAMES).some((pattern) => pattern.test(name)) ||
    Object.values(FOLDERS).some((pattern) => pattern.test(path))
  );
}
