// The hosts' rule files say in their front matter to which files they apply.
import { asRecord, asStrings } from '../text/json.js';
import { matcher } from '../text/patterns.js';
import { parseYaml } from '../text/yaml.js';

const KINDS = [
  { folder: '.claude/rules/', key: 'paths', appliesUnscoped: true },
  { folder: '.cursor/rules/', key: 'globs', appliesUnscoped: false },
  { folder: '.github/instructions/', key: 'applyTo', appliesUnscoped: false },
];
const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
const COMMA_OUTSIDE_BRACES = /,(?![^{},]*(?:,[^{},]*){0,20}\})/;

/**
 * What the instruction file at `path` says about `subject`: a file, or a folder with a closing slash. That is all of
 * it, or for a rule file its body, or undefined when it is meant for other files.
 */
export function ruleFileText(path: string, text: string, scope: string, subject: string): string | undefined {
  const kind = KINDS.find(({ folder }) => path.includes(folder));
  const [header, fields = ''] = FRONT_MATTER.exec(text) ?? [];
  if (!kind || header === undefined) return text;
  const settings = settingsIn(fields);
  const patterns = asStrings(settings[kind.key])
    .flatMap((list) => list.split(COMMA_OUTSIDE_BRACES))
    .map((pattern) => pattern.trim())
    .filter(Boolean)
    .map((pattern) => (pattern.includes('/') ? pattern : `**/${pattern}`));
  const within = scope === '' ? subject : subject.slice(scope.length + 1);
  // A pattern that matches a name with no extension covers the whole folder.
  const sample = within === '' || within.endsWith('/') ? `${within}_` : within;
  const applies = patterns.length > 0 ? matcher(patterns)(sample) : kind.appliesUnscoped;
  return applies || settings.alwaysApply === true ? text.slice(header.length) : undefined;
}

/** Cursor writes `globs: *.ts` unquoted, which YAML takes for an alias. */
function settingsIn(fields: string): Record<string, unknown> {
  const quoted = fields.replace(/^(\w+:|[ \t]*-)[ \t]+(\*.*)$/gm, (_, key, value) => `${key} ${JSON.stringify(value)}`);
  return asRecord(parseYaml(quoted.replace(/^description:.*$/m, 'description:')).value);
}
