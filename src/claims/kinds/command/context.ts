// What the text around a command says about the folder in which it runs.
import { groupedBy } from '../../../text/groups.js';
import { nameOf } from '../../../text/paths.js';
import type { Document } from '../../../markdown/document.js';
import { type Passage, passageAt } from '../../../markdown/passages.js';
import { says } from '../../../language/cues.js';

const WORD = /[\w@.-]+/g;
/** How far around a command its own passage is read. */
const REACH = 1000;

/**
 * Returns a filter for the folders that the text points to: the name stands in the command's passage, in what leads to it,
 * in a heading above, or in the front matter. `task` is left out, since `make docs` does not point to docs/.
 */
export function pointerAt(
  document: Document,
  offset: number,
  task: string,
  fileName: string,
): (folders: readonly string[]) => string[] {
  let around: { words: Set<string>; meansAny: boolean } | undefined;
  return (folders) => {
    if (folders.every((folder) => folder === '')) return [];
    if (!around) {
      const { own, labels, further } = contextAt(document, offset);
      const words = new Set([
        ...wordsIn(own).filter((word) => word !== task.toLowerCase()),
        ...wordsIn(`${labels} ${further} ${fileName.replace(/\..*/, '')}`),
      ]);
      around = { words, meansAny: says(`${own} ${labels}`, '<anyPackage>') };
    }
    return (around.meansAny ? folders : namedAmong(folders, around.words)).filter((folder) => folder !== '');
  };
}

/** Each command of a large workspace is asked about the same list of folders. */
const indexes = new WeakMap<readonly string[], Map<string, [number, string][]>>();

/** In the order of `folders`. */
function namedAmong(folders: readonly string[], names: ReadonlySet<string>): string[] {
  const byName = indexes.get(folders) ?? groupedBy(folders.entries(), ([, folder]) => nameOf(folder).toLowerCase());
  indexes.set(folders, byName);
  return [...names]
    .flatMap((name) => byName.get(name) ?? [])
    .sort(([a], [b]) => a - b)
    .map(([, folder]) => folder);
}

function contextAt(document: Document, offset: number): Record<'own' | 'labels' | 'further', string> {
  const { text, tree } = document;
  const passage = passageAt(document, offset);
  if (!passage) return { own: '', labels: '', further: '' };
  const textOf = (passages: readonly Passage[]): string =>
    passages.map(({ start, end }) => text.slice(start, Math.min(end, start + REACH))).join('\n');
  const { leads, row, headings, opening } = passage;
  const [first] = tree.children;
  return {
    own: text.slice(Math.max(passage.start, offset - REACH), Math.min(passage.end, offset + REACH)),
    labels: textOf([...leads, ...row, ...headings]),
    further: `${textOf(opening ? [opening] : [])}\n${first?.type === 'yaml' ? first.value.slice(0, REACH) : ''}`,
  };
}

function wordsIn(text: string): string[] {
  return (text.toLowerCase().match(WORD) ?? []).map((word) => (word.endsWith('.') ? word.slice(0, -1) : word));
}
