import { asRecord } from '../../text/json.js';

/** A dependency, language or tool that a file of the repository asks for. */
export interface Pin {
  /** A dependency as its manifest spells it. A language or tool in lower case: `node`, `python`, `dotnet`, `pnpm`. */
  name: string;
  /** As written: `>=3.10`, `stable`. A dependency has one only where its table gives a plain range. */
  version?: string;
  /**
   * `dependency`: a package that the project installs. `supported`: the releases of a language or tool that the project
   * works with; a bare number is the lowest. `selected`: the release that a version manager picks.
   */
  role: 'dependency' | 'supported' | 'selected';
}

/** The pin, as a list that is empty unless `version` is text. */
export function toolPin(role: Pin['role'], name: string, version: unknown): Pin[] {
  return typeof version === 'string' && version.trim() !== '' ? [{ name, version: version.trim(), role }] : [];
}

export const dependency = (name: string): Pin => ({ name, role: 'dependency' });

/** The dependencies that are the keys of these tables. */
export const dependenciesIn = (...tables: unknown[]): Pin[] =>
  tables
    .flatMap((table) => Object.entries(asRecord(table)))
    .map(([name, spec]) =>
      typeof spec === 'string' && /^[~^>= ]*\d[\d.]*(?![\w/])/.test(spec)
        ? { ...dependency(name), version: spec }
        : dependency(name),
    );

/** One pin for each match of `pattern`, whose group is `name` or `version`. */
export function pinsMatching(text: string, pattern: RegExp, role: Pin['role'], name = ''): Pin[] {
  return Array.from(text.matchAll(pattern), ({ groups }) => ({ name, role, ...groups }));
}
