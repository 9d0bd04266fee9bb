/** Bounds the memory of a process that lives long, as the MCP server does. */
const MOST_CHARACTERS = 10_000_000;

/** `read`, run once for each text. Most files are the same in many commits. Callers share a result, and must not change it. */
export function onceForEachText<T extends object>(read: (text: string) => T): (text: string) => T {
  const results = new Map<string, T>();
  let characters = 0;
  return (text) => {
    const known = results.get(text);
    if (known) return known;
    if ((characters += text.length) > MOST_CHARACTERS) {
      results.clear();
      characters = text.length;
    }
    const result = read(text);
    results.set(text, result);
    return result;
  };
}

/** `derive`, run once for each object, for as long as that lives. Callers share a result, and must not change it. */
export function onceForEach<K extends object, T extends object>(derive: (key: K) => T): (key: K) => T {
  const results = new WeakMap<K, T>();
  return (key) => {
    let result = results.get(key);
    if (!result) results.set(key, (result = derive(key)));
    return result;
  };
}
