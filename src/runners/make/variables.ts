// Expands a Makefile's variables as far as reading allows. Conditions are not evaluated: every branch counts.
import { LIMITS } from '../../text/limits.js';
import { TEXT_FUNCTIONS, UNKNOWN, wordsOf } from './functions.js';
import { endOfReference, findOutsideReferences, type Statement } from './syntax.js';

/** Whitespace to make's functions. It separates the values that a variable has in different branches. */
const OR = '\f';
/** Characters that one Makefile may expand to in all, since variables can double at each step. */
export const EXPANSION_BUDGET = 4_000_000;
/** Shell commands that print a path, and so not the name of a task. */
const PRINTS_A_PATH = /^\s*(?:which|command -v|find|go env|go list|realpath|readlink|mktemp|git ls-files)\b/;

type Locals = ReadonlyMap<string, string>;

interface Surroundings {
  /** The files that a pattern matches. */
  wildcard(pattern: string): string[];
  /** Reads generated text as part of the Makefile. */
  evaluate(text: string): void;
  /** The way from make's folder to the repository's root. */
  root: string;
}

export class Variables {
  readonly #values = new Map<string, string>([
    ['CURDIR', '.'],
    ['PWD', '.'],
    ['MAKECMDGOALS', UNKNOWN],
  ]);
  readonly #surroundings: Surroundings;
  #budget = EXPANSION_BUDGET;
  #depth = 0;

  constructor(surroundings: Surroundings) {
    this.#surroundings = surroundings;
  }

  get isExhausted(): boolean {
    return this.#budget <= 0;
  }

  assign({ name: written, operator, value, isConditional }: Omit<Statement & { kind: 'assignment' }, 'kind'>): void {
    const name = this.expand(written).trim();
    const old = this.#values.get(name);
    if (operator === '?=' && old !== undefined && !isConditional) return;
    const now = operator === '!=' ? `$(shell ${value})` : value;
    const stored = operator.startsWith(':') ? this.expand(now).split('$').join('$$') : now;
    const joint = operator === '+=' ? ' ' : isConditional && old !== stored ? OR : undefined;
    this.#values.set(name, old === undefined || joint === undefined ? stored : old + joint + stored);
  }

  expand(text: string, locals: Locals = new Map()): string {
    if (!text.includes('$')) return text;
    if (this.isExhausted || this.#depth > LIMITS.nesting) return UNKNOWN;
    this.#depth += 1;
    let [result, kept] = ['', 0];
    for (let at = text.indexOf('$'); at >= 0; at = text.indexOf('$', kept)) {
      const end = endOfReference(text, at);
      const inner = end - at > 2 ? text.slice(at + 2, end - 1) : text.charAt(at + 1);
      const value = inner === '$' ? '$' : this.#reference(inner, locals);
      const isGlued = /[^\s:]/.test(text.charAt(at - 1) + text.charAt(end));
      // A variable that nothing sets is empty, unless the caller sets it, as is likely where it is part of a name.
      const isOpen = isGlued && (value === undefined || value.includes(OR));
      this.#budget -= end - at + (value?.length ?? 0);
      result += text.slice(kept, at) + (isOpen || this.isExhausted ? UNKNOWN : (value ?? ''));
      kept = end;
    }
    this.#depth -= 1;
    return result + text.slice(kept);
  }

  #reference(inner: string, locals: Locals): string | undefined {
    const call = /^([a-z-]+)\s/.exec(inner);
    if (call?.[1]) return this.#call(call[1], inner.slice(call[0].length).trimStart(), locals);
    const [name = '', substitution] = this.expand(inner, locals).split(':', 2);
    if (name.includes(UNKNOWN)) return UNKNOWN;
    const stored = this.#values.get(name);
    const value = locals.get(name) ?? (stored && this.expand(stored, locals));
    if (substitution === undefined || value === undefined) return value;
    const [from = '', to = ''] = substitution.split('=');
    const stem = from.includes('%') ? '' : '%';
    return TEXT_FUNCTIONS.patsubst?.(stem + from, stem + to, value);
  }

  #call(name: string, source: string, locals: Locals): string {
    const expand = (text = ''): string => this.expand(text, locals);
    const args = splitArguments(source);
    switch (name) {
      case 'eval':
        this.#surroundings.evaluate(expand(source));
        return '';
      case 'shell':
        return this.#outputOf(expand(source));
      case 'wildcard':
        return wordsOf(expand(source)).flatMap(this.#surroundings.wildcard).join(' ');
      case 'if':
      case 'or':
        return [...new Set(args.slice(name === 'if' ? 1 : 0).map(expand))].join(OR);
      case 'foreach': {
        const variable = expand(args[0]).trim();
        const body = args.slice(2).join(',');
        const words = wordsOf(expand(args[1]));
        if (words.length * body.length > EXPANSION_BUDGET) return UNKNOWN;
        return words.map((word) => this.expand(body, new Map([...locals, [variable, word]]))).join(' ');
      }
      case 'call': {
        const values = args.map(expand);
        const body = this.#values.get(values[0]?.trim() ?? '');
        const numbered = values.map((value, at): [string, string] => [String(at), value]);
        return body === undefined ? '' : this.expand(body, new Map([...locals, ...numbered]));
      }
      default: {
        if (!Object.hasOwn(TEXT_FUNCTIONS, name)) return UNKNOWN;
        const values = args.map(expand);
        // `subst` and `addprefix` can multiply their arguments.
        const [longest = 0, next = 0] = values.map(({ length }) => length).sort((a, b) => b - a);
        return longest * next > 16 * EXPANSION_BUDGET ? UNKNOWN : (TEXT_FUNCTIONS[name]?.(...values) ?? '');
      }
    }
  }

  #outputOf(command: string): string {
    const [program, path = ''] = wordsOf(command);
    if (command.trim() === 'pwd') return '.';
    if (command.includes('rev-parse --show-toplevel')) return this.#surroundings.root;
    if (program === 'dirname') return TEXT_FUNCTIONS.dir?.(path.replaceAll('"', '')).slice(0, -1) ?? UNKNOWN;
    return PRINTS_A_PATH.test(command) && !/basename|sed|cut|awk|printf/.test(command)
      ? `${UNKNOWN}/${UNKNOWN}`
      : UNKNOWN;
  }
}

function splitArguments(source: string): string[] {
  const args: string[] = [];
  let from = 0;
  for (let at; (at = findOutsideReferences(source, ',', from)) >= 0; from = at + 1) args.push(source.slice(from, at));
  return [...args, source.slice(from)];
}
