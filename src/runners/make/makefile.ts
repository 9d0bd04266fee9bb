// The targets of a Makefile and of all that it includes.
import { posix } from 'node:path';
import { isIgnored } from '../../repo/snapshot/ignored.js';
import type { Snapshot } from '../../repo/snapshot/snapshot.js';
import { conflictIn } from '../../text/conflicts.js';
import { LIMITS } from '../../text/limits.js';
import { folderOf, joinPath } from '../../text/paths.js';
import { grouped } from '../../text/wording.js';
import { UNKNOWN, wordsOf } from './functions.js';
import { parseMakefile, type Statement } from './syntax.js';
import { EXPANSION_BUDGET, Variables } from './variables.js';
import type { Fault, Task } from '../runner.js';
import { fitsPattern } from '../wildcards.js';

/** A rule whose target holds `%` or `UNKNOWN`. */
export interface PatternRule {
  target: string;
  file: string;
  prerequisites: string[];
  recipe: string[];
}

export interface Makefile {
  targets: Map<string, Task>;
  patterns: PatternRule[];
  /** The names that `.PHONY` lists. */
  phony: Set<string>;
  /** Why it may have targets of any name. */
  openings: string[];
  faults: Fault[];
  /** The files that were read. */
  sources: Set<string>;
}

/** Included for their variables or their dependencies on headers. */
const HOLDS_NO_TASKS = /(?:^|[/.])env(?:rc)?(?:$|[._-])|\.(?:d|dep|deps|P|Po|config|conf|cfg|properties|vars?)$/;

/** As make reads `files` when it is started in `folder`. */
export function readMakefile(snapshot: Snapshot, folder: string, files: readonly string[]): Makefile {
  return snapshot.memo(`makefile ${folder} ${files.join(' ')}`, () => new Reader(snapshot, folder).read(files));
}

