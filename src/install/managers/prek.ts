// prek.toml, which holds what .pre-commit-config.yaml does. Whole tables are added and removed, so comments stay.
import { isDeepStrictEqual } from 'node:util';
import { GuardError } from '../../text/errors.js';
import { asList, asRecord } from '../../text/json.js';
import { lineEnd } from '../../text/lines.js';
import { parseToml } from '../../text/toml.js';

/** Each hook gets a `[[repos]]` of its own, with which it is later removed. */
export function withLocalHooks(text: string, hooks: readonly object[]): string {
  const tablesOf = (hook: object): string[] => [
    '',
    '[[repos]]',
    'repo = "local"',
    '',
    '[[repos.hooks]]',
    ...Object.entries(hook).map(([key, value]) => `${key} = ${JSON.stringify(value)}`),
    '',
  ];
  return text + hooks.map((hook) => tablesOf(hook).join(lineEnd(text))).join('');
}

/** Removes `repos[at]`, which holds only the hook with this id. */
export function withoutLocalHook(text: string, at: number, id: string): string {
  const tables = String.raw`(\r?\n)?\[\[repos\]\]\s+repo *= *.local.\s+\[\[repos\.hooks\]\]\s+id *= *.${id}["']`;
  const edited = text.replace(new RegExp(String.raw`${tables}.*\r?\n( *[^\s[#].*\r?\n?)*`), '');
  const reposOf = (toml: string): unknown[] => asList(asRecord(parseToml(toml).value).repos);
  if (isDeepStrictEqual(reposOf(edited), reposOf(text).toSpliced(at, 1))) return edited;
  throw new GuardError(`the hook ${id} is not as we wrote it, and has to be removed by hand`);
}
