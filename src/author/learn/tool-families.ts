import type { LessonCues } from '../../language/lists/lesson.js';

/** Tools of which a project settles on one for a job. */
export interface ToolFamily {
  job: keyof LessonCues;
  /** Separated by spaces. */
  tools: string;
  /** For tools that have other uses too: the subcommands that do the job. */
  subcommands?: string;
}

export const TOOL_FAMILIES: readonly ToolFamily[] = [
  { job: 'installJob', tools: 'npm pnpm yarn bun', subcommands: 'install i ci add remove uninstall update run test' },
  { job: 'installJob', tools: 'pip uv poetry pipenv pdm conda', subcommands: 'install add remove sync lock run' },
  { job: 'testJob', tools: 'jest vitest mocha ava jasmine' },
  { job: 'testJob', tools: 'playwright cypress puppeteer selenium webdriverio' },
  { job: 'testJob', tools: 'pytest unittest nose2' },
  { job: 'testJob', tools: 'rspec minitest' },
  { job: 'testJob', tools: 'xunit nunit mstest' },
  { job: 'testJob', tools: 'junit testng' },
  { job: 'formatJob', tools: 'prettier biome dprint oxfmt' },
  { job: 'formatJob', tools: 'black ruff yapf autopep8' },
  { job: 'formatJob', tools: 'gofmt gofumpt' },
  { job: 'lintJob', tools: 'eslint biome oxlint tslint' },
  { job: 'lintJob', tools: 'ruff flake8 pylint' },
  { job: 'typeCheckJob', tools: 'mypy pyright basedpyright pyrefly ty' },
  { job: 'buildJob', tools: 'webpack vite rollup parcel rspack' },
  { job: 'buildJob', tools: 'maven gradle' },
];

/** Other names under which a tool is started. */
export const TOOL_ALIASES: Readonly<Record<string, string>> = { pip3: 'pip', mvn: 'maven', gradlew: 'gradle' };

/** Also ordinary words, so they are tools only in code, or in a rule that names their job. */
export const EVERYDAY_TOOLS: readonly string[] = ['black', 'parcel', 'prettier', 'rollup'];
