// What the text around a command says about the folder in which it runs.
import { nameOf } from '../text/paths.js';
import type { Document } from './markdown.js';
import { type Passage, passageAt } from './stance-passages.js';
import { says } from './stance-patterns.js';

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
      const [own, outer] = contextAt(document, offset);
      const words = new Set([
        ...wordsIn(own).filter((word) => word !== task.toLowerCase()),
        ...wordsIn(`${outer} ${fileName.replace(/\..*/, '')}`),
      ]);
      const meansAny = says(`${own} ${outer}`, '<anyPackage>');
      test = (each) => meansAny || words.has(nameOf(each).toLowerCase());
    }
    return folder !== '' && test(folder);
  };
}

function contextAt(document: Document, offset: number): [own: string, outer: string] {
  const { text, tree } = document;
  const passage = passageAt(document, offset);
  if (!passage) return ['', ''];
  const textOf = ({ start, end }: Passage): string => text.slice(start, Math.min(end, start + REACH));
  const { leads, row, headings, opening } = passage;
  const [first] = tree.children;
  const outer = [...leads, ...row, ...headings, ...(opening ? [opening] : [])].map(textOf);
  return [
    text.slice(Math.max(passage.start, offset - REACH), Math.min(passage.end, offset + REACH)),
    [...outer, first?.type === 'yaml' ? first.value.slice(0, REACH) : ''].join('\n'),
  ];
}

function wordsIn(text: string): string[] {
  return (text.toLowerCase().match(WORD) ?? []).map((word) => (word.endsWith('.') ? word.slice(0, -1) : word));
}
