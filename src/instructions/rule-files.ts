// The hosts' rule files say in their front matter to which files they apply.
import ignore from 'ignore';
import { braceExpand, minimatch } from 'minimatch';
import { asRecord, asStrings } from '../text/json.js';
import { inFolder, relativeTo } from '../text/paths.js';
import { matcher, patternFor } from '../text/patterns.js';
import { parseYaml } from '../text/yaml.js';
import type { RuleLocation } from './host-files.js';

export interface RuleFile {
  /** The text after the front matter. */
  body: string;
  /** The paths that it is for, as written. */
  patterns: string[];
  /** It applies to some paths only. */
  isScoped: boolean;
  /** `subject` is a file, or a folder with a closing slash. */
  appliesTo(subject: string): boolean;
}

export const FRONT_MATTER = /^---[ \t]*\r?\n((?:.*\r?\n)*?)---[ \t]*(?:\r?\n|$)/;
/** One pattern of a list. Only a comma outside braces, which may be nested once, ends it. */
const LISTED_PATTERN = /(?:\{(?:[^{}]|\{[^{}]*\})*\}|[^,])+/g;

/** `scope` is the folder that the host's folder of rules stands in. */
export function readRule(
  text: string,
  { pathsKey, pathsSyntax, loadsUnscoped }: RuleLocation,
  scope: string,
): RuleFile {
  const [header, fields = ''] = FRONT_MATTER.exec(text) ?? [];
  if (header === undefined) return { body: text, patterns: [], isScoped: false, appliesTo: () => true };
  const settings = settingsIn(fields, pathsKey);
  const patterns = asStrings(pathsKey && settings[pathsKey])
    .flatMap((list) => list.match(LISTED_PATTERN) ?? [])
    .map((pattern) => pattern.trim())
    .filter(Boolean);
  const isScoped = patterns.length > 0 && settings.alwaysApply !== true;
  const appliesTo = (subject: string): boolean => {
    if (!isScoped) return loadsUnscoped || settings.alwaysApply === true;
    const within = pathsSyntax === 'rooted' ? subject : relativeTo(scope, subject);
    // A pattern that matches a name with no extension covers the whole folder.
    const sample = within === '' || within.endsWith('/') ? `${within}_` : within;
    const globs = patterns.map((pattern) => (pattern.includes('/') ? pattern : `**/${pattern}`));
    // Compiling refuses a pattern that is past a limit. It takes brackets literally, as in `app/[id]/page.tsx`.
    const matchesLiterally = matcher(globs);
    if (pathsSyntax === 'gitignore') return asGitignore(patterns).ignores(sample);
    return matchesLiterally(sample) || globs.some((glob) => minimatch(sample, glob, { dot: true, nonegate: true }));
  };
  return { body: text.slice(header.length), patterns, isScoped, appliesTo };
}

/** One of a rule's `patterns`, from the repository's root. One with no slash but a closing one applies at any depth. */
export function rootedPattern(pattern: string, scope: string): string {
  return inFolder(patternFor(scope), /\/./.test(pattern) ? pattern.replace(/^\.?\//, '') : `**/${pattern}`);
}

/** Claude Code expands braces and drops a closing `/**` before it matches. */
function asGitignore(patterns: readonly string[]): ignore.Ignore {
  const lines = patterns.flatMap((pattern) => braceExpand(pattern)).map((pattern) => pattern.replace(/\/\*\*$/, ''));
  return ignore({ allowRelativePaths: true }).add(lines);
}

/** The patterns are often not valid YAML: Cursor writes `globs: *.ts`, and people write `globs: "*.ts", "*.js"`. */
function settingsIn(fields: string, pathsKey: string | undefined): Record<string, unknown> {
  const yaml = fields
    .replace(/^(\w+:|[ \t]*-)[ \t]+(\*.*)$/gm, (_, key, value) => `${key} ${JSON.stringify(value)}`)
    .replace(/^description:.*$/m, 'description:');
  const { value, error } = parseYaml(yaml);
  if (!error || pathsKey === undefined) return asRecord(value);
  const asOneString = (_: string, list: string): string =>
    `${pathsKey}: ${JSON.stringify(list.trim().replace(/^\[|\]$|["']/g, ''))}`;
  return asRecord(parseYaml(yaml.replace(new RegExp(`^${pathsKey}:(.+)$`, 'm'), asOneString)).value);
}
