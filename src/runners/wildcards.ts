/** Whether `text` fits a pattern in which each of `wildcards` stands for any text. */
export function fitsPattern(pattern: string, wildcards: RegExp, text: string): boolean {
  const [first = '', ...parts] = pattern.split(wildcards);
  const last = parts.pop();
  if (last === undefined) return text === pattern;
  let at = text.startsWith(first) ? first.length : -1;
  for (const part of parts) {
    const found = at < 0 ? -1 : text.indexOf(part, at);
    at = found < 0 ? -1 : found + part.length;
  }
  return at >= 0 && at <= text.length - last.length && text.endsWith(last);
}
