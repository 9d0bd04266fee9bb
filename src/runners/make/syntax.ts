// The lines of a Makefile, sorted into statements. Nothing is expanded here.
import { splitLines } from '../../text/lines.js';

export type Statement =
  | { kind: 'assignment'; name: string; operator: string; value: string; isConditional: boolean }
  | { kind: 'include'; files: string; isOptional: boolean }
  | { kind: 'rule'; targets: string; prerequisites: string; recipe: string[] }
  /** Such as `$(eval …)`: what it is shows only once it is expanded. */
  | { kind: 'expression'; text: string };

const MODIFIERS = /^(?:(?:export|override|private|unexport)\s+){1,4}/;
const OPERATOR = /^(?::{1,3}|[?+!])?=/;

export function parseMakefile(text: string): Statement[] {
  const lines = logicalLines(text);
  const statements: Statement[] = [];
  let [conditions, recipePrefix] = [0, '\t'];
  let recipe: string[] | undefined;
  for (let at = 0; at < lines.length; at++) {
    const raw = lines[at] ?? '';
    if (recipe && raw.startsWith(recipePrefix)) {
      if (raw.trim() !== '') recipe.push(raw.slice(1).trim());
      continue;
    }
    const line = withoutComment(raw).trim().replace(MODIFIERS, '');
    const [word = '', rest = ''] = /^([\w-]+)(?:\s+(?![:+?!]*=|:)|(?=\()|$)(.*)/.exec(line)?.slice(1) ?? [];
    if (/^ifn?(?:eq|def)$/.test(word)) conditions += 1;
    else if (word === 'endif') conditions -= 1;
    else if (word === 'define') {
      const end = endOfDefinition(lines, at);
      const [, name = '', operator = '='] = /^(\S*?)\s*([:+?]*=)?$/.exec(rest) ?? [];
      const value = lines.slice(at + 1, end).join('\n');
      statements.push({ kind: 'assignment', name, operator, value, isConditional: conditions > 0 });
      at = end;
    } else if (/^(?:-|s)?include$/.test(word)) {
      statements.push({ kind: 'include', files: rest, isOptional: word !== 'include' });
    } else if (line !== '' && !/^(?:else|vpath|undefine|export|unexport)$/.test(word)) {
      const statement = statementOf(line, conditions > 0);
      recipe = statement?.kind === 'rule' ? statement.recipe : undefined;
      if (statement?.kind === 'assignment' && statement.name === '.RECIPEPREFIX')
        recipePrefix = statement.value[0] ?? '\t';
      if (statement) statements.push(statement);
    }
  }
  return statements;
}

function logicalLines(text: string): string[] {
  const lines: string[] = [];
  let open: string[] = [];
  for (const line of splitLines(text)) {
    const isContinued = line.endsWith('\\') && !/(?:^|[^\\])\\\\$/.test(line.slice(-3));
    open.push(isContinued ? line.slice(0, -1) : line);
    if (isContinued) continue;
    lines.push(open.join(' '));
    open = [];
  }
  return [...lines, open.join(' ')];
}

function withoutComment(line: string): string {
  const at = findOutsideReferences(line, '#');
  return at < 0 ? line : line.slice(0, at);
}

function endOfDefinition(lines: readonly string[], start: number): number {
  let depth = 0;
  for (let at = start; at < lines.length; at++) {
    const line = (lines[at] ?? '').trim().replace(MODIFIERS, '');
    if (/^define\s/.test(line) && (at === start || !lines[at]?.startsWith('\t'))) depth += 1;
    else if (/^endef\b/.test(line) && --depth === 0) return at;
  }
  return lines.length;
}

function statementOf(line: string, isConditional: boolean): Statement | undefined {
  const at = findOutsideReferences(line, ':=');
  if (at < 0) return line.includes('$') ? { kind: 'expression', text: line } : undefined;
  const start = line[at] === '=' && /[?+!]/.test(line[at - 1] ?? '') ? at - 1 : at;
  const operator = OPERATOR.exec(line.slice(start, start + 4))?.[0];
  if (operator) {
    const value = line.slice(start + operator.length).trim();
    return { kind: 'assignment', name: line.slice(0, start).trim(), operator, value, isConditional };
  }
  const after = line.slice(at + (line[at + 1] === ':' ? 2 : 1));
  const end = findOutsideReferences(after, ';=');
  // `test: CGO_ENABLED=1` sets a variable for a target, and defines none.
  if (after[end] === '=') return undefined;
  const [prerequisites, recipe] = end < 0 ? [after, []] : [after.slice(0, end), [after.slice(end + 1).trim()]];
  return { kind: 'rule', targets: line.slice(0, at).replace(/&$/, ''), prerequisites: prerequisites.trim(), recipe };
}

/** The first of `characters` that is neither escaped nor inside `$(…)`, or -1. */
export function findOutsideReferences(text: string, characters: string, from = 0): number {
  for (let at = from; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '\\' && /[#:]/.test(text.charAt(at + 1))) at += 1;
    else if (character === '$') at = endOfReference(text, at) - 1;
    else if (characters.includes(character)) return at;
  }
  return -1;
}

/** The offset after the reference whose `$` stands at `start`. */
export function endOfReference(text: string, start: number): number {
  const open = text[start + 1];
  if (open !== '(' && open !== '{') return start + 2;
  const close = open === '(' ? ')' : '}';
  let depth = 0;
  for (let at = start + 1; at < text.length; at++) {
    if (text[at] === open) depth += 1;
    else if (text[at] === close && --depth === 0) return at + 1;
  }
  return text.length;
}