class Reader {
  readonly #result: Makefile = {
    targets: new Map(),
    patterns: [],
    phony: new Set(),
    openings: [],
    faults: [],
    sources: new Set(),
  };
  readonly #snapshot: Snapshot;
  readonly #folder: string;
  readonly #variables: Variables;
  /** The files being read, the innermost last. */
  readonly #stack: string[] = [];
  readonly #absent: { name: string; file: string }[] = [];
  #evaluations = 0;

  constructor(snapshot: Snapshot, folder: string) {
    [this.#snapshot, this.#folder] = [snapshot, folder];
    this.#variables = new Variables({
      root: this.#relative(''),
      wildcard: (pattern) => (pattern.includes(UNKNOWN) ? [pattern.replaceAll('*', UNKNOWN)] : this.#matches(pattern)),
      evaluate: (text) => this.#evaluate(text),
    });
  }

  read(files: readonly string[]): Makefile {
    files.forEach((file) => this.#readFile(file));
    const { targets, openings, faults } = this.#result;
    for (const { name, file } of this.#absent)
      if (targets.has(name)) openings.push(`${file} includes ${name}, which it generates.`);
    if (this.#variables.isExhausted) {
      const message = `its variables expand to more than ${grouped(EXPANSION_BUDGET)} characters`;
      faults.push({ file: files[0] ?? '', message, offset: 0 });
    }
    return this.#result;
  }

  get #file(): string {
    return this.#stack.at(-1) ?? '';
  }

  #readFile(file: string): void {
    if (this.#result.sources.has(file)) return;
    this.#result.sources.add(file);
    const text = this.#snapshot.text(file);
    if (text === undefined) return void this.#result.faults.push({ file, message: 'it cannot be read', offset: 0 });
    const conflict = conflictIn(text);
    if (conflict) this.#result.faults.push({ file, ...conflict });
    this.#variables.assign({
      name: 'MAKEFILE_LIST',
      operator: '+=',
      value: this.#relative(file),
      isConditional: false,
    });
    this.#stack.push(file);
    this.#snapshot.memo(`make statements ${file}`, () => parseMakefile(text)).forEach((each) => this.#take(each));
    this.#stack.pop();
  }

  #evaluate(text: string): void {
    if (text.trim() === UNKNOWN) this.#result.openings.push(`${this.#file} evaluates text that it computes.`);
    if (this.#evaluations > LIMITS.includeDepth)
      return void this.#result.openings.push(`${this.#file} nests $(eval) more than ${LIMITS.includeDepth} deep.`);
    this.#evaluations += 1;
    parseMakefile(text).forEach((statement) => this.#take(statement));
    this.#evaluations -= 1;
  }

  #take(statement: Statement): void {
    if (statement.kind === 'assignment') this.#variables.assign(statement);
    else if (statement.kind === 'rule') this.#addRule(statement);
    else if (statement.kind === 'include') this.#include(statement);
    else {
      const text = this.#variables.expand(statement.text);
      if (text.includes(':')) this.#evaluate(text);
    }
  }

  #addRule({ targets, prerequisites, recipe }: Statement & { kind: 'rule' }): void {
    const { targets: tasks, patterns, phony } = this.#result;
    const file = this.#file;
    const steps = [prerequisites, ...recipe].filter(Boolean).join('\n');
    const needed = (): string[] => wordsOf(this.#variables.expand(prerequisites));
    for (const written of wordsOf(this.#variables.expand(targets))) {
      const target = written.replace(/\\(?=[:#])/g, '').replace(/^(?:\.\/)+/, '');
      if (target === '.PHONY') needed().forEach((name) => phony.add(name));
      else if (target === '.DEFAULT') patterns.push({ target: '%', file, prerequisites: [], recipe });
      else if (target.includes('%') || target.includes(UNKNOWN))
        patterns.push({ target, file, prerequisites: needed(), recipe });
      else if (!/^\.[A-Z_]+$/.test(target)) {
        const earlier = tasks.get(target);
        const body = (earlier?.body ?? '') + steps;
        tasks.set(target, { file: earlier?.file ?? file, body });
      }
    }
  }

  #include({ files, isOptional }: Statement & { kind: 'include' }): void {
    const names = wordsOf(this.#variables.expand(files)).filter((name) => !HOLDS_NO_TASKS.test(name));
    const matched = names.map((name) => this.#matches(name).flatMap((each) => joinPath(this.#folder, each) ?? []));
    this.#snapshot.preload(matched.flat());
    const leaveOpen = (): void =>
      void this.#result.openings.push(`${this.#file} includes ${files}, which is not in the repository.`);
    if (this.#stack.length > LIMITS.includeDepth) {
      const message = `its includes nest more than ${LIMITS.includeDepth} deep`;
      return void this.#result.faults.push({ file: this.#stack[0] ?? '', message, offset: 0 });
    }
    if (!isOptional && /^\$[({][\w-]+[)}]$/.test(files) && this.#variables.expand(files).trim() === '') leaveOpen();
    names.forEach((name, at) => {
      const found = matched[at]?.filter((path) => this.#snapshot.isFile(path)) ?? [];
      found.forEach((path) => this.#readFile(path));
      if (found.length > 0) return;
      const path = joinPath(this.#folder, name);
      const isOutside =
        path === undefined || name.includes(UNKNOWN) || name.startsWith('~') || this.#snapshot.inSubmodule(path);
      // An optional file in a folder that git ignores is fetched; one by itself holds a developer's own settings.
      if (isOutside || !isOptional || isIgnored(this.#snapshot, folderOf(path))) leaveOpen();
      else this.#absent.push({ name, file: this.#file });
    });
  }

  /** Files and folders, as seen from make's folder. */
  #matches(pattern: string): string[] {
    const full = joinPath(this.#folder, pattern.replace(/\[[^[\]]*\]|\?/g, '*'));
    if (full === undefined || full.includes(UNKNOWN)) return [];
    if (!full.includes('*')) return this.#snapshot.kind(full) || this.#snapshot.isFile(full) ? [pattern] : [];
    const parts = full.split('/');
    const base = folderOf(full.slice(0, full.indexOf('*')));
    // Searching for what follows the last star, as in `*.mk`, spares listing a whole repository.
    const clue = /[\w.-]*$/.exec(full)?.[0] ?? '';
    const atDepth = this.#snapshot.memo(`entries ${parts.length} ${base} ${clue}`, () => {
      const holding = new RegExp(`${clue.replaceAll('.', '\\.')}(?:/[^\\0]*)?`);
      const files = base === '' && clue !== '' ? this.#snapshot.endingIn(holding) : this.#snapshot.files(base);
      const entries = files.map((path) => path.split('/', parts.length));
      return new Set(entries.filter(({ length }) => length === parts.length).map((entry) => entry.join('/')));
    });
    const slash = pattern.endsWith('/') ? '/' : '';
    return [...atDepth]
      .filter((path) => path.split('/').every((part, at) => fitsPattern(parts[at] ?? '', /\*/, part)))
      .filter((path) => slash === '' || this.#snapshot.kind(path) === 'folder')
      .map((path) => this.#relative(path) + slash);
  }

  #relative(path: string): string {
    return posix.relative(`/${this.#folder}`, `/${path}`) || '.';
  }
}
