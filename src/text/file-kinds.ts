/** What a file's name ends in. Words that mostly end something else (`.com`, `.log`, `.env`, `.test`) are left out. */
const EXTENSIONS = new Set(
  `adoc astro bash bat bats bazel bicep bzl c cc cfg cjs clj cmake cmd conf cpp cs csproj css csv cts cue cxx dart
  dockerfile ejs el elm erb erl ex exs feature fish fs gemspec gif go gql gradle graphql groovy h hbs hcl hh hpp hs htm
  html ico ini ipynb j2 java jinja jl jpeg jpg js json json5 jsonc jsonl jsx kt kts less lock lua m md mdc mdx mjs mk ml
  mm mts neon nim nix pdf php pkl pl plist png prisma properties proto ps1 py pyi r rake rb rs rst sass sbt scala scss sh
  sln sol sql svelte svg swift tex tf tmpl toml tpl ts tsv tsx twig txt vue webp xaml xml yaml yml zig zsh`.split(
    /\s+/,
  ),
);

export function hasFileExtension(path: string): boolean {
  return EXTENSIONS.has(/[^/.]\.(\w+)$/.exec(path)?.[1] ?? '');
}

export function isMarkdown(path: string): boolean {
  return /\.(?:md|mdc|mdx|markdown)$/i.test(path);
}

/** Of any package manager. */
export function isAnyLockfile(path: string): boolean {
  return /(?:[.-]lock(?:b|file|\.\w+)?|\.sum|shrinkwrap\.json|Package\.resolved)$/.test(path);
}

const DATA = /\.(?:csv|gif|jpe?g|jsonl|lock|pdf|png|tsv|webp)$/;
/** JSON and plain text are as often a schema or settings, so there the path must speak of data too. */
const NAMED_AS_DATA =
  /(?<![a-z])(?:artifacts?|cache|data|db|dumps?|exports?|history|lock|logs?|out|outputs?|progress|reports?|results?|sessions?|state|status|te?mp|tokens?|credentials|local)(?![a-z]).*(?<=\.json|\.txt)$/i;
/** The files that tools read have a name of their own, as `Makefile` and `.npmrc` do. */
const TOOL_FILE =
  /(?:^|\/)(?:[^./]+|\.\w+(?:rc|ignore|config)(?:\.json)?|(?:package|composer|[tj]sconfig[\w.-]*)\.json)$/;

/** Whether it is a kind of file that people make: a source, a script, a document or settings, rather than data. */
export function isHandWritten(path: string): boolean {
  return TOOL_FILE.test(path) || (hasFileExtension(path) && !DATA.test(path) && !NAMED_AS_DATA.test(path));
}

const COMMON_NAME =
  /^(?:index|main|mod|lib|types?|utils?|__init__|__main__|conftest|setup|page|layout|route|loading|error|config|README|CHANGELOG|LICENSE|PLAN|TODO|AGENTS|CLAUDE|GEMINI|SKILL|package|package-lock|tsconfig|pyproject|requirements|Cargo|go|Makefile|Dockerfile|(?:docker-)?compose|BUILD)(?:\.\w+)?$|^\./;

/** Any folder may have a file of this name, so that the name alone speaks of a kind of file. */
export function isCommonName(name: string): boolean {
  return COMMON_NAME.test(name);
}

const COMMON_CODE = '[cm]?[jt]sx?|vue|svelte|pyi?|rb|go|rs|java|kts?|scala|swift|dart|php|exs?|cs|[ch](?:pp)?|cc|sql';
const SOURCE = new RegExp(`\\.(?:${COMMON_CODE}|astro|fs|zig|lua)$`);
const CODE_OR_MEDIA = new RegExp(`\\.(?:${COMMON_CODE}|s?css|less|snap|lock|png|jpe?g|gif|svg|webp|ico|woff2?)$`, 'i');

export function isSource(path: string): boolean {
  return SOURCE.test(path);
}

/** Source code, a picture or a font: nothing that an agent is given to read as instructions. */
export function isCodeOrMedia(path: string): boolean {
  return CODE_OR_MEDIA.test(path);
}
