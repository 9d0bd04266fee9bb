// Which files hold pins. Every commit loads this, so it imports no parser.
import { nameOf } from '../../text/paths.js';

/** Files that hold one version and nothing else, with what it is the version of. */
export const VERSION_FILES: Readonly<Record<string, string>> = {
  '.nvmrc': 'node',
  '.node-version': 'node',
  '.bun-version': 'bun',
  '.python-version': 'python',
  '.go-version': 'go',
  '.ruby-version': 'ruby',
  '.java-version': 'java',
  '.php-version': 'php',
  '.swift-version': 'swift',
  '.terraform-version': 'terraform',
  '.bazelversion': 'bazel',
};

/** How the paths of each format end. */
const ENDINGS = {
  versionFile: `/(?:${Object.keys(VERSION_FILES).join('|').replaceAll('.', '\\.')})`,
  toolVersions: /\/\.tool-versions/.source,
  mise: /\/\.?mise(?:\/config)?\.toml/.source,
  packageJson: /\/package\.json/.source,
  pnpmWorkspace: /\/pnpm-workspace\.yaml/.source,
  composer: /\/composer\.json/.source,
  pyproject: /\/pyproject\.toml/.source,
  pipfile: /\/Pipfile/.source,
  requirements: /\/(?:[\w-]*requirements[\w-]*|requirements\/[\w-]+)\.(?:txt|in)/.source,
  setupPy: /\/setup\.(?:py|cfg)/.source,
  goMod: /\/go\.mod/.source,
  cargo: /\/Cargo\.toml/.source,
  rustToolchain: /\/rust-toolchain(?:\.toml)?/.source,
  gemfile: /\/(?:Gemfile(?:\.\w+_dependencies)?|[\w.-]+\.gemspec)/.source,
  globalJson: /\/global\.json/.source,
  msbuild: /\/(?:[\w.-]+\.[cf]sproj|Directory\.\w+\.props)/.source,
  gradle: /\/build\.gradle(?:\.kts)?/.source,
  gradleCatalog: /\/[\w-]+\.versions\.toml/.source,
  maven: /\/pom\.xml/.source,
};

export type Format = keyof typeof ENDINGS;

const FORMATS = Object.entries(ENDINGS).map(
  ([format, ending]) => [format as Format, new RegExp(`${ending}$`)] as const,
);

/** For `Snapshot.endingIn`. It matches more than `formatOf` accepts. */
export const PIN_FILE_ENDING =
  /version|versions|nvmrc|\.toml|(?:package|composer|global)\.json|workspace\.yaml|Pipfile|\.txt|\.in|setup\.(?:py|cfg)|go\.mod|toolchain|Gemfile|_dependencies|\.gemspec|sproj|\.props|\.gradle(?:\.kts)?|pom\.xml/;

export function formatOf(path: string): Format | undefined {
  if (!nameOf(path).match(PIN_FILE_ENDING) || /(?:^|\/)(?:node_modules|vendor)\//.test(path)) return undefined;
  return FORMATS.find(([, pattern]) => pattern.test(`/${path}`))?.[0];
}

export function holdsPins(path: string): boolean {
  return formatOf(path) !== undefined;
}
