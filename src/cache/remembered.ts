// Keeps the results of slow functions of text from one hook or `check` to the next. Most of an instruction file is the same in
// both, and so is all that is worked out from those parts.
import { LIMITS } from '../text/limits.js';

/** A result is saved as two lines: the function's name with its arguments, and what it returned. Both are JSON. */
interface Memory {
  saved: string;
  /** From the first line to the second. */
  results: Map<string, string>;
  used: Set<string>;
  added: string[];
}

let memory: Memory | undefined;
/** Until a result is asked for, which many runs never do. */
let readSaved: (() => string) | undefined;

/**
 * `compute`, which must depend on its arguments alone and return what JSON can hold, or undefined. Only the last argument
 * may hold a NUL. Each call returns a copy of its own. Until `startRemembering`, it only calls `compute`.
 */
export function remembered<A extends (string | boolean)[], T>(
  name: string,
  compute: (...args: A) => T,
): (...args: A) => T {
  return (...args) => (isRemembering() ? recall(name, args.join('\0'), () => compute(...args)) : compute(...args));
}

/** The same for a result that depends on `key` alone. One that fails `fitsJson` is worked out anew each time. */
export function recall<T>(name: string, key: string, compute: () => T, fitsJson?: (result: T) => boolean): T {
  if (readSaved) [memory, readSaved] = [memoryOf(readSaved()), undefined];
  if (!memory) return compute();
  const call = name + JSON.stringify(key);
  const json = memory.results.get(call);
  memory.used.add(call);
  if (json !== undefined) return (json === '' ? undefined : JSON.parse(json)) as T;
  const result = compute();
  if (fitsJson?.(result) === false) return result;
  memory.results.set(call, JSON.stringify(result) ?? '');
  memory.added.push(call);
  return result;
}

export function isRemembering(): boolean {
  return (memory ?? readSaved) !== undefined;
}

/** `read` gives what earlier runs of the same build have kept. */
export function startRemembering(read = (): string => ''): void {
  readSaved = read;
}

function memoryOf(saved: string): Memory {
  const [lines, results] = [saved.split('\n'), new Map<string, string>()];
  for (let at = 1; at < lines.length; at += 2) results.set(lines[at - 1] as string, lines[at] as string);
  return { saved, results, used: new Set(), added: [] };
}

/** For a process that lives long: drops the results that were not used since the last call. */
export function forgetUnused(): void {
  if (!memory) return;
  const { results, used } = memory;
  memory = { saved: '', results: new Map([...results].filter(([call]) => used.has(call))), used: new Set(), added: [] };
}

/** What to keep, if anything is new. When the room runs out, only what this run used is kept. */
export function stopRemembering(): { text: string; followsSaved: boolean } | undefined {
  const last = memory;
  memory = readSaved = undefined;
  if (!last || last.added.length === 0) return undefined;
  const linesOf = (call: string): string => (last.results.has(call) ? `${call}\n${last.results.get(call)}\n` : '');
  const added = last.added.map(linesOf).join('');
  let room: number = LIMITS.rememberedCharacters;
  if (last.saved.length + added.length <= room) return { text: added, followsSaved: true };
  const fitting = Array.from(last.used, linesOf).filter(({ length }) => (room -= length) >= 0);
  return { text: fitting.join(''), followsSaved: false };
}
