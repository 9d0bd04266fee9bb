/** Marks a specifier that `require` loads, for which a package may export another file than for `import`. */
export const REQUIRED = 'require ';

/** `pattern` holds at most one `*`. Returns what it stands for in `specifier`, if that matches. */
export function wildcardIn(pattern: string, specifier: string): string | undefined {
  const star = pattern.indexOf('*');
  if (star < 0) return pattern === specifier ? '' : undefined;
  const [prefix, suffix] = [pattern.slice(0, star), pattern.slice(star + 1)];
  const fits = specifier.length >= pattern.length - 1 && specifier.startsWith(prefix) && specifier.endsWith(suffix);
  return fits ? specifier.slice(star, specifier.length - suffix.length) : undefined;
}
