// Keeps the results of slow functions of text from one hook or `check` to the next. Most of an instruction file is the same in
// both, and so is all that is worked out from those parts.
import { LIMITS } from './limits.js';

/** For each function's name, its results as JSON, by argument. */
type Results = Map<string, Map<string, string>>;
type Saved = [name: string, results: [argument: string, json: string][]][];

let memory: { earlier: Results; used: Results; hasGrown: boolean } | undefined;

/**
 * `compute`, which must depend on its arguments alone and return what JSON can hold, or undefined. Only the last argument
 * may hold a NUL. Each call returns a copy of its own. Until `startRemembering`, it only calls `compute`.
 */
export function remembered<A extends (string | boolean)[], T>(
  name: string,
  compute: (...args: A) => T,
): (...args: A) => T {
  return (...args) => (memory ? recall(name, args.join('\0'), () => compute(...args)) : compute(...args));
}

/** The same for a result that depends on `key` alone. One that fails `fitsJson` is worked out anew each time. */
export function recall<T>(name: string, key: string, compute: () => T, fitsJson?: (result: T) => boolean): T {
  if (!memory) return compute();
  const used = memory.used.get(name) ?? new Map<string, string>();
  if (used.size === 0) memory.used.set(name, used);
  const json = memory.earlier.get(name)?.get(key) ?? used.get(key);
  if (json !== undefined) {
    used.set(key, json);
    return (json === '' ? undefined : JSON.parse(json)) as T;
  }
  const result = compute();
  if (fitsJson?.(result) === false) return result;
  used.set(key, JSON.stringify(result) ?? '');
  memory.hasGrown = true;
  return result;
}

export function isRemembering(): boolean {
  return memory !== undefined;
}

/** `saved` is what `stopRemembering` returned in an earlier run of the same build. */
export function startRemembering(saved = '[]'): void {
  const earlier: Results = new Map((JSON.parse(saved) as Saved).map(([name, results]) => [name, new Map(results)]));
  memory = { earlier, used: new Map(), hasGrown: false };
}

/** What to save, if anything is new: the results that this run used, then earlier ones, as far as there is room. */
export function stopRemembering(): string | undefined {
  const last = memory;
  memory = undefined;
  if (!last?.hasGrown) return undefined;
  const kept = new Map<string, Saved[number][1]>();
  let room: number = LIMITS.rememberedCharacters;
  for (const source of [last.used, last.earlier]) {
    for (const [name, results] of source) {
      const list = kept.get(name) ?? [];
      const taken = source === last.earlier ? last.used.get(name) : undefined;
      kept.set(name, list);
      results.forEach((json, key) => {
        if (taken?.has(key) || key.length + json.length > room) return;
        room -= key.length + json.length;
        list.push([key, json]);
      });
    }
  }
  return JSON.stringify([...kept]);
}
