// Only what keeps a host from loading a text as its author meant. No vendor's schema is checked.
import type { Placement } from '../src/instructions/locations.js';
import { isRuleFile } from '../src/instructions/names.js';
import { FRONT_MATTER } from '../src/instructions/rule-files.js';
import type { Problem, Rule } from '../src/lint/rule.js';
import { parseMarkdown, spanOf } from '../src/markdown/document.js';
import type { Snapshot } from '../src/repo/snapshot/snapshot.js';
import { isMarkdown } from '../src/text/file-kinds.js';
import { isAside, isDocs } from '../src/text/file-roles.js';
import { asRecord } from '../src/text/json.js';
import { splitLines, startOfLine } from '../src/text/lines.js';
import { folderOf, inFolder, nameOf } from '../src/text/paths.js';
import { withoutFullStop } from '../src/text/wording.js';
import { parseYaml } from '../src/text/yaml.js';
import type { Text } from '../src/texts/index.js';
import { hostPlacementOf } from '../src/texts/of-hosts.js';

type Fault = Pick<Problem, 'message' | 'hint' | 'identity'> & { at: number };

/** A first key after the dashes tells front matter from a horizontal rule. */
const OPENING = /^(\s*(?:<!--[^]*?-->\s*)*?)---[ \t]*\r?\n(?=[a-z][\w-]*:)/;
const FENCE = /^[ \t]*(`{3,}|~{3,})/;

export default (function* ({ files, snapshot }) {
  for (const file of files) {
    const placement = hostPlacementOf(file.names[0] ?? file.path, snapshot);
    if (file.embedded || (file.role === 'loose' && (!placement || (placement.isShipped && isAside(file.path)))))
      continue;
    for (const fault of [frontMatterFault(file, snapshot, placement), fenceFault(file.text)]) {
      if (!fault) continue;
      const { at, ...problem } = fault;
      const start = startOfLine(file.text, at);
      const span = { start, end: start + (splitLines(file.text.slice(start, start + 500))[0] ?? '').length };
      yield { ...problem, file: file.path, span, onlyIfNew: file.role !== undefined };
    }
  }
} satisfies Rule);

function frontMatterFault({ path, text }: Text, snapshot: Snapshot, placement?: Placement): Fault | undefined {
  const kind = placement?.location.kind ?? (isRuleFile(path) ? 'rule' : undefined);
  if (kind === undefined || !isMarkdown(path)) return undefined;
  const isRequired = kind === 'skill' || kind === 'subagent';
  const lost = isRequired ? `a host skips this ${kind}, or never learns when to use it` : 'its settings are ignored';
  const fault = (identity: string, cause: string, hint: string, at = 0): Fault => ({
    message: `${cause}, so ${lost}.`,
    hint,
    identity,
    at,
  });
  const [header, fields = ''] = FRONT_MATTER.exec(text) ?? [];
  const [opening, before] = OPENING.exec(text) ?? [];
  if (header === undefined && opening !== undefined)
    return before
      ? fault('late', 'The front matter does not start on the first line', 'Move it to the very top.', before.length)
      : fault('open', 'The front matter is never closed', 'End it with a line of three dashes.');
  // Cursor's rules are no YAML, and for a command every setting is optional.
  if (kind === 'rule' || (header === undefined && kind !== 'skill')) return undefined;
  // Where no host looks for skills, a SKILL.md with no front matter is a prompt that the project loads by itself.
  if (header === undefined && placement?.isByShape && !isAmongHostsSkills(snapshot, path)) return undefined;

  const isClaudes = placement?.location.host === 'claude' || isShippedForClaude(snapshot, fields, placement);
  const strict = parseYaml(fields);
  const { value, error } = strict.error && (isClaudes || !isRequired) ? parseYaml(asClaudeReads(fields)) : strict;
  if (error) {
    const cause = `The front matter is not valid YAML (${withoutFullStop(strict.error?.message ?? '')})`;
    const at = text.indexOf('\n') + 1 + (strict.error?.offset ?? 0);
    return fault(
      'yaml',
      cause,
      'Put quotes around a value that holds ": " or starts with a sign, and indent its further lines.',
      at,
    );
  }
  // Claude Code offers a skill by its name alone.
  const needed =
    kind === 'skill'
      ? isClaudes
        ? []
        : ['description']
      : kind === 'subagent' && isClaudes
        ? ['name', 'description']
        : [];
  const [lacking, another] = needed.filter((key) => typeof asRecord(value)[key] !== 'string' || !asRecord(value)[key]);
  // With neither key, it is a document that is kept beside the subagents.
  if (lacking === undefined || another || (lacking === 'name' && placement?.isShipped)) return undefined;
  return fault(
    lacking,
    `The file has no "${lacking}" in its front matter`,
    `Add "${lacking}: …" between two lines of three dashes at the top.`,
  );
}

/** Whether it is the repository's one skill, or another in its `skills` folder has front matter. */
function isAmongHostsSkills(snapshot: Snapshot, path: string): boolean {
  const skills = folderOf(folderOf(path));
  if (nameOf(skills) !== 'skills' || isDocs(path)) return path === 'SKILL.md';
  return snapshot.memo(`front matter in ${skills}`, () => {
    const all = snapshot
      .files(skills)
      .filter((each) => each.endsWith('/SKILL.md') && folderOf(folderOf(each)) === skills);
    return all.length === 1 || all.some((each) => FRONT_MATTER.test(snapshot.text(each) ?? ''));
  });
}

function isShippedForClaude(snapshot: Snapshot, fields: string, placement?: Placement): boolean {
  if (!placement?.isShipped) return false;
  return /^argument-hint:/m.test(fields) || snapshot.kind(inFolder(placement.scope, '.claude-plugin')) !== undefined;
}

/** Claude Code tries again with quotes around each value of one line, and takes the last of two equal keys. */
function asClaudeReads(fields: string): string {
  const seen = new Set<string>();
  return fields.replace(/^([\w-]+):[ \t]+(\S.*)$/gm, (_, key: string, value: string) => {
    const name = seen.has(key) ? `${key}-${seen.size}` : key;
    seen.add(name);
    return `${name}: ${/^["'|>]/.test(value) || !/[{}[\]*&#!|>%@`]|: /.test(value) ? value : JSON.stringify(value)}`;
  });
}

/** At the top level, an open fence takes in the rest of the file. That matters only if something else was meant to follow. */
function fenceFault(text: string): Fault | undefined {
  const last = mayEndInCode(text) ? parseMarkdown(text).tree.children.at(-1) : undefined;
  if (last?.type !== 'code') return undefined;
  const { start, end } = spanOf(last);
  const [first = '', ...rest] = splitLines(text.slice(start, end).trimEnd());
  const fence = FENCE.exec(first)?.[1];
  const isClosed = fence === undefined || (rest.at(-1)?.trim().startsWith(fence) ?? false);
  if (isClosed || !/^(?:#{1,6}|[-*]|\d+\.) /m.test(last.value)) return undefined;
  return {
    message: 'This fence is never closed, so the rest of the file reads as code, and its imports and links are lost.',
    hint: 'Close it. If it was meant to close a block, look above for a fence inside a fence: the outer one needs more backticks.',
    identity: 'fence',
    at: start,
  };
}

/** Spares parsing a text whose fences pair up. */
function mayEndInCode(text: string): boolean {
  let open: string | undefined;
  for (const [, fence = '', info] of text.matchAll(/^ {0,3}(`{3,}|~{3,})[ \t]*(.*)/gm))
    if (open === undefined) open = fence;
    else if (!info && fence.startsWith(open)) open = undefined;
  return open !== undefined;
}
