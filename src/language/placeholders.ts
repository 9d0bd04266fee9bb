// File names that stand for any file. People write them in English, whatever the language of the text.
import { isCodeOrMedia } from '../text/file-kinds.js';

/** One such word makes a placeholder of a name. */
const PLACEHOLDER =
  /^(?:foo|baz|(?:\d+|\w)?x{2,}(?<![ch]xx)|y{3,}\w*|n{3,}|xyz|(?:my|your)(?:app|project|repo)?|some|(?:some)?thing|example|sample|specific|\w*name|snake|kebab|camel|pascal)$/;
/** A name that has only such words says what kind of thing goes there. */
const STAND_IN =
  /^[a-z]$|^(?:new)?(?:bar|to|path|file|mod|module|package|feature|component|service|dir|directory|folder|pattern|\(group\))$/;

export function isPlaceholder(path: string): boolean {
  // Only a web framework's routes have brackets in their names.
  if (/\[.*\]\.\w+$/.test(path) && !isCodeOrMedia(path)) return true;
  if (/(?:^|\/)new[-_A-Z][^/]*$|\][-\w]|(?:(?<![A-Z])N|[a-z])N(?![A-Za-z])|[-_][NX][-_.]/.test(path)) return true;
  const names = path
    .replace(/\.\w+$/, '')
    .split('/')
    .map((name) =>
      name
        .split(/[[\]._-]|(?<=[a-z])(?=[A-Z])/)
        .map((word) => word.toLowerCase())
        .filter((word) => !/^(?:new|test|spec)?$/.test(word)),
    );
  if (names.flat().some((word) => PLACEHOLDER.test(word))) return true;
  return names.some((words) => words.length > 0 && words.every((word) => STAND_IN.test(word)));
}
