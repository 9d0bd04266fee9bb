/** A dependency, language or tool that a file of the repository asks for. */
export interface Pin {
  /** A dependency as its manifest spells it. A language or tool in lower case: `node`, `python`, `dotnet`, `pnpm`. */
  name: string;
  /** As written: `^18.2.0`, `>=3.10`, `stable`. Undefined when the file gives none, or takes it from elsewhere. */
  version?: string;
  /**
   * `dependency`: a package that the project installs. `supported`: the releases of a language or tool that the project
   * works with; a bare number is the lowest. `selected`: the release that a version manager picks. `deployed`: one
   * that CI or a container image uses.
   */
  role: 'dependency' | 'supported' | 'selected' | 'deployed';
}

/** The pin, as a list that is empty unless `version` is text. */
export function toolPin(role: Pin['role'], name: string, version: unknown): Pin[] {
  return typeof version === 'string' && version.trim() !== '' ? [{ name, version: version.trim(), role }] : [];
}

export function dependency(name: string, version: unknown): Pin {
  return { name, version: (typeof version === 'string' && version.trim()) || undefined, role: 'dependency' };
}

/** One pin for each match of `pattern`, whose groups are `name` and `version`. */
export function pinsMatching(text: string, pattern: RegExp, role: Pin['role'], name = ''): Pin[] {
  return Array.from(text.matchAll(pattern), ({ groups }) => ({
    name: groups?.name ?? name,
    version: groups?.version?.trim() || undefined,
    role,
  }));
}
