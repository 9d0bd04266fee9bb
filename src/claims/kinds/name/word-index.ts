import { isOneWord, type Name } from './name.js';

/** An index costs about as much as so many searches. */
const SEARCHES = 20;

/** Returns a function that gives those of `items` whose text may hold a name, for a caller that asks about many. */
export function wordIndex<T>(items: readonly T[], textOf: (item: T) => string): (name: Name) => readonly T[] {
  let searches = 0;
  let index: Map<string, T[]> | undefined;
  return (name) => {
    if (!isOneWord(name)) return items;
    if (++searches <= SEARCHES) return items.filter((item) => textOf(item).includes(name.name));
    if (!index) {
      index = new Map();
      for (const item of items)
        for (const word of new Set(textOf(item).match(/\w+/g)))
          if (!index.get(word)?.push(item)) index.set(word, [item]);
    }
    return index.get(name.name) ?? [];
  };
}
