// Names that mean the same in every repository, and everyday words that packages are named after.

const wordsOf = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Variables that a platform, a tool or a vendor's library reads or sets. */
export const PLATFORM_VARIABLE = new RegExp(
  `^(?:${`ANDROID ANTHROPIC AWS AZURE BUNDLE CARGO CGO CI CLAUDE CUDA DOCKER DOTNET GH GIT GITHUB GOOGLE GRADLE HF JAVA LC LD
  NODE NPM OPENAI OTEL PIP PLAYWRIGHT PYTEST PYTHON RACK RAILS RUNNER RUST SSH SSL TF UV VERCEL XDG`
    .split(/\s+/)
    .join('|')})_|^(?:HTTPS?_PROXY|NO_PROXY|(?:NO|FORCE)_COLOR|DATABASE_URL|VIRTUAL_ENV|DJANGO_SETTINGS_MODULE)$`,
);

/** Gradle, rake and their common plugins define these. */
export const BUILT_IN_TASKS =
  wordsOf(`assemble build check classes clean clobber db default dependencies environment install jar javadoc lint
  publish release rubocop run spec test wrapper`);

/** A version manager may stop pinning them, and a manifest stop naming them, while the project goes on using them. */
export const PLATFORMS =
  wordsOf(`bun bundler cargo deno docker dotnet git go gradle java kotlin make maven node npm php pip pnpm poetry
  python ruby rust setuptools uv wheel yarn`);

/** A media type, or a branch or a setting of git's. */
export const STANDARD_LABEL =
  /^(?:(?:application|audio|image|multipart|text|video|origin|refs|upstream)\/|(?:core|user)\.)/;

/** Packages whose names are also words that any text may use. */
export const ORDINARY_WORDS =
  wordsOf(`ai assert async base black bootstrap buffer build canvas click cli color colors commander config
  console cookie core cors coverage cron crypto csv debug diff docs email env errors events exp express fetch format fs
  glob history hooks html http i18n ignore image install json jwt lint log logger logging markdown marked mcp mock
  motion net next open openapi os parser path pre process prompts query queue random react-hooks regex release request requests
  resolve responses retry rich router safety schema sdk semver send serve server shared sharp source sql stream sync sys
  table tar task temp test testing text time tokens toml tools tracing types ui url util utils uuid watch web which ws xml
  yaml zip`);

/** Those of the ordinary words that mean the package when they are written as code, or with a capital. */
export const WELL_KNOWN = wordsOf('black bootstrap click commander express marked requests rich sharp');

/** Words that come before a name where it is defined, in most programming languages. */
export const DEFINING_WORDS =
  'class|const|def\\w*|enum|fn|fun|func(?:tion)?|interface|let|module|namespace|object|protocol|record|struct|table|trait|type\\w*|val|var';
export const MODIFIERS = 'async|export|internal|private|protected|pub|public|static';

/** `camelCase`, `UPPER_SNAKE` and the like name a way to write names. */
export const NAMING_STYLE = /^(?:upper|lower|screaming)?[-_]?(?:snake|kebab|camel|pascal)[-_]?(?:case)?$/i;

/** Each stands at the index of its value. */
export const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Chinese and Japanese have no plurals, and put such a word after a number. */
export const COUNTER_WORD = '[个個]';

/** It is spelled like a route. */
export const SYSTEM_PATH = /^\/(?:dev|etc|opt|proc|tmp|usr|var)\//;

/** They are written like a class, and code often has an icon or a client of the same name. */
export const PRODUCTS =
  wordsOf(`DynamoDB GitHub GitLab GraphQL JavaScript LinkedIn MongoDB MySQL OAuth OpenAI OpenAPI OpenRouter PayPal PostgreSQL
  PowerShell SQLite TikTok TypeScript WeChat WhatsApp WordPress YouTube`);
