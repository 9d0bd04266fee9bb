// What a change takes away, and a test without parsing for the texts that may name any of it.
import type { Change } from '../../repo/change.js';
import { folderOf, nameOf } from '../../text/paths.js';
import { decodeLink } from './words.js';

interface Gone {
  /** The deleted files, and the folders that they leave empty. */
  paths: Set<string>;
  /** The last part of each. */
  names: Set<string>;
}

const PIECE = /[A-Za-z0-9]+|[^\0-\x7F]/g;

export function goneIn({ paths, snapshot }: Change): Gone {
  return snapshot.memo(paths, () => {
    const gone = new Set<string>();
    const seen = new Set(['']);
    for (const [path, status] of paths) {
      if (status !== 'deleted') continue;
      gone.add(path);
      for (let folder = folderOf(path); !seen.has(folder); folder = folderOf(folder)) {
        seen.add(folder);
        if (!snapshot.kind(folder)) gone.add(folder);
      }
    }
    return { paths: gone, names: new Set([...gone].map(nameOf)) };
  });
}

/** Those of `files` that hold one of `names`. Looking up a name's pieces first keeps the cost at names plus text. */
export function naming<T extends { text: string }>(files: readonly T[], names: Iterable<string>): T[] {
  const texts = files.map(({ text }) => (text.includes('%') ? `${text}\n${decodeLink(text)}` : text));
  const pieces = new Set(texts.flatMap((text) => text.match(PIECE) ?? []));
  const likely = [...names].filter((name) => (name.match(PIECE) ?? []).every((piece) => pieces.has(piece)));
  return files.filter((_, index) => likely.some((name) => texts[index]?.includes(name)));
}
