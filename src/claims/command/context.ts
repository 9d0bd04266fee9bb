// What the text around a command says about the folder in which it runs.
import { nameOf } from '../../text/paths.js';
import type { Document } from '../../markdown/document.js';
import { type Passage, passageAt } from '../../markdown/passages.js';
import { says } from '../../language/cues.js';

const WORD = /[\w@.-]+/g;
/** How far around a command its own passage is read. */
const REACH = 1000;

/**
 * Returns a test for "the text points to this folder": its name stands in the command's passage, in what leads to it,
 * in a heading above, or in the front matter. `task` is left out, since `make docs` does not point to docs/.
 */
export function pointerAt(
  document: Document,
  offset: number,
  task: string,
  fileName: string,
): (folder: string) => boolean {
  let test: ((folder: string) => boolean) | undefined;
  return (folder) => {
    if (!test) {
      const { own, labels, further } = contextAt(document, offset);
      const words = new Set([
        ...wordsIn(own).filter((word) => word !== task.toLowerCase()),
        ...wordsIn(`${labels} ${further} ${fileName.replace(/\..*/, '')}`),
      ]);
      const meansAny = says(`${own} ${labels}`, '<anyPackage>');
      test = (each) => meansAny || words.has(nameOf(each).toLowerCase());
    }
    return folder !== '' && test(folder);
  };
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
